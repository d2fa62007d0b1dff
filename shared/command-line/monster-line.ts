import { LIMITS } from '../base/limits';
import { capitalised } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { Command } from '../commands/commands';
import { highestOf } from '../dice/expression';
import { bareMonster } from '../model/creature';
import type { Monster } from '../model/fight-schema';
import { HIT_DICE_HELP, parseHitDice } from '../model/hit-dice';
import { parsePoints } from '../model/printed-damage';
import { closest, singularsOf, theOnly } from './names';
import type { Context } from './verb';

export const MONSTERS = /^(\d+|\d*d\d+(?:[+-]\d+)?|\d+-\d+) ?[x×] ?(.*)$/i;

const FLAGS = /^(.*?)((?: (?:hidden|ally|joins?))*)$/i;
/** `cultist 9`, `cultist hp 9`, `cultist 2+1` or `cultist 3 hd`. */
const NAME_AND_FIGURE = /^(.+?) (?:hp ?)?(\d[\d+\-/d]*) ?(hp|hd)?$/i;

const QUOTED = /^["“](.+)["”]$/;

const nameOf = ({ name }: Monster): string => name;

/** With its own figure, a whole word that fits several, such as "horse", is none of them. Nor is a name in quotes. */
function inBestiary(typed: string, bestiary: Monster[], hasFigure: boolean): Monster | undefined {
  if (QUOTED.test(typed)) return undefined;
  for (const name of [typed, ...singularsOf(typed)]) {
    const fits = closest(name, bestiary, nameOf);
    const isWord = (monster: Monster): boolean =>
      monster.name.toLowerCase().split(' ').includes(name.toLowerCase());
    if (hasFigure && fits.length > 1 && fits.every(isWord)) return undefined;
    if (fits.length > 0) return theOnly(name, bestiary, nameOf);
  }
  return undefined;
}

/** A figure after the name gives the monster's own hit points, unless it is part of a name in the bestiary. */
function nameAndHitDice(typed: string, bestiary: Monster[]): { name: string; hitDice: string | null } {
  const [, name, figure, unit] = NAME_AND_FIGURE.exec(typed) ?? [];
  if (!name || !figure || closest(typed, bestiary, nameOf).length > 0) return { name: typed, hitDice: null };
  const isHitDice = unit ? unit.toLowerCase() === 'hd' : /[+/d]/i.test(figure);
  const hitDice = isHitDice ? figure : `${figure} hp`;
  return parseHitDice(hitDice) ? { name, hitDice } : refuse(HIT_DICE_HELP);
}

/** What follows the `6x` of `6x gob hidden`. */
export function monstersTyped(number: string, typed: string, { state, newId }: Context): Command {
  const [, described = '', flags = ''] = FLAGS.exec(typed) ?? [];
  const many = parsePoints(number.toLowerCase());
  const count = many ? highestOf(many) : Number(number) || 0;
  if (count < 1 || !described) refuse('Give a number and a monster, such as “6x goblin”.');
  const bestiary = Object.values(state.bestiary);
  const { name, hitDice } = nameAndHitDice(described, bestiary);
  const known = inBestiary(name, bestiary, !!hitDice);
  if (!known && !hitDice)
    refuse(
      `The bestiary has no “${name}”. Add its hit points to make one on the spot: “${number}x ${name} 12”.`,
    );
  // An ogre with 30 hp still saves as an ogre.
  const [, points] = (known && count <= LIMITS.combatants && /^(\d+) hp$/.exec(hitDice ?? '')) || [];
  const hp = points ? Array<number>(count).fill(Number(points)) : [];
  const monster = {
    ...(known ?? bareMonster(capitalised(name.replace(QUOTED, '$1')), '')),
    ...(hitDice && !points && { hitDice }),
  };
  const side = /ally/i.test(flags) ? 'party' : 'foes';
  return {
    type: /join/i.test(flags) ? 'joinParty' : 'addMonsters',
    troops: [
      {
        id: newId,
        monster,
        count,
        ...(many?.dice.length && { appearing: many }),
        hp,
        side,
        hidden: /hidden/i.test(flags),
      },
    ],
  };
}
