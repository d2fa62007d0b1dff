import type { Campaign } from '../../model/campaign-schema';
import type { Care, Town } from '../../model/care-schema';
import type { Creature } from '../../model/creature-schema';
import { accountsOf } from './physicians';

export const NOTHING_OWED: Town['owed'] = { lodging: 0, food: 0, pursuits: 0 };
/** A common inn and a day's meals, from the Player's Handbook. */
export const USUAL_TOWN: Town = { lodging: 0.5, food: 0.3, owed: NOTHING_OWED };

/** Bills are kept to the copper piece. */
export function withFee(bill: number, fee: number): number {
  return (Math.round(bill * 100) + Math.round(fee * 100)) / 100;
}

export function owedBy({ physicians, town }: Pick<Campaign, 'physicians' | 'town'>): number {
  let sum = town.owed.lodging + town.owed.food + town.owed.pursuits;
  for (const id in physicians) sum += physicians[id]?.owed ?? 0;
  return withFee(sum, 0);
}

/** The living pay for the days on which they lodge in town, and for what they are about. */
export function chargeForTheDay(
  ward: Pick<Campaign, 'town'>,
  days: { creature: Creature; care: Care }[],
): void {
  for (const { creature, care } of days) {
    if (creature.death || !(care.lodged || care.pursuit)) continue;
    const { lodging, food, owed } = ward.town;
    ward.town = {
      lodging,
      food,
      owed: {
        lodging: withFee(owed.lodging, care.lodged ? lodging : 0),
        food: withFee(owed.food, care.lodged && care.fed ? food : 0),
        pursuits: withFee(owed.pursuits, care.pursuit?.fee ?? 0),
      },
    };
  }
}

export function itemsOwed(state: Campaign): { name: string; amount: number }[] {
  const { lodging, food, pursuits } = state.town.owed;
  return [
    { name: 'Lodging', amount: lodging },
    { name: 'Food', amount: food },
    { name: 'Training and other activities', amount: pursuits },
    ...accountsOf(state).map(({ name, owed }) => ({ name, amount: owed })),
  ].filter(({ amount }) => amount > 0);
}
