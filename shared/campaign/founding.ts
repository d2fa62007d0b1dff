import { startingBestiary } from '../combat/starting-bestiary';
import { defaultOptions } from '../near-death/rule-sets';
import { reckoningFor } from './reckoning';
import type { Campaign, Founding } from './schema';

export const FIRST_DAY = 1;

export function foundCampaign({ name, rules, dice, today }: Founding, seed: string): Campaign {
  return {
    name,
    rules,
    options: defaultOptions(rules),
    dice: { mode: dice, seed, count: 0 },
    day: FIRST_DAY,
    round: 1,
    creatures: {},
    party: [],
    fight: null,
    physicians: {},
    reckoning: reckoningFor(today, FIRST_DAY),
    bestiary: startingBestiary(),
    prepared: {},
    notes: {},
  };
}
