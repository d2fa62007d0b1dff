import type { Creature } from '../../model/creature-schema';
import type { Play } from '../../model/play';
import { runEffects } from '../conditions/effects';
import { isBleeding, rulesFor } from '../near-death/status';

export function endRoundOf(creature: Creature, play: Play): void {
  if (creature.effects.length > 0) runEffects(creature, play);
  if (isBleeding(creature, play.rules)) rulesFor(creature, play.rules).bleed?.(creature, play);
  creature.freshWound = false;
}
