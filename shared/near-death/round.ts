import type { Play } from '../campaign/play';
import type { Creature } from '../character/schema';
import { runEffects } from '../combat/effects';
import { isBleeding, rulesFor } from './status';

export function endRoundOf(creature: Creature, play: Play): void {
  if (creature.effects.length > 0) runEffects(creature, play);
  if (isBleeding(creature, play.rules)) rulesFor(creature, play.rules).bleed?.(creature, play);
  creature.freshWound = false;
}
