/**
 * What a field holds, for a command. Whatever is not a number goes as it was typed, so that the rules refuse it
 * by the field's name and never take it for a blank.
 */
export function numberTyped(text: string): number {
  const tidy = text.trim().replace('−', '-');
  return /^[+-]?\d+(\.\d+)?$/.test(tidy) ? Number(tidy) : (text as unknown as number);
}

export function numberOrBlank(text: string): number | null {
  return text.trim() === '' ? null : numberTyped(text);
}

/** For figures that only steer what is shown. */
export function numberWithin(text: string, min: number, max: number): number | null {
  const number = numberTyped(text);
  return Number.isInteger(number) && number >= min && number <= max ? number : null;
}

export function asText(value: number | null | undefined): string {
  return String(value ?? '');
}

/** Real dice show 0 for 10, and 00 for 100. */
export function faceTyped(text: string, sides: number): number {
  return (sides === 100 && text.trim() === '00') || (sides === 10 && text.trim() === '0')
    ? sides
    : numberTyped(text);
}
