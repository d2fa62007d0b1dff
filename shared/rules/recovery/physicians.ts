import type { Id } from '../../base/fields';
import type { Campaign } from '../../model/campaign-schema';
import type { Physician, Terms } from '../../model/care-schema';
import { incapacityOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';

export const PHYSICIAN_SLOTS = 5;

export type Ward = Pick<Campaign, 'creatures' | 'physicians' | 'rules' | 'options'>;

/** A physician as he stands today: a party member's name and slots come from his sheet. */
export function physicianOf(ward: Ward, id: Id): Physician | null {
  const physician = ward.physicians[id];
  const member = physician?.member ? ward.creatures[physician.member] : undefined;
  if (!physician || !member) return physician ?? null;
  return { ...physician, name: member.name, slots: member.healingSlots };
}

export function engaged(terms: Terms, owed = 0): Physician {
  return { ...terms, owed, dismissed: false };
}

/** Whether he is there to be called on. One who is only laid up is, since he may be on his feet tomorrow. */
export function isAtHand(ward: Ward, { slots, member }: Physician, stays = false): boolean {
  if (ward.options.physician === 'off' || slots < PHYSICIAN_SLOTS) return false;
  if (member === null) return true;
  const sheet = ward.creatures[member];
  return sheet !== undefined && !sheet.death && !sheet.retired && (stays || !sheet.away);
}

/** The planned physician, if he can attend this patient today. */
export function attending(ward: Ward, patient: Creature, id: Id | null, stays = false): Physician | null {
  const physician = id === null || patient.death ? null : physicianOf(ward, id);
  if (!physician || !isAtHand(ward, physician, stays)) return null;
  const member = ward.creatures[physician.member ?? ''];
  return !member || (member.id !== patient.id && !incapacityOf(member)) ? physician : null;
}

/** With the dismissed who are still to be paid. */
export function accountsOf(ward: Ward): Physician[] {
  return Object.keys(ward.physicians).flatMap((id) => physicianOf(ward, id) ?? []);
}

export function physiciansOf(ward: Ward): Physician[] {
  return accountsOf(ward).filter(({ dismissed, priest }) => !dismissed && !priest);
}

export function priestsOf(ward: Ward): Physician[] {
  return accountsOf(ward).filter(({ dismissed, priest }) => !dismissed && priest);
}
