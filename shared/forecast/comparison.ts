import { newCreature } from '../model/creature';
import { RULE_SET_IDS, type RuleSetId } from '../model/options';
import { dawnOf } from '../model/time';
import { harm } from '../rules/near-death/harm';
import { defaultOptions, RULE_SETS } from '../rules/near-death/rule-sets';
import { fates, oddsByRound } from './odds';
import { cureOutlook } from './outlook';

export const COMPARED_ROUNDS = [0, 1, 3, 5, 10];

export interface Comparison {
  rules: RuleSetId;
  diesAt: number;
  /** Unaided, after each of `COMPARED_ROUNDS`. */
  alive: number[];
  conLost: number;
  /** The chance that he lives through the blow and an immediate cure light wounds wakes him. */
  woken: number;
}

/** One cut that leaves a character this deep, under each rule set with its default options. */
export function compareRuleSets(con: number, depth: number): Comparison[] {
  const victim = newCreature('any-one', { name: 'Anyone', group: 'warrior', level: 1, maxHp: 20, con });
  return RULE_SET_IDS.map((rules) => {
    const setting = { rules, options: defaultOptions(rules), day: 1, minute: dawnOf(1) };
    const struck = fates(setting, victim, (copy, play) => harm(copy, copy.hp + depth, 'cut', play));
    const onward = struck.map(({ chance, result }) => ({
      chance,
      ...result,
      odds: oddsByRound(setting, result.creature, 10),
    }));
    const expected = (round: number, of: 'alive' | 'conLost'): number =>
      onward.reduce((sum, { chance, odds }) => sum + chance * (odds[round]?.[of] ?? 0), 0);
    return {
      rules,
      diesAt: RULE_SETS[rules].diesAt(victim),
      alive: COMPARED_ROUNDS.map((round) => expected(round, 'alive')),
      conLost: expected(10, 'conLost'),
      woken: onward.reduce(
        (sum, { chance, creature }) =>
          sum + chance * (cureOutlook(setting, creature, { cure: 'light' })?.wakes ?? 0),
        0,
      ),
    };
  });
}
