import { dequal } from 'dequal';
import type { Campaign } from '../../model/campaign-schema';
import { scratchCopy } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { copyChanged, partyOf } from '../../model/roster';

/** A plain copy of a campaign for time to pass on: a draft is far too slow for a year of days. */
export interface Scratch {
  ward: Campaign;
  party: Creature[];
}

export function scratchWard(state: Campaign): Scratch {
  const party = partyOf(state).map(scratchCopy);
  const creatures = { ...state.creatures };
  for (const creature of party) creatures[creature.id] = creature;
  return { ward: { ...state, creatures, physicians: { ...state.physicians } }, party };
}

/** Field by field, so that the patches hold only what the time changed. */
export function copyBack(state: Campaign, before: Campaign, { ward, party }: Scratch): void {
  for (const creature of party)
    copyChanged(state.creatures[creature.id], before.creatures[creature.id], creature);
  for (const [id, physician] of Object.entries(ward.physicians))
    if (!dequal(before.physicians[id], physician)) state.physicians[id] = physician;
  copyChanged(state, before, { ...ward, creatures: before.creatures, physicians: before.physicians });
}
