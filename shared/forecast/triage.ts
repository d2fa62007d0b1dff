import type { Play } from '../campaign/play';
import { objection } from '../campaign/refusal';
import { partyOf, rulesOf } from '../campaign/roster';
import type { Campaign } from '../campaign/schema';
import { isDown, isUp } from '../character/creature';
import type { Creature } from '../character/schema';
import { branches, type Branch } from '../dice/branching';
import { rollerOf, type Die } from '../dice/dice';
import { flat, formatExpression, rollExpression, type Expression } from '../dice/expression';
import { endRoundOf } from '../near-death/round';
import { isBleeding, rulesFor } from '../near-death/status';
import { bindWounds, cure, giveSpirits, pointsOf, requireBindable } from '../recovery/aid';
import { endDayOf } from '../recovery/day';
import { USUAL_CARE } from '../recovery/plan';
import type { Remedy } from '../recovery/schema';
import { chanceThat, fates, oddsByRound, type Fate, type RoundOdds, type Setting } from './odds';

export const ROUNDS_SHOWN = 20;

export interface Peril {
  creature: Creature;
  bleeding: boolean;
  diesAt: number;
  odds: RoundOdds[];
  /** The round at whose end he is certain to be dead, if there is one in sight. */
  lastRound: number | null;
  /** Where the end of this round leaves his hit points, and the checks that it can call for, in order. */
  next: { hp: number; checks: Die[] };
}

function perilOf(setting: Setting, creature: Creature): Peril {
  const rules = rulesFor(creature, rulesOf(setting));
  const odds = oddsByRound(setting, creature, 30);
  const lastRound = odds.findIndex(({ alive }) => alive === 0);
  let checks: Die[] = [];
  const [next] = fates(setting, creature, (copy, play) => {
    const asked: Die[] = [];
    endRoundOf(copy, { ...play, dice: (die) => (asked.push(die), play.dice(die)) });
    if (asked.length > checks.length) checks = asked;
  });
  return {
    creature,
    bleeding: isBleeding(creature, rules),
    diesAt: rules.diesAt(creature),
    odds: odds.slice(0, ROUNDS_SHOWN + 1),
    lastRound: lastRound < 0 ? null : lastRound,
    next: { hp: next?.result.creature.hp ?? creature.hp, checks },
  };
}

const known = new WeakMap<Creature, Pick<Setting, 'rules' | 'options'> & { peril: Peril }>();

/** Everyone at 0 or below: first whoever is likeliest to die soonest, then whoever is nearest his death point. */
export function triage(state: Campaign): Peril[] {
  const { rules, options } = state;
  const perils = partyOf(state)
    .filter(isDown)
    .map((creature) => {
      const seen = known.get(creature);
      const peril = seen?.rules === rules && seen.options === options ? seen.peril : perilOf(state, creature);
      known.set(creature, { rules, options, peril });
      return peril;
    });
  return perils.sort((a, b) => {
    const gaps = a.odds.map(({ alive }, round) => alive - (b.odds[round]?.alive ?? 0));
    return gaps.find((gap) => Math.abs(gap) > 1e-12) ?? a.creature.hp - a.diesAt - (b.creature.hp - b.diesAt);
  });
}

export interface AidOutlook {
  wakes: number;
  /** The chance that he is no longer losing ground by the round. */
  steadies: number;
}

function outlookOf(setting: Setting, outcomes: Branch<Fate>[]): AidOutlook {
  return {
    wakes: chanceThat(outcomes, ({ creature }) => isUp(creature)),
    steadies: chanceThat(outcomes, ({ creature }) => !isBleeding(creature, rulesOf(setting))),
  };
}

/** Null where the rules would refuse it. */
function unlessRefused(foresee: () => AidOutlook): AidOutlook | null {
  let outlook = null;
  objection(() => (outlook = foresee()));
  return outlook;
}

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

const totals = new Map<string, Map<number, number>>();

function totalsOf(points: Expression, patient: Creature): Map<number, number> {
  const key = formatExpression(points);
  const chances = totals.get(key) ?? new Map<number, number>();
  if (chances.size === 0) {
    for (const { chance, result } of branches(
      (dice) => rollExpression(dice, points, rollerOf(patient), 'cure').total,
    )) {
      chances.set(result, (chances.get(result) ?? 0) + chance);
    }
    totals.set(key, chances);
  }
  return chances;
}

export function cureOutlook(setting: Setting, patient: Creature, remedy: Remedy): AidOutlook | null {
  const points = pointsOf(remedy);
  const given = (dose: Remedy, weight: number): Branch<Fate>[] =>
    fates(setting, patient, (copy, play) => cure(copy, dose, play)).map((branch) => ({
      ...branch,
      chance: branch.chance * weight,
    }));
  const outcomes = (): Branch<Fate>[] =>
    points
      ? [...totalsOf(points, patient)].flatMap(([total, chance]) =>
          given({ cure: 'other', points: flat(total) }, chance),
        )
      : given(remedy, 1);
  return unlessRefused(() => outlookOf(setting, outcomes()));
}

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

/** With no magic and no physician, the day's end at which he dies even if every roll goes well. Null if he mends. */
export function daysLeftBound(setting: Setting, creature: Creature): number | null {
  if (!rulesFor(creature, rulesOf(setting)).languish || creature.hp >= 0) return null;
  const rest = (copy: Creature, play: Play): void =>
    void endDayOf(copy, { care: USUAL_CARE, physician: null }, play);
  let days = 0;
  for (let alive: Creature | undefined = creature; alive; days++) {
    alive = fates(setting, alive, rest).find(({ result }) => !result.creature.death)?.result.creature;
  }
  return days;
}
