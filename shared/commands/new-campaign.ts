import { dateSystemFor } from '../calendar/date-system';
import type { Campaign, CampaignSetup } from '../model/campaign-schema';
import { dawnOf } from '../model/time';
import { startingBestiary } from '../rules/combat/starting-bestiary';
import { USUAL_TOWN } from '../rules/recovery/bill';
import { defaultOptions } from '../rules/rule-sets/built-in';

export const FIRST_DAY = 1;

export function createCampaign({ name, rules, dice, today }: CampaignSetup, seed: string): Campaign {
  return {
    name,
    rules,
    options: defaultOptions(rules),
    dice: { mode: dice, seed, count: 0 },
    day: FIRST_DAY,
    minute: dawnOf(FIRST_DAY),
    round: 1,
    creatures: {},
    party: [],
    fight: null,
    timers: [],
    physicians: {},
    town: USUAL_TOWN,
    nights: [],
    dateSystem: dateSystemFor(today, FIRST_DAY),
    bestiary: startingBestiary(),
    prepared: {},
    notes: {},
    ruleSets: {},
    ownConditions: {},
  };
}
