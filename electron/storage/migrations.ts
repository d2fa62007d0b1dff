import { Damaged } from './damage';
import { toFormat2 } from './to-format-2';

export type Json = Record<string, unknown>;

/** Takes each kind of thing from one format to the next. Every step is pure, and leaves its argument as it is. */
export interface Migration {
  /** The head's bookkeeping alone. Its `format`, state, entries and waiting command stay as they are. */
  head(head: Json): Json;
  /** Any state of the old format, shelves included. For a listing, the large shelves come empty. */
  state(state: Json): Json;
  command(command: Json): Json;
  event(event: Json): Json;
}

/** In order: the first takes format 1 to format 2. One that has been released is never changed. */
const MIGRATIONS: Migration[] = [toFormat2];

export const FORMAT = MIGRATIONS.length + 1;

export function migrate(kind: keyof Migration, old: unknown, from: number, to = FORMAT): Json {
  try {
    return MIGRATIONS.slice(from - 1, to - 1).reduce((older, step) => step[kind](older), old as Json);
  } catch {
    throw new Damaged('is of the wrong shape');
  }
}
