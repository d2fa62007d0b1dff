import type { Id } from '../../base/fields';
import type { Campaign } from '../../model/campaign-schema';
import type { Physician } from '../../model/care-schema';
import { isUp } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';

export const PHYSICIAN_SLOTS = 5;

export type Ward = Pick<Campaign, 'creatures' | 'physicians' | 'options'>;

/** A physician as he stands today: a party member's name and slots come from his sheet. */
export function physicianOf(ward: Ward, id: Id): Physician | null {
  const physician = ward.physicians[id];
  const member = physician?.member ? ward.creatures[physician.member] : undefined;
  if (!physician || !member) return physician ?? null;
  return { ...physician, name: member.name, slots: member.healingSlots };
}

/** The planned physician, if he can attend this patient today. */
export function attending(ward: Ward, patient: Creature, id: Id | null): Physician | null {
  if (id === null || ward.options.physician === 'off' || patient.death) return null;
  const physician = physicianOf(ward, id);
  if (!physician || physician.slots < PHYSICIAN_SLOTS) return null;
  if (physician.member === null) return physician;
  const member = ward.creatures[physician.member];
  const able =
    member && member.id !== patient.id && isUp(member) && member.bedDaysOwed === 0 && !member.retired;
  return able ? physician : null;
}

export function physiciansOf(ward: Ward): Physician[] {
  return Object.keys(ward.physicians).flatMap((id) => physicianOf(ward, id) ?? []);
}
