import { joined, sizeOf, tipOf } from '@vigil/rules/history/ranges';
import { campaignSchema, type Campaign } from '@vigil/rules/model/campaign-schema';
import { freeze } from 'immer';
import {
  checked,
  checkHead,
  indexSchema,
  readChecked,
  SHELVES,
  unlessDamaged,
  waitingSchema,
  type Head,
  type Shelf,
} from './format';
import { FORMAT, migrate } from './migrations';
import { backupsIn, readSealed, type Places } from './places';
import type { Written } from './store';

const SHELF_WORDS: Record<Shelf, string> = {
  bestiary: 'bestiary',
  prepared: 'prepared fights',
  notes: 'notes',
  reckoning: 'calendar',
};

export interface Loaded extends Written {
  /** In sentences. */
  losses: string[];
  /** The files that could not be read. */
  damaged: string[];
  /** Memory no longer matches the files, so the campaign must be written afresh. */
  altered: boolean;
}

function shelfCheck(shelf: Shelf, format: number): (content: unknown) => unknown {
  return (content) => (format === FORMAT ? checked<unknown>(campaignSchema.shape[shelf], content) : content);
}

/** A lost shelf is no reason to lose the campaign: the newest backup's stands in, or else an empty one. */
async function standInFor(
  shelf: Shelf,
  places: Places,
  format: number,
): Promise<{ content: unknown; loss: string }> {
  const damaged = `The file of the ${SHELF_WORDS[shelf]} is damaged`;
  for (const { path, savedAt } of await backupsIn(places.backups)) {
    const older = await readChecked(path, checkHead).catch(() => null);
    const content =
      older?.format === format &&
      (await readSealed(places, older.shelves[shelf], shelfCheck(shelf, format)).catch(unlessDamaged));
    if (content)
      return {
        content,
        loss: `${damaged}, so changes to it since ${new Date(savedAt).toLocaleString()} are lost.`,
      };
  }
  return {
    content: shelf === 'reckoning' ? { calendar: null, offset: 0 } : {},
    loss: `${damaged} and has no backup, so what it held is lost.`,
  };
}

/** Puts a campaign together from a head and the files that it names. No command is ever replayed. */
export async function assemble(head: Head, places: Places): Promise<Loaded> {
  const losses: string[] = [];
  const damaged: string[] = [];
  const [found, ...shelves] = await Promise.all([
    readSealed(places, head.shelves.index, (content) => checked(indexSchema, content)).catch(unlessDamaged),
    ...SHELVES.map(async (shelf) => {
      const content = await readSealed(places, head.shelves[shelf], shelfCheck(shelf, head.format)).catch(
        unlessDamaged,
      );
      if (content) return [shelf, content] as const;
      const standIn = await standInFor(shelf, places, head.format);
      losses.push(standIn.loss);
      damaged.push(head.shelves[shelf]);
      return [shelf, standIn.content] as const;
    }),
  ]);
  const state: Campaign = freeze(
    checked(campaignSchema, migrate({ ...head.state, ...Object.fromEntries(shelves) }, head.format)),
    true,
  );

  // Older patches fit neither a migrated state nor a shelf that stands in.
  const cutOff = head.format < FORMAT || losses.length > 0;
  if (losses.length > 0) losses.push('Undo and corrections cannot reach back past this point.');
  if (!found) damaged.push(head.shelves.index);
  const index = found ?? { segments: [], live: [] };
  const live = joined(index.live.slice(0, head.live.shared), head.live.rest);
  const firstUnsealed = head.entries[0]?.n ?? head.next;
  const lostLog = !found && firstUnsealed > 1 && head.live.shared + sizeOf(live) > 0;
  if (lostLog)
    losses.push(
      `The index of the older log is damaged, so only the newest ${head.entries.length} entries can be shown. The present state is whole.`,
    );

  const floor = cutOff ? tipOf(live) : lostLog ? Math.max(head.floor, firstUnsealed - 1) : head.floor;
  const history = {
    next: head.next,
    floor,
    live,
    redo: cutOff || lostLog ? [] : head.redo,
    segments: index.segments,
    entries: head.entries,
  };
  const waiting = cutOff ? null : checked(waitingSchema.nullable(), head.waiting);
  return { saved: { state, history, waiting }, head, index, losses, damaged, altered: cutOff || !found };
}
