import { dequal } from 'dequal';
import type { Id } from '../base/fields';
import { unlessRefused, type Refusal } from '../base/refusal';
import type { Branch } from '../dice/branching';
import { flat, totalsOf, type Expression } from '../dice/expression';
import { ABILITIES, type Ability } from '../model/abilities';
import type { Campaign } from '../model/campaign-schema';
import type { Remedy } from '../model/care-schema';
import type { Condition } from '../model/condition-schema';
import { depthOf, isUp } from '../model/creature';
import type { Creature } from '../model/creature-schema';
import { LISTED_CURES } from '../model/cure-lists';
import type { RaisingSpell } from '../model/cures';
import type { Play } from '../model/play';
import { partyOf } from '../model/roster';
import { raise } from '../rules/hereafter/raising';
import { regain } from '../rules/near-death/coming-back';
import { isBleeding, restHelps, rulesFor } from '../rules/near-death/status';
import { bindWounds, cure, giveSpirits, pointsOf, whyIncurable } from '../rules/recovery/aid';
import { endDayOf } from '../rules/recovery/day';
import { memberCasting, priestCasting, remedyOf, whyCannotCure } from '../rules/recovery/healers';
import { priestsOf } from '../rules/recovery/physicians';
import { USUAL_CARE } from '../rules/recovery/plan';
import { rulesOf } from '../rules/rule-sets/built-in';
import { chanceThat, fates, type Fate, type Setting } from './odds';

const DAYS_IN_SIGHT = 60;

export interface AidOutlook {
  wakes: number;
  /** It has begun, and takes some rounds. */
  pending?: true;
  /** The chance that he is no longer losing ground by the round. */
  steadies: number;
  /** The chance that it kills him, if there is any. */
  dies?: number;
}

function outlookOf(setting: Setting, outcomes: Branch<Fate>[]): AidOutlook {
  const dies = chanceThat(outcomes, ({ creature }) => !!creature.death);
  return {
    ...(dies > 0 && { dies }),
    ...(outcomes.some(({ result }) => result.events.some(({ type }) => type === 'countdownBegan')) && {
      pending: true,
    }),
    wakes: chanceThat(outcomes, ({ creature }) => isUp(creature)),
    steadies: chanceThat(
      outcomes,
      ({ creature }) => !creature.death && !isBleeding(creature, rulesOf(setting)),
    ),
  };
}

// Each outlook is null where the rules would refuse that aid.

export function bindingOutlook(
  setting: Setting,
  patient: Creature,
  healer: Creature | null,
): AidOutlook | null {
  return unlessRefused(() =>
    outlookOf(
      setting,
      fates(setting, patient, (copy, play) => bindWounds(copy, healer, play)),
    ),
  );
}

export function spiritsOutlook(setting: Setting, patient: Creature): AidOutlook | null {
  return unlessRefused(() => outlookOf(setting, fates(setting, patient, giveSpirits)));
}

export function cureOutlook(setting: Setting, patient: Creature, remedy: Remedy): AidOutlook | null {
  if (whyIncurable(patient, remedy.cure, rulesOf(setting))) return null;
  const points = pointsOf(remedy);
  const given = (dose: Expression | null, weight: number): Branch<Fate>[] =>
    fates(setting, patient, (copy, play) => cure(copy, remedy, play, dose)).map((branch) => ({
      ...branch,
      chance: branch.chance * weight,
    }));
  const outcomes = (): Branch<Fate>[] =>
    points ? [...totalsOf(points)].flatMap(([total, chance]) => given(flat(total), chance)) : given(null, 1);
  return unlessRefused(() => outlookOf(setting, outcomes()));
}

