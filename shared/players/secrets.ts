import type { Campaign } from '../model/campaign-schema';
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
