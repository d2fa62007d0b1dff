import { LIMITS } from '../../base/limits';
import { folded } from '../../base/phrases';
import type { Campaign } from '../../model/campaign-schema';
import type { ConditionTerms } from '../../model/condition-schema';
import type { Creature } from '../../model/creature-schema';
import type { Monster } from '../../model/fight-schema';
import { tell, type Play } from '../../model/play';
import type { PrintedAttack } from '../../model/printed-damage';
import { statsOf } from '../character/saves';
import { afflict } from '../conditions/afflicting';
import { AFFLICTIONS, PARALYSIS, POISON_CLASSES, poisonOf } from '../conditions/catalogue';
import { drainLevels } from '../conditions/drain';

/** What a hit brings with it. With neither terms nor levels, it is for the GM to rule on. */
export interface Rider {
  name: string;
  terms?: ConditionTerms;
  levels?: number;
}

type Affliction = keyof typeof AFFLICTIONS;

/** Where a book says only "paralysis", "poison" or "disease", the monster's name says which. */
const BY_NAME: [what: RegExp, monster: RegExp, is: Affliction][] = [
  [/paraly/, /ghoul|lacedon/i, 'ghoul touch'],
  [/paraly/, /ghast/i, 'ghast touch'],
  [/paraly/, /crawler/i, 'crawler touch'],
  [/poison/, /centipede/i, 'centipede bite'],
  [/disease|\brot/, /mummy/i, 'rot'],
  [/disease/, /\brats?\b/i, 'rat bite'],
  [/str\w* drain|drains? str/, /shadow/i, 'shadow touch'],
];

const spelt = (name: string): string => folded(name).replace(/'s\b/g, '');

function termsFor(
  words: string,
  monster: string,
  own: Campaign['ownConditions'],
): ConditionTerms | undefined {
  const [letter] = /(?<=(?:poison|venom)\W+)[a-p](?=$|[),])|(?<=\b(?:type|class) )[a-p]\b/.exec(words) ?? [];
  const poison = POISON_CLASSES.find((one) => one === letter?.toUpperCase());
  const known = Object.keys(AFFLICTIONS).find((word) => word === words) as Affliction | undefined;
  const affliction = known ?? BY_NAME.find(([what, whose]) => what.test(words) && whose.test(monster))?.[2];
  return (
    Object.values(own).find(({ name }) => spelt(name) === words) ??
    (poison && poisonOf(poison)) ??
    (affliction && AFFLICTIONS[affliction]) ??
    (/^paraly/.test(words) ? PARALYSIS : undefined)
  );
}

export function riderOf(printed: string, monster: string, own: Campaign['ownConditions']): Rider {
  const [, said = '', modifier = '0'] =
    /^(.*?)(?: \(?(?:save )?([+-]\d{1,2})\)?)?$/.exec(spelt(printed)) ?? [];
  const found = termsFor(said, monster, own);
  if (found) {
    const save = found.save && { ...found.save, modifier: found.save.modifier + Number(modifier) };
    return { name: found.name, terms: save ? { ...found, save } : found };
  }
  if (!/^drains?(?: \d+)?$|(?:energy|level)[ -]drain|drains? .*levels?\b/.test(said))
    return { name: printed };
  const twice = /\b(?:two|double)\b/.test(said) || /spect(?:re|er)|vampire/i.test(monster);
  const levels = Math.min(9, Number(/\b\d\b/.exec(said)?.[0] ?? (twice ? 2 : 1)));
  return { name: levels === 1 ? 'energy drain' : `energy drain of ${levels} levels`, levels };
}

const CARRIED = /paraly|poison|venom|disease|\brot\b|drain/;
const NOT_BY_A_HIT =
  /immun|resist|no effect|skin|bonus|^\+\d|\bsaves? (?:as|at)|gaze|breath|spit|cloud|gas\b|aura|fear|sight|spell|blood|water|cure/;

/** What its special powers say that its hits carry, where its damage does not say. Poison is in its last attack. */
export function withSpecials(routine: PrintedAttack[], { special = '' }: Monster): PrintedAttack[] {
  if (routine.some(({ carries }) => carries.some((words) => !/^(?:special|see below)$/.test(words))))
    return routine;
  const powers = special
    .toLowerCase()
    .replace(/\b(?:defen[cs]es?|sd|immune to|immunities):.*/s, '')
    .replaceAll('vs.', 'vs')
    .split(/;|\.(?: |$)/)
    // "Immune to sleep, poison" is one clause, and "fear, disease" is two.
    .flatMap((clause) =>
      clause
        .replace(/\b(?:immun\w* to|resists|resistan\w* to|unaffected|not affected).*|.*no effect.*/, '')
        .split(/,(?![^(]*\))| and /),
    )
    .map((power) => power.trim())
    .filter((power) => CARRIED.test(power) && !NOT_BY_A_HIT.test(power));
  if (powers.length === 0) return routine;
  return routine.map((attack, i) => ({
    ...attack,
    carries: powers.filter((power) => i === routine.length - 1 || !/poison|venom/.test(power)),
  }));
}

export function bring(victim: Creature, { name, terms, levels }: Rider, play: Play): void {
  if (terms && victim.conditions.length < LIMITS.conditions) afflict(victim, terms, play);
  else if (levels && !statsOf(victim)) drainLevels(victim, levels, play);
  else tell(play, victim, 'carried', { what: name });
}