/** With no magic and no physician, the day's end at which he dies even if every roll goes well. Null if he mends, and Infinity if no such day is in sight. */
export function daysLeftBound(setting: Setting, creature: Creature): number | null {
  const rules = rulesFor(creature, rulesOf(setting));
  if (restHelps(creature, rules) && rules.on.day.length === 0) return null;
  const rest = (copy: Creature, play: Play): void =>
    void endDayOf(copy, { care: USUAL_CARE, physician: null, had: copy.conditions }, play);
  let days = 0;
  for (let alive: Creature | undefined = creature; alive; days++) {
    if (alive.hp >= 0) return null;
    if (days === DAYS_IN_SIGHT) return Infinity;
    alive = fates(setting, alive, rest).find(({ result }) => !result.creature.death)?.result.creature;
  }
  return days;
}

export interface RaisingOutlook {
  chance: number;
  /** As he would be if the check passes. */
  raised: Creature;
}

/** What a raising would cost, or why it would be refused. */
export function raisingOutlook(
  setting: Setting,
  dead: Creature,
  spell: RaisingSpell,
  casterLevel: number,
): RaisingOutlook | string {
  const refusals: Refusal[] = [];
  const outcomes = unlessRefused(
    () => fates(setting, dead, (copy, play) => raise(copy, spell, casterLevel, play, true)),
    refusals,
  );
  const raised = outcomes?.find(({ result }) => !result.creature.death);
  return raised ? { chance: raised.chance, raised: raised.result.creature } : (refusals[0]?.message ?? '');
}

export interface Price {
  /** What he is sure to have, if he lives. A length that the dice decide is left out. */
  sure: Condition[];
  forGood: [Ability, points: number][];
  /** The dice may bring more. */
  more: boolean;
  dies: number;
}

/** What he has earned so far: what would follow if he were woken now. */
export function priceOfComingBack(setting: Setting, creature: Creature): Price {
  const had = creature.conditions.filter(({ bars }) => !bars?.includes('healing'));
  const free = { ...creature, conditions: had };
  const outcomes = fates(setting, free, (copy, play) => regain(copy, depthOf(copy) + 1, play, () => {}));
  const living = outcomes.flatMap(({ result }) => (result.creature.death ? [] : result.creature));
  const lots = living.map(({ conditions }) => conditions.filter((one) => !had.includes(one)));
  const lostBy = (ability: Ability): number[] =>
    living.map((after) => (creature[ability] ?? 0) - (after[ability] ?? 0));
  const inAll = (one: Condition, field: 'modifiers' | 'days'): boolean =>
    lots.every((lot) => lot.some((other) => other.name === one.name && dequal(other[field], one[field])));
  const sure = (lots[0] ?? [])
    .filter((one) => inAll(one, 'modifiers'))
    .map((one) => (inAll(one, 'days') ? one : { ...one, days: undefined }));
  return {
    sure,
    forGood: ABILITIES.map((ability): [Ability, number] => [
      ability,
      living.length && Math.min(...lostBy(ability)),
    ]).filter(([, points]) => points > 0),
    more:
      lots.some((lot) => lot.length > sure.length) ||
      ABILITIES.some((ability) => new Set(lostBy(ability)).size > 1) ||
      outcomes.some(({ result }) => result.events.some(({ type }) => type === 'tableRolled')),
    dies: chanceThat(outcomes, (fate) => !!fate.creature.death),
  };
}

export interface CureAtHand {
  by: Id;
  name: string;
  remedy: Remedy;
  left: number;
}

/** What the party's healers could give now, the lightest first, and then what hired priests could. */
export function curesAtHand(state: Campaign, hired: boolean): CureAtHand[] {
  const able = partyOf(state).filter((one) => one.role !== 'monster' && !whyCannotCure(one));
  const priests =
    hired && !state.fight ? priestsOf(state).flatMap(({ id }) => priestCasting(state, id) ?? []) : [];
  return [...able.map(memberCasting), ...priests].flatMap((caster) =>
    LISTED_CURES.toReversed().flatMap((cure) => {
      const { roller, left } = caster;
      return left[cure] > 0
        ? { by: roller.who, name: roller.name, remedy: remedyOf(caster, cure), left: left[cure] }
        : [];
    }),
  );
}
