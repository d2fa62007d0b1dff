import type { Creature } from '../../model/creature-schema';
import { modifierOn, scoreOf } from './scores';

/** The highest score of the band, and its two adjustments. */
type Band = readonly [upTo: number, first: number, second: number];

// Player's Handbook, Tables 1 and 2.
// prettier-ignore
const STRENGTH: Band[] = [
  [1, -5, -4], [2, -3, -2], [3, -3, -1], [5, -2, -1], [7, -1, 0], [15, 0, 0], [16, 0, 1], [17, 1, 1],
  [18, 1, 2], [19, 3, 7], [20, 3, 8], [21, 4, 9], [22, 4, 10], [23, 5, 11], [24, 6, 12], [25, 7, 14],
];
// prettier-ignore
const EXCEPTIONAL: Band[] = [[50, 1, 3], [75, 2, 3], [90, 2, 4], [99, 2, 5], [100, 3, 6]];
// prettier-ignore
const DEXTERITY: Band[] = [
  [1, -6, 5], [2, -4, 5], [3, -3, 4], [4, -2, 3], [5, -1, 2], [6, 0, 1], [14, 0, 0], [15, 0, -1],
  [16, 1, -2], [17, 2, -3], [18, 2, -4], [20, 3, -4], [23, 4, -5], [25, 5, -6],
];

export interface Adjustment {
  name: 'To hit' | 'Damage' | 'Reaction and missiles' | 'AC';
  permanent: number;
  now: number;
}

function bandOf(bands: Band[], score: number): Band {
  return bands.find(([upTo]) => score <= upTo) ?? [score, 0, 0];
}

/** What Strength and Dexterity give, on the permanent scores and on those in force. */
export function adjustmentsOf(creature: Creature): Adjustment[] {
  const { str, dex, strPercentile } = creature;
  const strength = (score: number): Band =>
    score === 18 && strPercentile !== null ? bandOf(EXCEPTIONAL, strPercentile) : bandOf(STRENGTH, score);
  const pair = (names: [Adjustment['name'], Adjustment['name']], was: Band, is: Band): Adjustment[] => [
    { name: names[0], permanent: was[1], now: is[1] },
    { name: names[1], permanent: was[2], now: is[2] },
  ];
  const [strNow, dexNow] = [scoreOf(creature, 'str'), scoreOf(creature, 'dex')];
  return [
    ...(str && strNow ? pair(['To hit', 'Damage'], strength(str), strength(strNow)) : []),
    ...(dex && dexNow
      ? pair(['Reaction and missiles', 'AC'], bandOf(DEXTERITY, dex), bandOf(DEXTERITY, dexNow))
      : []),
  ];
}

/** The sheet's AC, with his conditions and whatever Dexterity he has lost for now. */
export function armourClassOf(creature: Creature): number | null {
  if (creature.ac === null || creature.conditions.length === 0) return creature.ac;
  const dexterity = adjustmentsOf(creature).find(({ name }) => name === 'AC');
  return creature.ac + modifierOn(creature, 'ac') + (dexterity ? dexterity.now - dexterity.permanent : 0);
}
