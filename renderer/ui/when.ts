let format: Intl.DateTimeFormat | undefined;

/** A time on the wall clock, as this computer writes it. */
export function when(ms: number): string {
  format ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return format.format(ms);
}
