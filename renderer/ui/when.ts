const formats: Partial<Record<'short' | 'medium', Intl.DateTimeFormat>> = {};

/** A time on the wall clock, as this computer writes it. `medium` has the seconds. */
export function when(ms: number, timeStyle: 'short' | 'medium' = 'short'): string {
  return (formats[timeStyle] ??= new Intl.DateTimeFormat(undefined, {
    dateStyle: 'medium',
    timeStyle,
  })).format(ms);
}
