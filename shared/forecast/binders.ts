import { objection } from '../base/refusal';
import type { Campaign } from '../model/campaign-schema';
import type { Creature } from '../model/creature-schema';
import { partyOf } from '../model/roster';
import { hasHad } from '../rules/combat/first-aid';
import { requireBindable } from '../rules/recovery/aid';
import { rulesOf } from '../rules/rule-sets/built-in';

/** Those who could bind him, the likeliest to succeed first. */
export function healersFor(state: Campaign, patient: Creature): Creature[] {
  const able = partyOf(state).filter(
    (healer) => !objection(() => requireBindable(patient, healer, rulesOf(state))),
  );
  const skill = ({ wis, healingSlots }: Creature): number => (wis ?? 0) + healingSlots;
  return able
    .filter((healer) => healer.role !== 'monster' && healer.away === patient.away)
    .sort((a, b) => skill(b) - skill(a));
}

export interface ProposedBinding {
  patient: Creature;
  /** Null if he has had this round's binding. */
  healers: Creature[] | null;
  by: Creature | null;
}

/** Shares the healers out, the best first. In a fight each has time for one patient. Waiving the healer is never proposed. */
export function proposeBindings(state: Campaign, patients: Creature[]): ProposedBinding[] {
  return patients.map((patient, i) => {
    const healers = hasHad(state, patient, 'binding', rulesOf(state)) ? null : healersFor(state, patient);
    return { patient, healers, by: healers?.[state.fight ? i : i % healers.length] ?? null };
  });
}
