import type { Campaign } from '../model/campaign-schema';
import { nextTurn, turnOrder, type Turn } from '../rules/combat/turn-order';
import type { Command } from './commands';

export function turnCommand({ band, pass }: Pick<Turn, 'band' | 'pass'>): Command {
  return { type: 'turnTo', who: band.members[0] ?? '', pass };
}

/** What Space does: roll, go on to the next turn, or end the round. */
export function nextStep(state: Campaign): Command {
  const { fight, round } = state;
  if (fight?.phase === 'declare') return { type: 'rollInitiative', round };
  const next = fight && nextTurn(fight, turnOrder(state));
  return next ? turnCommand(next) : { type: 'endRound', round };
}

export function previousStep(state: Campaign): Command | null {
  const able = new Map(turnOrder(state).flatMap((turn) => (turn.able ? [[turn.key, turn] as const] : [])));
  const previous = able.get(state.fight?.taken.findLast((key) => able.has(key)) ?? '');
  return previous ? turnCommand(previous) : null;
}
