import { DAY_NUMBERS } from '@vigil/rules/calendar/date-system';
import { rollSchema } from '@vigil/rules/dice/schema';
import type { Entry } from '@vigil/rules/history/entry';
import type { GameEvent } from '@vigil/rules/model/events';
import { lineOf } from '@vigil/rules/text/words';
import * as z from 'zod';
import { checked, Damaged } from './damage';
import { branching } from './format';
import { migrate } from './migrations';

// Whatever a patch from disk leads to is checked as a whole before it is kept.
const patches = z.custom<Entry['patches']>(Array.isArray);

const storedEntries = z.array(
  z.object({
    n: z.int(),
    at: z.number(),
    day: z.int(),
    round: z.int(),
    minute: z.int().optional(),
    // It is checked if a correction ever replays it.
    command: z.custom<Entry['command']>((command) => typeof command === 'object'),
    rolls: z.array(rollSchema),
    events: z.array(z.unknown()),
    patches,
    inverse: patches,
    replaced: branching.optional(),
  }),
);

/** An event is sound if, once migrated, it can be put into words. */
function eventFrom(stored: unknown, format: number): GameEvent {
  const event = migrate('event', stored, format) as unknown as GameEvent;
  try {
    lineOf(event, DAY_NUMBERS);
    return event;
  } catch {
    throw new Damaged('is of the wrong shape');
  }
}

/** Their commands and events come in today's format. Their patches stay in their own. */
export function entriesFrom(stored: unknown, format: number): Entry[] {
  const entries = checked(storedEntries, stored).map((entry) => ({
    ...entry,
    command: entry.command && (migrate('command', entry.command, format) as Entry['command']),
    events: entry.events.map((event) => eventFrom(event, format)),
  }));
  if (entries.some(({ n }, i) => i > 0 && entries[i - 1]?.n !== n - 1))
    throw new Damaged('has entries out of order');
  return entries;
}

const encoded = new WeakMap<object, Buffer>();

/** With the comma that goes before it. An entry never changes, so it is encoded once and not at every action. */
export function bytesOf(entry: object): Buffer {
  const bytes = encoded.get(entry) ?? Buffer.from(`,${JSON.stringify(entry)}`);
  encoded.set(entry, bytes);
  return bytes;
}

/** The JSON of `{ ...fields, entries }`. */
export function withEntries(fields: object, entries: object[]): Buffer {
  const opening = JSON.stringify({ ...fields, entries: [] }).slice(0, -2);
  return Buffer.concat([
    Buffer.from(opening),
    ...entries.map((entry, i) => (i > 0 ? bytesOf(entry) : bytesOf(entry).subarray(1))),
    Buffer.from(']}'),
  ]);
}
