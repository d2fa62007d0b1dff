import type { Id } from '../base/fields';
import type { Campaign } from '../model/campaign-schema';
import { attackOf } from '../rules/combat/progress';
import { ableAttacks, nextTurn, turnOrder, type Turn } from '../rules/combat/turn-order';
import { waitingTurns } from '../rules/combat/waiting';
import type { Command } from './commands';

export function turnCommand({ actors, due: [who], pass }: Turn, way: 'on' | 'now' = 'now'): Command {
  return who ? { type: 'turnTo', who, pass, way } : { type: 'turnTo', who: actors[0] ?? '', pass };
}

/** What Space does: roll, go on to the next turn, or end the round. */
export function nextStep(state: Campaign): Command {
  const { fight, round } = state;
  if (fight?.phase === 'declare') return { type: 'rollInitiative', round };
  const next = nextTurn(turnOrder(state));
  return next ? turnCommand(next, 'on') : { type: 'endRound', round };
}

/** The same, but past everyone who shares the present count. */
export function nextCount(state: Campaign): Command {
  const step = nextStep(state);
  return step.type === 'turnTo' ? { type: 'passCount' } : step;
}

export function previousStep(state: Campaign): Command | null {
  const able = ableAttacks(turnOrder(state));
  const previous = state.fight?.taken.flatMap(({ acted }) => acted).findLast((key) => able.has(key));
  return previous ? { type: 'turnTo', ...attackOf(previous) } : null;
}

/** Whoever has the turn holds his action. */
export function waitStep(state: Campaign): Command | null {
  const who = turnOrder(state).flatMap(({ acting, actors }) => (acting ? actors : []));
  return who.length > 0 ? { type: 'wait', who, until: null } : null;
}

/** One who is holding his action takes it: the first of the chosen, or else the first of all. */
export function stepIn(state: Campaign, chosen: Id[]): Command | null {
  const waiting = waitingTurns(turnOrder(state));
  const turn = waiting.find(({ due }) => due.some((id) => chosen.includes(id))) ?? waiting[0];
  return turn ? turnCommand(turn) : null;
}
