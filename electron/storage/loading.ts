import { commandSchema } from '@vigil/rules/commands/commands';
import { rollSchema } from '@vigil/rules/dice/schema';
import { joined, tipOf, type Range } from '@vigil/rules/history/ranges';
import { campaignSchema, type Campaign } from '@vigil/rules/model/campaign-schema';
import { freeze } from 'immer';
import * as z from 'zod';
import { readIndex } from './contents';
import { checked, Damaged, unlessDamaged } from './damage';
import { entriesFrom } from './entries';
import type { Folder } from './folder';
import { unjudged, type Head, type History, type Saved } from './format';
import { readHead, type HeadFile } from './head';
import { FORMAT, migrate, type Json } from './migrations';
import type { Places } from './places';
import { rebuildIndex } from './rebuild-index';
import type { NewFiles } from './sealed';
import { readShelf } from './shelves';
import { standInFor } from './stand-in';
import type { Written } from './store';
import { upgraded } from './upgrade';

const waitingSchema = z.object({
  command: commandSchema,
  tray: z.object({ rolls: z.array(rollSchema), drawn: z.int().min(0) }),
});

/** `saved` is in today's format. The head is as it was found, and `files` are those that an upgrade has yet to write. */
export interface Loaded extends Written {
  /** What damage has cost, in sentences. */
  losses: string[];
  /** The files that had no sound copy. */
  damaged: string[];
}

export function stateFrom(stored: unknown, format: number): Campaign {
  return freeze(checked(campaignSchema, migrate('state', stored, format)), true);
}

function waitingFrom({ waiting, format }: Head): Saved['waiting'] {
  const stored = checked(unjudged.nullable(), waiting);
  return stored && checked(waitingSchema, { ...stored, command: migrate('command', stored.command, format) });
}

function isRising(ranges: Range[], after: number, next: number): boolean {
  return ranges.every(
    ([first, last], i) => (ranges[i - 1]?.[1] ?? after) < first && first <= last && last < next,
  );
}

function requireConsistent({ next, floor, live, redo, index, entries }: History): void {
  const held = index.segments.map(({ first, last }): Range => [first, last]);
  const sealedBefore = entries[0]?.n ?? next;
  if (!isRising(held, 0, sealedBefore) || (entries.at(-1)?.n ?? next - 1) !== next - 1)
    throw new Damaged('contradicts itself. Its count of entries does not match its log');
  if (
    floor >= next ||
    !isRising(live, 0, next) ||
    !redo.every(({ after, ranges }) => isRising(ranges, after, next))
  )
    throw new Damaged('contradicts itself. It names entries that its log does not hold');
}

async function shelvesOf(
  head: Head,
  places: Places,
): Promise<Pick<Loaded, 'layers' | 'losses' | 'damaged'> & { records: Json }> {
  const found = await Promise.all(
    Object.entries(head.shelves).map(async ([shelf, files]) => {
      const sound = await readShelf(places, head, shelf).catch(unlessDamaged);
      return sound
        ? { shelf, ...sound, loss: [], damaged: [] }
        : { shelf, ...(await standInFor(shelf, head, places)), layers: [], damaged: files };
    }),
  );
  return {
    records: Object.fromEntries(found.map(({ shelf, record }) => [shelf, record])),
    layers: Object.fromEntries(found.map(({ shelf, layers }) => [shelf, layers])),
    losses: found.flatMap(({ loss }) => loss),
    damaged: found.flatMap(({ damaged }) => damaged),
  };
}

/** Puts a campaign together from a head and the files that it names. No command is ever replayed. */
export async function assemble({ head, text }: HeadFile, places: Places): Promise<Loaded> {
  const [found, { records, layers, losses, damaged }] = await Promise.all([
    readIndex(places, head),
    shelvesOf(head, places),
  ]);
  const stored = { ...head.state, ...records };
  const state = stateFrom(stored, head.format);
  const entries = entriesFrom(head.entries, head.format);
  const { index, live, floor } = found
    ? { index: found, floor: head.floor, live: joined(found.live.slice(0, head.live.shared), head.live.rest) }
    : await rebuildIndex(places, head, entries, stored);
  if (!found) damaged.push(head.index);

  const { next, redo, upgrades } = head;
  let history: History = { next, floor, live, redo, index, upgrades, entries };
  requireConsistent(history);
  if (losses.length > 0) {
    // Older patches do not fit a shelf that stands in.
    history = { ...history, floor: tipOf(history.live), redo: [] };
    losses.push('Undo and corrections cannot reach back past this point.');
  } else if (floor > head.floor) {
    losses.push(
      `The index of the log was lost, and could be rebuilt only in part. Undo and corrections stop at entry ${floor}.`,
    );
  }

  const files: NewFiles = new Map();
  if (head.format < FORMAT) history = upgraded(files, history, head, stored);
  return {
    head,
    text,
    saved: { state, history, waiting: waitingFrom(head) },
    layers,
    files,
    losses,
    damaged,
  };
}

export async function load(folder: Folder, name: string, places: Places): Promise<Loaded> {
  return assemble(await readHead(folder, name), places);
}
