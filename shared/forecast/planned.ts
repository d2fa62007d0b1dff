import type { Id } from '../base/fields';
import type { CommandOf } from '../commands/commands';
import type { Campaign } from '../model/campaign-schema';
import type { PlanChange } from '../model/care-schema';
import { isFit } from '../model/creature';
import type { Creature } from '../model/creature-schema';
import { partyOf } from '../model/roster';
import { isHealer } from '../rules/recovery/healers';
import { careOn, replanned } from '../rules/recovery/plan';

export type Plans = CommandOf<'adoptPlans'>['plans'];

/** The campaign as it would be with these plans adopted. */
export function planned(state: Campaign, plans: Plans): Campaign {
  const creatures = { ...state.creatures };
  for (const plan of plans) {
    for (const creature of plan.who.flatMap((id) => creatures[id] ?? []))
      creatures[creature.id] = { ...creature, plan: replanned(creature, plan, state.physicians) };
  }
  return { ...state, creatures };
}

export function onward(who: Id[], from: number, way: Pick<PlanChange, 'care' | 'onTheRoad'>): Plans {
  return who.length > 0 ? [{ who, from, to: null, afterFight: true, aroundCommitments: true, ...way }] : [];
}

export function patientsOf(state: Campaign): Id[] {
  return partyOf(state).flatMap((creature) => (creature.death || isFit(creature) ? [] : creature.id));
}

/** Those of the party who could tend the others, now or once they are up. */
export function healersOf(state: Campaign): Creature[] {
  return partyOf(state).filter((one) => !one.death && !one.away && one.role !== 'monster' && isHealer(one));
}

/** Healers who are not planned to tend today, while someone needs it. */
export function idleHealersOf(state: Campaign): Creature[] {
  return patientsOf(state).length === 0
    ? []
    : healersOf(state).filter((one) => !careOn(one, state.day).tends);
}

export function tending(state: Campaign, healers: Creature[]): Plans {
  return onward(
    healers.map(({ id }) => id),
    state.day,
    { care: { tends: true } },
  );
}
