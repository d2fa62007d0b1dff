import { figure } from '@vigil/rules/base/phrases';
import { actionName, sumOf } from '@vigil/rules/model/actions';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import type { Creature } from '@vigil/rules/model/creature-schema';
import type { Action, Band } from '@vigil/rules/model/fight-schema';
import { jointName, membersOf } from '@vigil/rules/rules/combat/bands';
import { diesOnItsCount } from '@vigil/rules/rules/combat/goes';
import {
  attacksOf,
  canAct,
  END_OF_ROUND,
  tied,
  turnOrder,
  type Turn,
} from '@vigil/rules/rules/combat/turn-order';
import { countSum, passName } from '@vigil/rules/text/fight-words';

/** One line of the table: a turn, as plain values that can be compared with the last ones. */
export interface Row {
  key: string;
  band: Band;
  pass: number;
  name: string;
  /** The living, and any who fell on this count and have yet to act. */
  members: Creature[];
  count: string;
  sum: string;
  action: string;
  /** Declared for the next round. */
  next: string;
  /** A second or third attack. */
  later: string;
  able: boolean;
  acting: boolean;
  done: boolean;
  /** The action is held, and still to be taken. */
  waiting: boolean;
  /** Down, held or surprised. */
  idle: boolean;
  tie: 'first' | 'middle' | 'last' | null;
}

function actionText(state: Campaign, action: Action | null, roundsCast: number): string {
  if (!action) return '';
  if (action.kind === 'natural') return 'attack';
  // What tells one from another comes first, where it is never cut off.
  if (action.kind === 'spell' && action.rounds > 1)
    return `${roundsCast + 1} of ${action.rounds}: ${action.name}`;
  return 'patient' in action
    ? `${state.creatures[action.patient]?.name ?? 'Nobody'}: ${actionName(action)}`
    : actionName(action);
}

function countText(turn: Turn, declaring: boolean): string {
  if (turn.stage === END_OF_ROUND) return turn.moved ? 'wait' : 'end';
  if (turn.total !== null) return figure(turn.total);
  const modifier = sumOf(turn.modifiers);
  return declaring ? `d10${modifier < 0 ? figure(modifier) : modifier > 0 ? `+${modifier}` : ''}` : '–';
}

function sumText(turn: Turn): string {
  if (turn.moved === 'held')
    return `Held until ${turn.total === null ? 'called, or the end of the round' : figure(turn.total)}`;
  if (turn.moved === 'following') return 'Follows the attack that was held';
  if (turn.stage === END_OF_ROUND) return 'Lands at the end of the round';
  return turn.moved ? 'The turn began on this count, before the change' : countSum(turn);
}

function sameRow(a: Row, b: Row): boolean {
  const sameMembers =
    a.members.length === b.members.length && a.members.every((member, i) => member === b.members[i]);
  return (
    sameMembers &&
    (Object.keys(a) as (keyof Row)[]).every((field) => field === 'members' || a[field] === b[field])
  );
}

function rowsOf(state: Campaign, before: Row[]): Row[] {
  const declaring = state.fight?.phase === 'declare';
  const old = new Map(before.map((row) => [row.key, row]));
  const shown = turnOrder(state).flatMap((turn) => {
    const owed = turn.acting ? turn.actors : turn.due;
    const members = membersOf(state, turn.band).filter(({ id, death }) => !death || owed.includes(id));
    const idle = !turn.able && !turn.acting && !canAct(state, turn.band) && !diesOnItsCount(state, turn.band);
    const later = turn.pass > 1;
    return members.length === 0 || (later && (declaring || !turn.able)) ? [] : { turn, members, later, idle };
  });
  // Those who cannot act wait at the foot.
  shown.sort((a, b) => Number(a.idle) - Number(b.idle));

  return shown.map(({ turn, members, later, idle }, i) => {
    const { key, band, pass, able, acting, done } = turn;
    const ties = (other?: (typeof shown)[number]): boolean =>
      !declaring && !idle && turn.total !== null && other?.idle === false && tied(turn, other.turn);
    const [above, below] = [ties(shown[i - 1]), ties(shown[i + 1])];
    const row: Row = {
      key,
      band,
      pass,
      able,
      acting,
      done,
      waiting: turn.moved === 'held' && turn.due.length > 0,
      members,
      name: jointName(members),
      idle,
      count: idle ? '–' : countText(turn, declaring),
      sum: sumText(turn),
      action: `${members.every((one) => attacksOf(state, one, band) === 0) ? 'no attack: ' : ''}${actionText(state, band.action, band.roundsCast)}`,
      next: actionText(state, band.next, 0),
      later: later ? passName(pass) : '',
      tie: above ? (below ? 'middle' : 'last') : below ? 'first' : null,
    };
    const was = old.get(key);
    return was && sameRow(was, row) ? was : row;
  });
}

/** A row that has not changed stays the very object that it was, so that nothing in it is drawn again. */
export function rowMaker(): (state: Campaign) => Row[] {
  let rows: Row[] = [];
  return (state) => (rows = rowsOf(state, rows));
}
