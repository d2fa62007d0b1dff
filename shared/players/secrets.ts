import type { Campaign } from '../model/campaign-schema';
import { hasYetToShow } from '../model/conditions';
import type { Creature } from '../model/creature-schema';
import { partyOf } from '../model/roster';

/** The party as the players know it. */
export function partyShown(state: Campaign): Creature[] {
  return partyOf(state).filter(({ role, hidden }) => role !== 'monster' && !hidden);
}

/** Unless the GM shows the death clock, the players do not learn how deep the fallen lie, nor what lies ahead of them. */
export function isDepthSecret({ options }: Pick<Campaign, 'options'>, { hp }: Pick<Creature, 'hp'>): boolean {
  return !options.deathClock && hp <= 0;
}

/** The campaign for a handout to be made from: without the poisons and diseases that have yet to show. */
export function asPlayersKnow(state: Campaign): Campaign {
  const known = Object.values(state.creatures).map((creature) => ({
    ...creature,
    conditions: creature.conditions.filter((condition) => !hasYetToShow(condition)),
  }));
  return { ...state, creatures: Object.fromEntries(known.map((creature) => [creature.id, creature])) };
}
