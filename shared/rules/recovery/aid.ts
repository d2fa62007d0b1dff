import { figure } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { flat, rollExpression, type Expression } from '../../dice/expression';
import type { Remedy } from '../../model/care-schema';
import { barring } from '../../model/conditions';
import { depthOf, incapacityOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { HEALING_PROFICIENCY } from '../../model/cure-lists';
import { CURES, type CureId } from '../../model/cures';
import { figureWords } from '../../model/figures';
import { HINDRANCES } from '../../model/hindrances';
import { tell, type Play } from '../../model/play';
import { check, rollerOf } from '../../model/rolls';
import type { Binding, RuleSet, Step } from '../../model/rule-set';
import { dropConditions, isEndedBy } from '../character/doses';
import { figureFor, rollFigure } from '../character/quantities';
import { scoreOf } from '../character/scores';
import { startCountdown } from '../near-death/after-effects';
import { regain } from '../near-death/coming-back';
import { requireAlive } from '../near-death/harm';
import { rulesFor, setStable } from '../near-death/status';
import { fire, runSteps } from '../near-death/steps';

const POINTS_PER_PALADIN_LEVEL = 2;
const LESSER: CureId[] = ['light', 'moderate', 'potion', 'third', 'hands'];
const BEING_BOUND = 'Being bound';

/** What aid worth so many points really restores. */
function worth(patient: Creature, points: number, { rules, options }: Play): number {
  return options.aidReachesZero && rulesFor(patient, rules).aidMayReachZero
    ? Math.max(points, depthOf(patient))
    : points;
}

/** Aid closes his wounds, unless these rules have him go on dying of them. */
function closeWounds(patient: Creature, stops: boolean, { rules }: Play): void {
  if (stops) setStable(patient, true, rules);
  else if (patient.hp > 0 || rulesFor(patient, rules).dying?.needs === 'nothing') patient.woundsOpen = false;
}

/** Whether it matters who binds him. */
export function takesSkillToBind(patient: Creature, rules: RuleSet): boolean {
  const { binding } = rulesFor(patient, rules);
  return (
    !!binding?.check &&
    patient.hp <= Math.min(0, binding.upTo === null ? 0 : figureFor(patient, binding.upTo))
  );
}

export function requireBindable(patient: Creature, healer: Creature | null, rules: RuleSet): Binding {
  requireAlive(patient);
  const incapacity = healer && incapacityOf(healer);
  if (healer && incapacity) refuse(`${healer.name} ${HINDRANCES[incapacity]}, and cannot bind wounds.`);
  const { binding, name } = rulesFor(patient, rules);
  if (!binding) refuse(`Binding is no help under ${name}.`);
  const [upTo, downTo] = [binding.upTo, binding.downTo].map((typed) =>
    typed === null ? null : figureFor(patient, typed),
  );
  const where = `${patient.name} is at ${figure(patient.hp)}`;
  if (patient.hp > (upTo ?? Infinity))
    refuse(`Binding helps only below ${figure((upTo ?? 0) + 1)} hp, and ${where}.`);
  if (patient.hp < (downTo ?? -Infinity))
    refuse(`Binding helps only down to ${figure(downTo ?? 0)} hp, and ${where}.`);
  if (patient.conditions.some((one) => one.countdown && one.name === BEING_BOUND))
    refuse(`${patient.name} is already being bound.`);
  if (healer && binding.check?.of === 'healing' && takesSkillToBind(patient, rules)) {
    if (healer.healingSlots < HEALING_PROFICIENCY)
      refuse(`${healer.name} lacks the Healing proficiency (two slots).`);
    if (healer.wis === null) refuse(`The Healing check needs Wisdom, and ${healer.name}’s sheet has none.`);
  }
  return binding;
}

function passesCheck(healer: Creature, roll: NonNullable<Binding['check']>, play: Play): boolean {
  if (roll.of === 'die') {
    const result = check(play.dice, healer, 'firstAid', figureFor(healer, roll.target), roll.sides);
    tell(play, healer, 'aidChecked', { ...result, sides: roll.sides, figure: roll.target });
    return result.passed;
  }
  const wisdom = scoreOf(healer, 'wis') ?? 0;
  const extraSlots = healer.healingSlots - HEALING_PROFICIENCY;
  const result = check(play.dice, healer, 'healingCheck', Math.min(19, wisdom - 2 + extraSlots), 20);
  tell(play, healer, 'healingChecked', { ...result, wisdom, extraSlots });
  return result.passed;
}

/** For one who is up it only closes his wounds. */
export function bindWounds(patient: Creature, healer: Creature | null, play: Play): void {
  const { check: roll, rounds, stops, gives, then, failed } = requireBindable(patient, healer, play.rules);
  const binder = healer ? { by: healer.name, healer: healer.id } : { by: null };
  const [down, occasion] = [patient.hp <= 0, { cause: 'wounds' }];
  if (down && healer && roll && !passesCheck(healer, roll, play))
    return runSteps(failed, patient, play, occasion);
  if (down && rounds) {
    const steps: Step[] = [
      ...(stops ? [{ do: 'stabilise' } as const] : []),
      ...(gives ? [{ do: 'gain', hp: gives } as const] : []),
      ...then,
    ];
    return startCountdown(
      patient,
      { do: 'countdown', name: BEING_BOUND, count: rounds, unit: 'round', while: 'down', then: steps },
      play,
      {},
    );
  }
  const rolled = down && gives && rollFigure(patient, gives, { reason: 'binding' }, play);
  closeWounds(patient, stops, play);
  if (!rolled) tell(play, patient, 'bound', binder);
  else {
    const [face, expression] = [Math.max(0, rolled.total), figureWords(rolled.expression)];
    regain(patient, worth(patient, face, play), play, (gain) =>
      tell(play, patient, 'tended', { ...binder, face, expression, ...gain }),
    );
  }
  if (down) runSteps(then, patient, play, occasion);
}

export function giveSpirits(patient: Creature, play: Play): void {
  requireAlive(patient);
  const { spirits, name } = rulesFor(patient, play.rules);
  if (!spirits) refuse(`Spirits are no help under ${name}.`);
  if (patient.hp >= 0 && !spirits.atAnyHp)
    refuse(`Spirits help only below 0 hp, and ${patient.name} is at ${patient.hp}.`);
  if (spirits.daily && patient.drankOn === play.day) refuse(`${patient.name} has had today’s drink.`);
  const rolled = rollFigure(patient, spirits.gives, { reason: 'spirits' }, play);
  if (spirits.daily) patient.drankOn = play.day;
  regain(patient, worth(patient, Math.max(0, rolled.total), play), play, (gain) =>
    tell(play, patient, 'drankSpirits', { ...gain, ...(rolled.faces.length > 0 && { rolled }) }),
  );
}

export function pointsOf(remedy: Remedy): Expression | null {
  if (remedy.cure === 'other') return remedy.points;
  if (remedy.cure === 'hands') return flat(POINTS_PER_PALADIN_LEVEL * remedy.level);
  return CURES[remedy.cure].points;
}

/** Why the rules refuse him that cure. Null if they do not. */
export function whyIncurable(patient: Creature, cure: CureId, rules: RuleSet): string | null {
  const debilitating = patient.hp >= 0 && barring(patient, 'healing');
  if (debilitating) return `${patient.name} can regain no hit points while ${debilitating.name} lasts.`;
  if (cure === 'heal') return null;
  const bar = barring(patient, 'cures');
  if (bar?.kind === 'weakness' && bar.days?.left === 1)
    return `${patient.name} is too feeble for another cure before a day of rest.`;
  if (bar) return `No cure works on ${patient.name} while ${bar.name} lasts.`;
  if (patient.hp > 0) return null;
  const {
    name,
    cure: { effect, lesserDownTo },
  } = rulesFor(patient, rules);
  if (effect.gives === 'nothing') return `Under ${name} no cure but heal helps one who is down.`;
  const tooDeep =
    lesserDownTo !== null && LESSER.includes(cure) && patient.hp < figureFor(patient, lesserDownTo);
  return tooDeep ? `At ${figure(patient.hp)}, ${patient.name} needs cure serious wounds or better.` : null;
}

/** What a cure that rolls so many points restores. */
function cureWorth(patient: Creature, points: number, play: Play): number {
  const { effect } = rulesFor(patient, play.rules).cure;
  if (patient.hp > 0 || effect.gives === 'points') return worth(patient, points, play);
  if (!('hp' in effect)) return depthOf(patient) + points;
  const toGo = figureFor(patient, effect.hp) - patient.hp;
  return effect.gives === 'hp'
    ? Math.max(0, toGo)
    : toGo > 0
      ? Math.min(toGo, worth(patient, points, play))
      : points;
}

/** The odds give `points` for each total that its dice can come to. */
export function cure(patient: Creature, remedy: Remedy, play: Play, points = pointsOf(remedy)): void {
  requireAlive(patient);
  const refusal = whyIncurable(patient, remedy.cure, play.rules);
  if (refusal) refuse(refusal);
  if (patient.hp <= 0) {
    const { wasted } = fire('cured', patient, play, { cure: remedy.cure });
    if (wasted || patient.death) return tell(play, patient, 'cureWasted', { cure: remedy.cure });
  }
  const reason = remedy.cure === 'other' ? 'typed' : 'cure';
  // No die is thrown where the rules fix what any cure restores.
  const fixed = cureWorth(patient, 1, play) === cureWorth(patient, Infinity, play);
  const rolled =
    points &&
    rollExpression(play.dice, fixed ? flat(cureWorth(patient, 1, play)) : points, rollerOf(patient), reason);
  closeWounds(patient, rulesFor(patient, play.rules).cure.stops, play);
  regain(
    patient,
    rolled ? cureWorth(patient, rolled.total, play) : Infinity,
    play,
    (gain) => {
      tell(play, patient, 'cured', { cure: remedy.cure, rolled, ...gain });
      dropConditions(patient, (condition) => isEndedBy(condition, rolled ? 'cure' : 'heal'), play);
    },
    rolled ? 'aid' : 'heal',
  );
}
