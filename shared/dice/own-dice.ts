import seedrandom from 'seedrandom';
import { usualAnswer, type Dice } from './dice';

/** Dice for the nth play of a forecast. They owe nothing to the campaign's seed, and are the same at every look. */
export function ownDice(play: number): Dice {
  const random = seedrandom.alea(`forecast ${play}`);
  return (die) => usualAnswer(die) ?? 1 + Math.floor(random() * die.sides);
}
