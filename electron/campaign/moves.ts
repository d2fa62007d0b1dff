import { refuse } from '@vigil/rules/base/refusal';
import { FIRST_DAY } from '@vigil/rules/commands/new-campaign';
import {
  daysEndedBy,
  endsAtDawn,
  passingOf,
  type Branching,
  type NewEntry,
} from '@vigil/rules/history/entry';
import { holds, tipOf } from '@vigil/rules/history/ranges';
import type { Params } from '@vigil/rules/ipc';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import type { History, Saved } from '../storage/format';
import { eveOf } from './corrections';
import type { HistoryReader } from './history-reader';
import { endOf, justBefore, startOf, wayBack } from './time-travel';

/** Where undo, redo or going back leads, and the redo stack once there. */
export interface Move {
  verb: string;
  line: Branching;
  redo: Branching[];
  /** For a day that began in the middle of an advance: the days before it, played again as a shorter one. */
  replayed?: { state: Campaign; newEntries: NewEntry[] };
}

function back(history: History, line: Branching, jumped: boolean): Move {
  if (line.after === tipOf(history.live)) refuse('Nothing has happened since then.');
  return { verb: 'Undone', line, redo: [...history.redo, { ...wayBack(history, line), jumped }] };
}

export function redoMove({ redo }: History): Move {
  return {
    verb: 'Redone',
    line: redo.at(-1) ?? refuse('There is nothing to redo.'),
    redo: redo.slice(0, -1),
  };
}

export function canUndo({ live, floor, redo }: History): boolean {
  return tipOf(live) > floor || redo.at(-1)?.jumped === true;
}

export async function undoMove(history: History, reader: HistoryReader): Promise<Move> {
  if (history.redo.at(-1)?.jumped) return { ...redoMove(history), verb: 'Brought back' };
  const tip = tipOf(history.live) || refuse('There is nothing to undo.');
  return back(history, (await reader.entry(history, tip)).replaced ?? justBefore(history, tip), false);
}

export async function jumpMove(to: Params<'goBack'>, saved: Saved, reader: HistoryReader): Promise<Move> {
  const { history } = saved;
  const toEntry = (after: number): Move => back(history, { after, ranges: [] }, true);
  if ('startOf' in to) return toEntry(await startOf(to.startOf, history, reader));
  if ('n' in to)
    return to.n === history.floor || holds(history.live, to.n)
      ? toEntry(to.n)
      : refuse('That entry is no longer in the log.');
  if (to.day <= FIRST_DAY) return toEntry(0);
  const advance = await endOf(to.day - 1, saved, reader);
  if (advance.day + daysEndedBy(advance) === to.day && (endsAtDawn(advance) || !passingOf(advance)))
    return toEntry(advance.n);
  return { ...toEntry(justBefore(history, advance.n).after), replayed: await eveOf(to.day, saved, reader) };
}
