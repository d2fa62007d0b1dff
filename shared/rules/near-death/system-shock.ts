import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { check } from '../../model/rolls';
import { systemShock } from '../character/constitution';
import { scoreOf } from '../character/scores';

export function passesSystemShock(creature: Creature, penalty: number, play: Play): boolean {
  const base = systemShock(scoreOf(creature, 'con'));
  const result = check(play.dice, creature, 'systemShock', base - penalty);
  tell(play, creature, 'shockRolled', { ...result, base, penalty });
  return result.passed;
}
