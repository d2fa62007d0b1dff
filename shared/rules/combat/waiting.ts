import type { Id } from '../../base/fields';
import { figure } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import { incapacityOf } from '../../model/creature';
import type { Band } from '../../model/fight-schema';
import { HINDRANCES } from '../../model/hindrances';
import type { Play } from '../../model/play';
import { snapshot } from '../../model/roster';
import { bandName, doerOf, isolate } from './bands';
import { END_OF_ROUND, presentTurn, turnOrder, type Turn } from './turn-order';
import { giveUpTurn, requireRolled } from './turns';

/** The turn that he has now, or else his next. */
export function turnInHand(order: Turn[], who: Id): Turn | undefined {
  return order.find(({ acting, actors, due }) => (acting ? actors : due).includes(who));
}

/** Those who are holding an action and have yet to take it. */
export function waitingTurns(order: Turn[]): Turn[] {
  return order.filter(({ band, pass, due }) => band.waits?.from === pass && due.length > 0);
}

function waitOf(now: Campaign, order: Turn[], band: Band, until: number | null): Band['waits'] {
  const [name, doer] = [bandName(now, band), doerOf(now, band)];
  const hindrance = incapacityOf(doer);
  if (hindrance && band.members.length === 1) refuse(`${name} ${HINDRANCES[hindrance]}.`);
  const turn =
    order.find((its) => its.band.id === band.id && its.able && (its.acting || its.due.length > 0)) ??
    refuse(`${name} has no turn left to hold in this round.`);
  if (band.aidGiven) refuse(`${name} has already given the aid.`);
  const present = presentTurn(order);
  const stage = Math.max(turn.pass, present?.stage ?? 1);
  if (stage === END_OF_ROUND || (turn.stage === END_OF_ROUND && !(turn.moved === 'held' && until !== null)))
    refuse(`${name} can wait no longer than the end of the round.`);
  if (until === null) return { from: turn.pass, stage: END_OF_ROUND, total: null };

  const passed = [turn, present].flatMap((its) => (its?.stage === stage ? (its.total ?? []) : []));
  if (passed.some((count) => until <= count)) refuse(`Name a count after ${figure(Math.max(...passed))}.`);
  return { from: turn.pass, stage, total: until };
}

/** Holds their actions until a later count or, with none, until they are called or the round ends. */
export function wait(state: Campaign, who: Id[], until: number | null, play: Play): void {
  requireRolled(state);
  const bands = isolate(state, who);
  const now = snapshot(state);
  const order = turnOrder(now);
  for (const band of bands) {
    band.waits = waitOf(now, order, band, until);
    play.log({ type: 'waited', name: bandName(now, band), until });
  }
  giveUpTurn(state, who, play);
}
