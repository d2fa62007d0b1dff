import { FIRST_DAY } from '@vigil/rules/campaign/founding';
import { refuse } from '@vigil/rules/campaign/refusal';
import type { Campaign } from '@vigil/rules/campaign/schema';
import { daysEndedBy, type Branching, type Deed } from '@vigil/rules/history/entry';
import { holds, tipOf } from '@vigil/rules/history/ranges';
import type { Params } from '@vigil/rules/ipc';
import type { Ledger, Saved } from '../storage/format';
import type { Chronicle } from './chronicle';
import { eveOf } from './corrections';
import { endOf, justBefore, startOf, wayBack } from './time-travel';

/** Where undo, redo or going back leads, and the redo stack once there. */
export interface Move {
  verb: string;
  line: Branching;
  redo: Branching[];
  /** For a day that began in the middle of an advance: the days before it, played again as a shorter one. */
  replayed?: { state: Campaign; deeds: Deed[] };
}

function back(ledger: Ledger, line: Branching, jumped: boolean): Move {
  if (line.after === tipOf(ledger.live)) refuse('Nothing has happened since then.');
  return { verb: 'Undone', line, redo: [...ledger.redo, { ...wayBack(ledger, line), jumped }] };
}

export function redoMove({ redo }: Ledger): Move {
  return {
    verb: 'Redone',
    line: redo.at(-1) ?? refuse('There is nothing to redo.'),
    redo: redo.slice(0, -1),
  };
}

export function canUndo({ live, floor, redo }: Ledger): boolean {
  return tipOf(live) > floor || redo.at(-1)?.jumped === true;
}

export async function undoMove(ledger: Ledger, chronicle: Chronicle): Promise<Move> {
  if (ledger.redo.at(-1)?.jumped) return { ...redoMove(ledger), verb: 'Brought back' };
  const tip = tipOf(ledger.live) || refuse('There is nothing to undo.');
  return back(ledger, (await chronicle.entry(ledger, tip)).replaced ?? justBefore(ledger, tip), false);
}

export async function jumpMove(to: Params<'goBack'>, saved: Saved, chronicle: Chronicle): Promise<Move> {
  const { ledger } = saved;
  const toEntry = (after: number): Move => back(ledger, { after, ranges: [] }, true);
  if ('startOf' in to) return toEntry(await startOf(to.startOf, ledger, chronicle));
  if ('n' in to)
    return to.n === ledger.floor || holds(ledger.live, to.n)
      ? toEntry(to.n)
      : refuse('That entry is no longer in the log.');
  if (to.day <= FIRST_DAY) return toEntry(0);
  const advance = await endOf(to.day - 1, saved, chronicle);
  if (advance.day + daysEndedBy(advance) === to.day) return toEntry(advance.n);
  return { ...toEntry(justBefore(ledger, advance.n).after), replayed: await eveOf(to.day, saved, chronicle) };
}
