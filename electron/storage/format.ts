import { randomBytes } from 'node:crypto';
import { Refusal } from '@vigil/rules/base/refusal';
import { commandSchema } from '@vigil/rules/commands/commands';
import { rollSchema } from '@vigil/rules/dice/schema';
import type { Tray } from '@vigil/rules/dice/sources';
import type { Branching, Entry } from '@vigil/rules/history/entry';
import type { Range } from '@vigil/rules/history/ranges';
import type { Waiting } from '@vigil/rules/ipc';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import type { GameEvent } from '@vigil/rules/model/events';
import { lineOf } from '@vigil/rules/text/words';
import * as z from 'zod';
import { codeOf } from '../faults/codes';
import { readJson } from './durable-file';
import { FORMAT } from './migrations';

export const HEAD = 'head.json';
export const PREVIOUS_HEAD = 'head.previous.json';

/** The parts of the state that are large and seldom change, each kept in a file of its own. */
export const SHELVES = ['bestiary', 'prepared', 'notes', 'reckoning'] as const;
export type Shelf = (typeof SHELVES)[number];

export const sealedName = z.string().regex(/^(log|shelf)-[0-9a-f]{16}\.json$/);

/** Never used twice, so a sealed file can be copied anywhere and trusted by its name. */
export function newSealedName(kind: 'log' | 'shelf'): string {
  return `${kind}-${randomBytes(8).toString('hex')}.json`;
}

const range = z.tuple([z.int(), z.int()]);
const branching = z.object({ after: z.int(), ranges: z.array(range), jumped: z.boolean().optional() });
// Whatever a patch from disk leads to is checked as a whole before it is kept.
const patches = z.custom<Entry['patches']>(Array.isArray);

/** An event is sound if it can be put into words. */
const event = z.custom<GameEvent>((unchecked) => {
  try {
    return typeof lineOf(unchecked as GameEvent, { calendar: null, offset: 0 }).text === 'string';
  } catch {
    return false;
  }
});

const entrySchema: z.ZodType<Entry> = z.object({
  n: z.int(),
  at: z.number(),
  day: z.int(),
  round: z.int(),
  // It is checked if a correction ever replays it.
  command: z.custom<Entry['command']>((command) => typeof command === 'object'),
  rolls: z.array(rollSchema),
  events: z.array(event),
  patches,
  inverse: patches,
  replaced: branching.optional(),
});

export const segmentSchema = z.object({ entries: z.array(entrySchema) });

const segmentRecord = z.object({
  file: sealedName,
  first: z.int(),
  last: z.int(),
  firstDay: z.int(),
  lastDay: z.int(),
  words: z.string(),
});
export type Segment = z.infer<typeof segmentRecord>;

export const indexSchema = z.object({ segments: z.array(segmentRecord), live: z.array(range) });
export type Index = z.infer<typeof indexSchema>;

export const waitingSchema = z.object({
  command: commandSchema,
  tray: z.object({ rolls: z.array(rollSchema), drawn: z.int().min(0) }),
});

const headSchema = z.object({
  format: z.int().min(1),
  savedAt: z.int(),
  state: z.record(z.string(), z.unknown()),
  shelves: z.record(z.enum([...SHELVES, 'index']), sealedName),
  next: z.int().min(1),
  floor: z.int(),
  /** The first `shared` live ranges are in the index, so that the head does not grow with the campaign. */
  live: z.object({ shared: z.int().min(0), rest: z.array(range) }),
  redo: z.array(branching),
  entries: z.array(entrySchema),
  waiting: z.unknown(),
  /** On the previous head alone: nothing was done after it. */
  mirror: z.literal(true).optional(),
});
export type Head = z.infer<typeof headSchema>;

export interface History {
  /** The number that the next entry takes. */
  next: number;
  /** Undo and correction stop here: the patches of earlier entries no longer fit. */
  floor: number;
  live: Range[];
  redo: Branching[];
  segments: Segment[];
  /** Those not yet sealed. */
  entries: Entry[];
}

/** A campaign as memory holds it. */
export interface Saved {
  state: Campaign;
  history: History;
  waiting: { command: Waiting['command']; tray: Tray } | null;
}

export class Damaged extends Error {}

export class FromTheFuture extends Refusal {
  constructor() {
    super(
      'This campaign was saved by a newer version of Vigil. It has been left untouched: update Vigil to open it.',
    );
  }
}

export function checked<T>(schema: z.ZodType<T>, content: unknown): T {
  const result = schema.safeParse(content);
  if (!result.success) throw new Damaged('is of the wrong shape');
  return result.data;
}

/** A disk that cannot be read just now is a fault and passes through; only the file's own condition is damage. */
export async function readChecked<T>(path: string, check: (content: unknown) => T): Promise<T> {
  const content = await readJson(path).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') throw new Damaged('is missing');
    throw error instanceof SyntaxError || codeOf(error) === 'EISDIR'
      ? new Damaged('is empty, cut short or garbled')
      : error;
  });
  return check(content);
}

export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof Damaged)) throw error;
}

export function requireKnownFormat(content: unknown): void {
  const format = (content as Partial<Head> | null)?.format;
  if (typeof format === 'number' && format > FORMAT) throw new FromTheFuture();
}

export function checkHead(content: unknown): Head {
  requireKnownFormat(content);
  return checked(headSchema, content);
}
