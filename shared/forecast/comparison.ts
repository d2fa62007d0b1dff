import { unlessRefused } from '../base/refusal';
import type { Campaign } from '../model/campaign-schema';
import { isUp, newCreature } from '../model/creature';
import type { Creature } from '../model/creature-schema';
import { RULE_SET_IDS } from '../model/options';
import type { Play } from '../model/play';
import { dawnOf } from '../model/time';
import { harm } from '../rules/near-death/harm';
import { deathPointOf } from '../rules/near-death/status';
import { cure } from '../rules/recovery/aid';
import { defaultOptions, rulesOf } from '../rules/rule-sets/built-in';
import { chanceThat, fates, isSample, oddsByRound } from './odds';

export const COMPARED_ROUNDS = [0, 1, 3, 5, 10, 60];

export interface Comparison {
  name: string;
  diesAt: number;
  /** Unaided, after each of `COMPARED_ROUNDS`. */
  alive: number[];
  /** In the first ten rounds. */
  conLost: number;
  /** The chance that he lives through the blow and an immediate cure light wounds wakes him. */
  woken: number;
  estimated: boolean;
}

export function sampleCharacter(con: number, level = 1): Creature {
  return newCreature('any-one', { name: 'Anyone', group: 'warrior', level, maxHp: 20, con });
}

/** One cut that leaves him this deep, from full health, under each of these rule sets with its usual options. */
export function compareRuleSets(
  character: Creature,
  depth: number,
  ruleSets: Campaign['rules'][] = [...RULE_SET_IDS],
): Comparison[] {
  const victim: Creature = {
    ...character,
    hp: character.maxHp,
    tempHp: 0,
    nearDeath: true,
    death: null,
    episode: null,
    fallen: {},
    conditions: [],
  };
  const cut = (copy: Creature, play: Play): void => harm(copy, copy.hp + depth, 'cut', play);
  return ruleSets.map((rules) => {
    const options = { ...defaultOptions(rules), massiveDamage: false, conRegeneration: false };
    const setting = { rules, options, day: 1, minute: dawnOf(1) };
    const odds = oddsByRound(setting, victim, Math.max(...COMPARED_ROUNDS), cut);
    const cured = fates(setting, victim, (copy, play) => {
      cut(copy, play);
      unlessRefused(() => cure(copy, { cure: 'light' }, play));
    });
    return {
      name: rulesOf(setting).name,
      diesAt: deathPointOf(victim, rulesOf(setting)),
      alive: COMPARED_ROUNDS.map((round) => odds[round]?.alive ?? 0),
      conLost: odds[10]?.conLost ?? 0,
      woken: chanceThat(cured, ({ creature }) => isUp(creature)),
      estimated: !!odds[0]?.estimated || isSample(cured),
    };
  });
}

export function* comparing(
  _: Campaign,
  character: Creature,
  depth: number,
  ruleSets: Campaign['rules'][],
): Generator<number, Comparison[]> {
  const compared: Comparison[] = [];
  for (const rules of ruleSets)
    yield compared.push(...compareRuleSets(character, depth, [rules])) / ruleSets.length;
  return compared;
}
