import type { Id } from '../../base/fields';
import { figure } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import { incapacityOf } from '../../model/creature';
import type { Band } from '../../model/fight-schema';
import { HINDRANCES } from '../../model/hindrances';
import type { Play } from '../../model/play';
import { creatureOf, snapshot } from '../../model/roster';
import { bandName, doerOf, fightOf, isolate, membersOf } from './bands';
import { attackOf } from './progress';
import { END_OF_ROUND, presentTurn, turnOrder, type Turn } from './turn-order';
import { giveUpTurn, requireRolled } from './turns';

/** The turn that he has now, or else his next. */
export function turnInHand(order: Turn[], who: Id): Turn | undefined {
  return order.find(({ acting, actors, due }) => (acting ? actors : due).includes(who));
}

/** Those who are holding an action and have yet to take it. */
export function waitingTurns(order: Turn[]): Turn[] {
  return order.filter(({ moved, due }) => moved === 'held' && due.length > 0);
}

function turnToHold(order: Turn[], band: Band): Turn | undefined {
  return order.find((its) => its.band.id === band.id && its.able && (its.acting || its.due.length > 0));
}

/** The first count until which this very turn could be held, or null if it cannot be. */
export function earliestHold(order: Turn[], turn: Turn): number | null {
  const present = presentTurn(order);
  const stage = Math.max(turn.pass, present?.stage ?? 1);
  const last = stage === END_OF_ROUND || (turn.stage === END_OF_ROUND && turn.moved !== 'held');
  if (last || turn.band.aidGiven || turnToHold(order, turn.band)?.key !== turn.key) return null;
  return Math.max(0, ...countsReached(stage, turn, present)) + 1;
}

function countsReached(stage: number, ...turns: (Turn | undefined)[]): number[] {
  return turns.flatMap((its) => (its?.stage === stage ? (its.total ?? []) : []));
}

function waitOf(now: Campaign, order: Turn[], band: Band, until: number | null): Band['waits'] {
  const [name, doer] = [bandName(now, band), doerOf(now, band)];
  const hindrance = incapacityOf(doer);
  if (hindrance && membersOf(now, band).every(incapacityOf)) refuse(`${name} ${HINDRANCES[hindrance]}.`);
  const turn = turnToHold(order, band) ?? refuse(`${name} has no turn left to hold in this round.`);
  if (band.aidGiven) refuse(`${name} has already given the aid.`);
  const present = presentTurn(order);
  const stage = Math.max(turn.pass, present?.stage ?? 1);
  if (stage === END_OF_ROUND || (turn.stage === END_OF_ROUND && !(turn.moved === 'held' && until !== null)))
    refuse(`${name} can wait no longer than the end of the round.`);
  if (until === null) return { from: turn.pass, stage: END_OF_ROUND, total: null };

  const passed = countsReached(stage, turn, present);
  if (passed.some((count) => until <= count)) refuse(`Name a count after ${figure(Math.max(...passed))}.`);
  return { from: turn.pass, stage, total: until };
}

/** Holds their actions until a later count or, with none, until they are called or the round ends. */
export function wait(state: Campaign, chosen: Id[], until: number | null, play: Play): void {
  requireRolled(state);
  // One who fell on this count has his last turn on it.
  const fallen = new Set(fightOf(state).parting.map((key) => attackOf(key).who));
  const standing = chosen.filter((id) => !fallen.has(id) || !incapacityOf(creatureOf(state, id)));
  const who = standing.length > 0 ? standing : chosen;
  const bands = isolate(state, who);
  const now = snapshot(state);
  const order = turnOrder(now);
  for (const band of bands) {
    band.waits = waitOf(now, order, band, until);
    play.log({ type: 'waited', name: bandName(now, band), until });
  }
  giveUpTurn(state, who, play);
}
