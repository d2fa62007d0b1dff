import { tell, type Play } from '../campaign/play';
import { systemShock } from '../character/constitution';
import type { Creature } from '../character/schema';
import { scoreOf } from '../character/scores';
import { check } from '../dice/dice';

export function passesSystemShock(creature: Creature, penalty: number, play: Play): boolean {
  const base = systemShock(scoreOf(creature, 'con'));
  const result = check(play.dice, creature, 'systemShock', base - penalty);
  tell(play, creature, 'shockRolled', { ...result, base, penalty });
  return result.passed;
}
