import type { Command } from '@vigil/rules/commands/commands';
import type { Tray } from '@vigil/rules/dice/sources';
import type { Branching, Entry } from '@vigil/rules/history/entry';
import type { Range } from '@vigil/rules/history/ranges';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import * as z from 'zod';
import { lineageSchema } from './lineage';
import { sealedName } from './sealed';

// These schemas are of the files' own bookkeeping. The game's data in them stays unjudged until it has been migrated.

export const HEAD = 'head.json';
export const SPARE_HEAD = 'head.previous.json';

export const range = z.tuple([z.int(), z.int()]);
export const branching = z.object({ after: z.int(), ranges: z.array(range), jumped: z.boolean().optional() });
export const unjudged = z.record(z.string(), z.unknown());

const segmentSchema = z.object({
  file: sealedName,
  sum: z.string().optional(),
  first: z.int(),
  last: z.int(),
  firstDay: z.int(),
  lastDay: z.int(),
  words: z.string(),
});
/** A log file, as the index lists it. */
export type Segment = z.infer<typeof segmentSchema>;

/** The log files, and the live ranges as they stood when the last of those was sealed. */
export const indexSchema = z.object({ segments: z.array(segmentSchema), live: z.array(range) });
export type Index = z.infer<typeof indexSchema>;
export const EMPTY_INDEX: Index = { segments: [], live: [] };

const upgradeSchema = z.object({ format: z.int().min(1), next: z.int(), file: sealedName });
/** The entries before `next` are of this format or an older one. `file` holds the campaign as that format last had it. */
export type Upgrade = z.infer<typeof upgradeSchema>;

export const lastStateSchema = z.object({ state: unjudged, live: z.array(range) });

export const headSchema = z.object({
  format: z.int().min(1),
  /** Only ever shown. */
  savedAt: z.int(),
  lineage: lineageSchema,
  state: unjudged,
  /** Each shelf's files, the oldest first. */
  shelves: z.record(z.string(), z.array(sealedName).min(1)),
  index: sealedName,
  upgrades: z.array(upgradeSchema),
  lastLog: sealedName.nullable(),
  next: z.int().min(1),
  floor: z.int(),
  /** The first `shared` live ranges are in the index, so that the head does not grow with the campaign. */
  live: z.object({ shared: z.int().min(0), rest: z.array(range) }),
  redo: z.array(branching),
  entries: z.array(z.unknown()),
  waiting: z.unknown(),
  /** On the spare head alone: nothing was done after it. */
  mirror: z.literal(true).optional(),
});
export type Head = z.infer<typeof headSchema>;

export interface History {
  /** The number that the next entry takes. */
  next: number;
  /** Undo and correction stop here: a shelf was lost, and the patches of earlier entries no longer fit. */
  floor: number;
  live: Range[];
  redo: Branching[];
  index: Index;
  upgrades: Upgrade[];
  /** Those not yet sealed. */
  entries: Entry[];
}

/** A campaign as memory holds it. */
export interface Saved {
  state: Campaign;
  history: History;
  waiting: { command: Command; tray: Tray } | null;
}
