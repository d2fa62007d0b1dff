import type { Die } from '../dice/dice';
import type { Campaign } from '../model/campaign-schema';
import { isDown } from '../model/creature';
import type { Creature } from '../model/creature-schema';
import { partyOf } from '../model/roster';
import { endRoundOf } from '../rules/clock/creature-round';
import { turnsToRegenerate } from '../rules/conditions/regeneration';
import { deathPointOf, isBleeding, rulesFor } from '../rules/near-death/status';
import { rulesOf } from '../rules/rule-sets/built-in';
import { fates, oddsByRound, type RoundOdds, type Setting } from './odds';

const ROUNDS_SHOWN = 20;

export interface Peril {
  creature: Creature;
  bleeding: boolean;
  diesAt: number;
  odds: RoundOdds[];
  /** The round at whose end he is certain to be dead, if there is one in sight. */
  lastRound: number | null;
  /** Where the end of this round leaves his hit points, unless dice decide that, and the checks that it can call for, in order. */
  next: { hp: number | null; checks: Die[]; graced: boolean };
}

function perilOf(setting: Setting, creature: Creature): Peril {
  const rules = rulesFor(creature, rulesOf(setting));
  const odds = oddsByRound(setting, creature, 30);
  const lastRound = odds.findIndex(({ alive }) => alive === 0);
  let checks: Die[] = [];
  const outcomes = fates(setting, creature, (copy, play) => {
    const asked: Die[] = [];
    endRoundOf(copy, {
      ...play,
      minute: play.minute + 1,
      dice: (die) => (die.target !== undefined && asked.push(die), play.dice(die)),
    });
    if (asked.length > checks.length) checks = asked;
  });
  const hps = new Set(outcomes.flatMap(({ result }) => (result.creature.death ? [] : result.creature.hp)));
  return {
    creature,
    bleeding: isBleeding(creature, rules),
    diesAt: deathPointOf(creature, rules),
    odds: odds.slice(0, ROUNDS_SHOWN + 1),
    lastRound: lastRound < 0 ? null : lastRound,
    next: {
      hp: hps.size > 1 ? null : ([...hps][0] ?? outcomes[0]?.result.creature.hp ?? creature.hp),
      checks,
      graced: outcomes.every(({ result }) => result.events.some(({ type }) => type === 'graced')),
    },
  };
}

const known = new WeakMap<Creature, Pick<Setting, 'rules' | 'options' | 'minute'> & { peril: Peril }>();

/** Everyone at 0 or below: first whoever is likeliest to die soonest, then whoever is nearest his death point. */
export function triage(state: Campaign): Peril[] {
  const { rules, options } = state;
  const perils = partyOf(state)
    .filter(isDown)
    .map((creature) => {
      const seen = known.get(creature);
      const timed = creature.conditions.length > 0 || turnsToRegenerate(creature, options) !== null;
      const minute = timed ? state.minute : 0;
      const same = seen?.rules === rules && seen.options === options && seen.minute === minute;
      const peril = same ? seen.peril : perilOf(state, creature);
      known.set(creature, { rules, options, minute, peril });
      return peril;
    });
  return perils.sort((a, b) => {
    const gaps = a.odds.map(({ alive }, round) => alive - (b.odds[round]?.alive ?? 0));
    return (
      gaps.find((gap) => Math.abs(gap) > 1e-12) ??
      (a.creature.hp - a.diesAt - (b.creature.hp - b.diesAt) || a.creature.hp - b.creature.hp)
    );
  });
}
