import { refuse } from '@vigil/rules/campaign/refusal';
import { campaignSchema, type Campaign } from '@vigil/rules/campaign/schema';
import { daysEndedBy, type Branching, type Deed, type Entry } from '@vigil/rules/history/entry';
import { beyond, joined, tipOf, upTo } from '@vigil/rules/history/ranges';
import { sieveFor } from '@vigil/rules/history/search';
import type { GameEvent } from '@vigil/rules/log/events';
import { applyPatches, type Patch } from 'immer';
import type { Ledger, Saved } from '../storage/format';
import { DAMAGED, type Chronicle } from './chronicle';

/** Adds deeds to the line of play. What could have been redone stays in the files, but is no longer offered. */
export function appended(ledger: Ledger, deeds: Deed[]): Ledger {
  const at = Date.now();
  const entries = deeds.map((deed, i) => ({ at, ...deed, n: ledger.next + i }));
  const next = ledger.next + entries.length;
  const live = entries.length > 0 ? joined(ledger.live, [[ledger.next, next - 1]]) : ledger.live;
  return { ...ledger, next, live, redo: [], entries: [...ledger.entries, ...entries] };
}

function patched(state: Campaign, patches: Patch[]): Campaign {
  try {
    return applyPatches(state, patches);
  } catch {
    return refuse(DAMAGED);
  }
}

/** The state on another line of play: back along the present one to where they part, then out along the other. */
export async function stateOn(
  { state, ledger }: Saved,
  line: Branching,
  chronicle: Chronicle,
): Promise<Campaign> {
  if (line.after < ledger.floor)
    refuse('Undo stops here: the campaign was upgraded or repaired at this point.');
  let now = state;
  for await (const entries of chronicle.whole(ledger, beyond(ledger.live, line.after), 'newest')) {
    now = patched(
      now,
      entries.flatMap(({ inverse }) => inverse),
    );
  }
  for await (const entries of chronicle.whole(ledger, line.ranges, 'oldest')) {
    now = patched(
      now,
      entries.flatMap(({ patches }) => patches),
    );
  }
  return now;
}

/** Patches that have been on disk may have been damaged there, and must not be saved into the state. */
export function requireWhole(state: Campaign): void {
  if (!campaignSchema.safeParse(state).success) refuse(DAMAGED);
}

export function movedTo(ledger: Ledger, line: Branching, redo: Branching[]): Ledger {
  return { ...ledger, live: joined(upTo(ledger.live, line.after), line.ranges), redo };
}

/** The way back to the present line from a move to `line`. */
export function wayBack(ledger: Ledger, line: Branching): Branching {
  return { after: line.after, ranges: beyond(ledger.live, line.after) };
}

export function justBefore(ledger: Ledger, n: number): Branching {
  return { after: tipOf(upTo(ledger.live, n - 1)), ranges: [] };
}

const OPENS: Record<'round' | 'fight' | 'day', GameEvent['type'][]> = {
  round: ['roundEnded', 'fightBegan', 'fightEnded', 'daysPassed'],
  fight: ['fightBegan'],
  day: ['daysPassed'],
};

/** The entry with which the present round, fight or day began; or the one before, if nothing has happened since. */
export async function startOf(
  what: keyof typeof OPENS,
  ledger: Ledger,
  chronicle: Chronicle,
): Promise<number> {
  const found = await chronicle.find(ledger, upTo(ledger.live, tipOf(ledger.live) - 1), 'newest', {
    mayHold: ({ words, firstDay, lastDay }) =>
      what === 'day' ? firstDay < lastDay : what === 'round' || words.includes('#began'),
    passes: ({ events }) => events.some(({ type }) => OPENS[what].includes(type)),
  });
  return found?.n ?? (what === 'fight' ? refuse('There has been no fight to go back to.') : ledger.floor);
}

/** The entry in which that day ended. */
export async function endOf(day: number, { state, ledger }: Saved, chronicle: Chronicle): Promise<Entry> {
  const during = sieveFor({ from: day, to: day }, state.reckoning);
  const found = await chronicle.find(ledger, ledger.live, 'newest', {
    ...during,
    passes: (entry) => daysEndedBy(entry) > 0 && during.passes(entry),
  });
  return found ?? refuse('The log has no record of that day’s end.');
}
