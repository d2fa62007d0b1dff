/** Takes the whole state, shelves included, from one format to the next. */
export type Migration = (state: Record<string, unknown>) => Record<string, unknown>;

/** In order: the first takes format 1 to format 2. One that has been released is never changed. */
const MIGRATIONS: Migration[] = [];

export const FORMAT = MIGRATIONS.length + 1;

export function migrate(
  state: Record<string, unknown>,
  from: number,
  steps = MIGRATIONS,
): Record<string, unknown> {
  return steps.slice(from - 1).reduce((older, step) => step(older), state);
}
