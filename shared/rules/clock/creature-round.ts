import type { Creature } from '../../model/creature-schema';
import type { Play } from '../../model/play';
import { nextDueOfConditions, runConditions } from '../conditions/course';
import { nextRegeneration, regenerateByCon } from '../conditions/regeneration';
import { bleed, takeGo } from '../near-death/dying';
import { isBleeding } from '../near-death/status';

export function endRoundOf(creature: Creature, play: Play): void {
  takeGo(creature, play);
  if (!creature.death && creature.conditions.length > 0) runConditions(creature, play);
  if (!creature.death) regenerateByCon(creature, play);
  if (creature.hadGo) creature.hadGo = null;
  else if (isBleeding(creature, play.rules)) bleed(creature, play);
  creature.freshWound = false;
}

/** The first minute after the present one whose end can change him. Until then the clock passes him by. */
export function nextDue(
  creature: Creature,
  { rules, options, minute }: Pick<Play, 'rules' | 'options' | 'minute'>,
): number {
  if (creature.death) return Infinity;
  if (creature.freshWound || creature.hadGo || isBleeding(creature, rules)) return minute + 1;
  return Math.max(
    minute + 1,
    Math.min(nextDueOfConditions(creature, minute), nextRegeneration(creature, options, minute)),
  );
}
