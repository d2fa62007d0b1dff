import { refuse } from '../../base/refusal';
import { flat, rollExpression, type Expression } from '../../dice/expression';
import type { Remedy } from '../../model/care-schema';
import { barring } from '../../model/conditions';
import { incapacityOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { CURES } from '../../model/cures';
import { HINDRANCES } from '../../model/hindrances';
import { tell, type Play } from '../../model/play';
import { rollerOf } from '../../model/rolls';
import type { RuleSet } from '../../model/rule-set';
import { dropConditions, isEndedBy } from '../character/doses';
import { regain } from '../near-death/coming-back';
import { requireAlive } from '../near-death/harm';
import { rulesFor } from '../near-death/status';

const POINTS_PER_PALADIN_LEVEL = 2;

function worth(patient: Creature, points: number, play: Play): number {
  return rulesFor(patient, play.rules).aidWorth?.(patient, points, play) ?? points;
}

export function requireBindable(patient: Creature, healer: Creature | null, rules: RuleSet): void {
  requireAlive(patient);
  const incapacity = healer && incapacityOf(healer);
  if (healer && incapacity) refuse(`${healer.name} ${HINDRANCES[incapacity]}, and cannot bind wounds.`);
  rulesFor(patient, rules).skilledBinding?.require(patient, healer);
}

export function bindWounds(patient: Creature, healer: Creature | null, play: Play): void {
  requireBindable(patient, healer, play.rules);
  const { skilledBinding } = rulesFor(patient, play.rules);
  const binder = healer ? { by: healer.name, healer: healer.id } : { by: null };
  const face = skilledBinding?.points(patient, healer, play);
  if (face === 0) return;
  patient.woundsOpen = false;
  if (face === undefined) return tell(play, patient, 'bound', binder);
  regain(patient, worth(patient, face, play), play, (gain) =>
    tell(play, patient, 'tended', { ...binder, face, ...gain }),
  );
}

export function giveSpirits(patient: Creature, play: Play): void {
  requireAlive(patient);
  const { spirits, name } = rulesFor(patient, play.rules);
  if (!spirits) refuse(`Spirits are no help under ${name}.`);
  if (patient.hp >= 0) refuse(`Spirits help only below 0 hp, and ${patient.name} is at ${patient.hp}.`);
  regain(patient, worth(patient, spirits, play), play, (gain) => tell(play, patient, 'drankSpirits', gain));
}

export function pointsOf(remedy: Remedy): Expression | null {
  if (remedy.cure === 'other') return remedy.points;
  if (remedy.cure === 'hands') return flat(POINTS_PER_PALADIN_LEVEL * remedy.level);
  return CURES[remedy.cure].points;
}

/** Why the rules refuse him a cure, or heal. Null if they do not. */
export function whyIncurable(patient: Creature, heal: boolean): string | null {
  const debilitating = patient.hp >= 0 && barring(patient, 'healing');
  if (debilitating) return `${patient.name} can regain no hit points while ${debilitating.name} lasts.`;
  const bar = !heal && barring(patient, 'cures');
  if (!bar) return null;
  return bar.kind === 'weakness' && bar.days?.left === 1
    ? `${patient.name} is too feeble for another cure before a day of rest.`
    : `No cure works on ${patient.name} while ${bar.name} lasts.`;
}

export function cure(patient: Creature, remedy: Remedy, play: Play): void {
  requireAlive(patient);
  const points = pointsOf(remedy);
  const refusal = whyIncurable(patient, !points);
  if (refusal) refuse(refusal);
  const reason = remedy.cure === 'other' ? 'typed' : 'cure';
  // No die is thrown where the rules fix what any cure restores.
  const fixed = worth(patient, 1, play) === worth(patient, Infinity, play);
  const rolled =
    points &&
    rollExpression(play.dice, fixed ? flat(worth(patient, 1, play)) : points, rollerOf(patient), reason);
  patient.woundsOpen = false;
  regain(
    patient,
    rolled ? worth(patient, rolled.total, play) : Infinity,
    play,
    (gain) => {
      tell(play, patient, 'cured', { cure: remedy.cure, rolled, ...gain });
      dropConditions(patient, (condition) => isEndedBy(condition, rolled ? 'cure' : 'heal'), play);
    },
    rolled ? 'aid' : 'heal',
  );
}
