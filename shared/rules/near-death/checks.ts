import { ABILITY_NAMES } from '../../model/abilities';
import type { Creature } from '../../model/creature-schema';
import { figureWords } from '../../model/figures';
import { tell, type Play } from '../../model/play';
import { check, rollerOf } from '../../model/rolls';
import type { Step } from '../../model/rule-set';
import { systemShock } from '../character/constitution';
import { rollFigure, type Moment } from '../character/quantities';
import { saves } from '../character/saves';
import { scoreOf } from '../character/scores';

type RollStep = Extract<Step, { do: 'roll' }>;

/** Makes the roll of a step. For a plain die, passing is coming up at or under its figure. */
export function passes(
  creature: Creature,
  { roll, passed: then }: RollStep,
  play: Play,
  moment: Moment,
): boolean {
  const figure = rollFigure(
    creature,
    roll.of === 'die' ? roll.target : roll.modifier,
    { reason: 'figure' },
    play,
    moment,
  ).total;
  if (roll.of === 'save')
    return saves(
      creature,
      roll.against,
      play.rules.name,
      play,
      [{ label: `(${figureWords(roll.modifier)})`, value: figure }],
      roll.naturals,
    );
  if (roll.of === 'shock') {
    const base = systemShock(scoreOf(creature, 'con'));
    const result = check(play.dice, creature, 'systemShock', base + figure);
    tell(play, creature, 'shockRolled', { ...result, base, penalty: 0 - figure });
    return result.passed;
  }
  if (roll.of === 'score') {
    const [{ ability }, score] = [roll, scoreOf(creature, roll.ability) ?? 10];
    const target = Math.min(19, score + figure);
    const face = play.dice({
      ...rollerOf(creature),
      reason: 'score',
      sides: 20,
      target,
      about: ABILITY_NAMES[ability],
    });
    tell(play, creature, 'scoreChecked', {
      face,
      target,
      passed: face <= target,
      ability,
      score,
      modifier: figure,
    });
    return face <= target;
  }
  const [next] = then;
  const forShock = next?.do === 'roll' && next.roll.of === 'shock' && roll.sides === 100;
  const result = check(play.dice, creature, forShock ? 'shockRisk' : 'fate', figure, roll.sides);
  if (forShock) tell(play, creature, 'riskRolled', result);
  else tell(play, creature, 'fateRolled', { ...result, sides: roll.sides, figure: roll.target });
  return result.passed;
}

/** What he is said to die of, if it goes badly. */
export function causeAfter({ roll }: RollStep): string | null {
  return roll.of === 'shock' ? 'shock' : null;
}
