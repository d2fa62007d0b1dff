import type { Id } from '../../base/fields';
import { objection, refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import type { Remedy } from '../../model/care-schema';
import type { Creature } from '../../model/creature-schema';
import { isListed } from '../../model/cure-lists';
import { CURES } from '../../model/cures';
import type { Action, Band } from '../../model/fight-schema';
import { tell, type Play } from '../../model/play';
import { creatureOf } from '../../model/roster';
import type { RuleSet } from '../../model/rule-set';
import { rulesFor } from '../near-death/status';
import { bindWounds, cure, giveSpirits } from '../recovery/aid';
import { memberCasting } from '../recovery/healers';
import { doerOf, fightOf } from './bands';

type Ration = 'binding' | 'draught';

/** Where aid restores points below 0, a fight allows each patient one binding and one draught a round. */
function rationKey(state: Campaign, patient: Creature, ration: Ration, rules: RuleSet): string | null {
  const { binding, spirits } = rulesFor(patient, rules);
  const rationed = ration === 'binding' ? (binding?.check ?? binding?.gives) : spirits && !spirits.daily;
  return state.fight && rationed && patient.hp < 0 ? `${patient.id}:${ration}` : null;
}

export function hasHad(state: Campaign, patient: Creature, ration: Ration, rules: RuleSet): boolean {
  return state.fight?.aided.includes(rationKey(state, patient, ration, rules) ?? '') ?? false;
}

function rationed(state: Campaign, patient: Creature, ration: Ration, play: Play, give: () => void): void {
  if (hasHad(state, patient, ration, play.rules))
    refuse(`${patient.name} has already had a ${ration} this round.`);
  const key = rationKey(state, patient, ration, play.rules);
  give();
  if (key) state.fight?.aided.push(key);
}

export function bindNow(state: Campaign, patient: Creature, healer: Creature | null, play: Play): void {
  rationed(state, patient, 'binding', play, () => bindWounds(patient, healer, play));
}

export function spiritsNow(state: Campaign, patient: Creature, play: Play): void {
  rationed(state, patient, 'draught', play, () => giveSpirits(patient, play));
}

export function cureNow(state: Campaign, patient: Creature, remedy: Remedy, play: Play): void {
  const give = (): void => cure(patient, remedy, play);
  if (CURES[remedy.cure].form === 'draught') rationed(state, patient, 'draught', play, give);
  else give();
}

/** A declared cure comes off his list if it is on it, whether it lands or is spoiled. If not, it is a scroll or the like. */
export function spendDeclared(doer: Creature, action: Action | null): void {
  const caster = memberCasting(doer);
  const cure = action?.kind === 'cure' ? action.remedy.cure : '';
  if (isListed(cure) && caster.left[cure] > 0) caster.spend(cure, 0);
}

/** Says what becomes of the aid that these have declared, now that they will have no turn for it. */
export function abandonAid(state: Campaign, bands: Band[], reason: string, play: Play): void {
  for (const band of bands) {
    const owed = [band.next, band.aidGiven || band.spellLost ? null : band.action];
    if (!owed.some((action) => action && 'patient' in action)) continue;
    tell(play, doerOf(state, band), 'aidFailed', { reason });
    Object.assign(band, { action: null, next: null });
  }
}

/** A declared binding or cure is given when its turn comes, and once only. Aid that is too late stops nothing. */
export function giveDeclaredAid(state: Campaign, bandId: Id, play: Play): void {
  const band = fightOf(state).bands[bandId];
  const action = band?.action;
  if (!band || !action || !('patient' in action) || band.aidGiven || band.spellLost) return;
  band.aidGiven = true;
  const doer = doerOf(state, band);
  // He has this turn even if he fell on its count.
  const healer = { ...doer, hp: 1, death: null };
  const reason = objection(() => {
    const patient = creatureOf(state, action.patient);
    if (action.kind === 'bind') bindNow(state, patient, healer, play);
    else if (action.kind === 'spirits') spiritsNow(state, patient, play);
    else {
      cureNow(state, patient, action.remedy, play);
      spendDeclared(doer, action);
    }
  });
  if (reason) tell(play, doer, 'aidFailed', { reason });
}
