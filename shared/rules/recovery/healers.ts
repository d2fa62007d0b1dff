import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { Roller } from '../../dice/dice';
import type { Care, Remedy } from '../../model/care-schema';
import { paladinLevelOf } from '../../model/classes';
import { incapacityOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import {
  hasAny,
  HEALING_PROFICIENCY,
  LISTED_CURES,
  NO_CURES,
  PRICE_A_POINT,
  type CureList,
  type ListedCure,
} from '../../model/cure-lists';
import { CURES } from '../../model/cures';
import { HINDRANCES, type Hindrance } from '../../model/hindrances';
import { rollerOf } from '../../model/rolls';
import { cureListOf } from '../character/spell-slots';
import { isFeeble } from '../character/weakness';
import { withFee } from './bill';
import type { Ward } from './physicians';

/** A healer of the party or a hired priest, with what he has left today. */
export interface Caster {
  roller: Roller;
  left: CureList;
  /** What a laying on of hands is worth goes by this. */
  level: number;
  /** He charges by the point, and the greater cures cost more. */
  lightestFirst?: boolean;
  /** Takes a cure off his list, and puts its price on the bill. */
  spend(cure: ListedCure, points: number): void;
}

export function isHealer(creature: Creature): boolean {
  return creature.healingSlots >= HEALING_PROFICIENCY || hasAny(cureListOf(creature));
}

function less(list: CureList, cast: Partial<CureList>): CureList {
  const left = { ...list };
  for (const cure of LISTED_CURES) left[cure] = Math.max(0, list[cure] - (cast[cure] ?? 0));
  return left;
}

const withOneMore = (cast: Partial<CureList>, cure: ListedCure): Partial<CureList> => ({
  ...cast,
  [cure]: (cast[cure] ?? 0) + 1,
});

/** One whose spells are lost has only his hands. */
export function curesLeft(healer: Creature): CureList {
  const left = less(cureListOf(healer), healer.cast);
  return healer.spellsLost || isFeeble(healer) ? { ...NO_CURES, hands: left.hands } : left;
}

/** Why he can cure nobody just now. */
export function whyCannotCure(healer: Creature): Hindrance | null {
  return incapacityOf(healer) ?? (healer.retired ? 'retired' : healer.away ? 'away' : null);
}

export function isAtWork(healer: Creature, { tends, activity }: Care): boolean {
  return tends && activity !== 'bed' && !whyCannotCure(healer);
}

export function memberCasting(healer: Creature): Caster {
  const left = curesLeft(healer);
  return {
    roller: rollerOf(healer),
    left,
    level: Math.max(1, paladinLevelOf(healer) || healer.level),
    spend(cure) {
      left[cure] -= 1;
      healer.cast = withOneMore(healer.cast, cure);
    },
  };
}

export function charge(ward: Pick<Ward, 'physicians'>, id: Id, gold: number): void {
  const hired = ward.physicians[id];
  if (hired && gold > 0) ward.physicians[id] = { ...hired, owed: withFee(hired.owed, gold) };
}

/** A hired priest's fee falls due with his first casting of the day. `price` is the book's. */
export function chargeForCasting(
  ward: Pick<Ward, 'physicians'>,
  id: Id,
  price: number,
  cure?: ListedCure,
): void {
  const hired = ward.physicians[id];
  if (!hired?.priest) return;
  const { cast, fee, priest } = hired;
  ward.physicians[id] = { ...hired, cast: cure ? withOneMore(cast ?? {}, cure) : { ...cast } };
  charge(ward, id, (cast ? 0 : fee) + (priest.byTheBook ? price : 0));
}

export function priestCasting(ward: Pick<Ward, 'physicians'>, id: Id): Caster | null {
  const { name = '', priest, cast = {}, dismissed } = ward.physicians[id] ?? {};
  if (!priest || dismissed) return null;
  const left = less(priest.cures, cast);
  return {
    roller: { who: id, name, party: false },
    left,
    level: priest.level,
    lightestFirst: priest.byTheBook,
    spend(cure, points) {
      left[cure] -= 1;
      chargeForCasting(ward, id, points * PRICE_A_POINT[cure], cure);
    },
  };
}

export function remedyOf({ level }: Caster, cure: ListedCure): Remedy {
  return cure === 'hands' ? { cure, level } : { cure };
}

/** Whoever that id names, if he can cast now. */
export function casterOf(ward: Ward, id: Id): Caster {
  const member = ward.creatures[id];
  const hindrance = member && whyCannotCure(member);
  if (member && hindrance) refuse(`${member.name} ${HINDRANCES[hindrance]}, and can cure nobody.`);
  return member
    ? memberCasting(member)
    : (priestCasting(ward, id) ?? refuse('That healer is no longer here.'));
}

export function requireLeft(ward: Ward, { roller, left }: Caster, cure: ListedCure): void {
  if (left[cure] > 0) return;
  const member = ward.creatures[roller.who];
  const lost = member?.spellsLost && cure !== 'hands' && cureListOf(member)[cure] > 0;
  const why = lost ? HINDRANCES.spellsLost : `has no ${CURES[cure].name.toLowerCase()} left today`;
  refuse(`${roller.name} ${why}. Change the list, or leave out “by” for a scroll or the like.`);
}
