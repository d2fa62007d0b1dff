const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A time on the wall clock, as this computer writes it. */
export function when(ms: number): string {
  return WHEN.format(ms);
}
