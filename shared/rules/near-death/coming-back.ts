import type { Creature } from '../../model/creature-schema';
import type { Gain } from '../../model/events';
import { tell, type Play } from '../../model/play';
import { rulesFor } from './status';

export function endEpisode(creature: Creature): void {
  if (creature.episode) creature.brushes.push({ ...creature.episode, died: null });
  creature.episode = null;
}

/**
 * Every gain of hit points goes through here, so that waking and its price follow whatever the source.
 * `told` logs the gain itself, before those consequences.
 */
export function regain(
  creature: Creature,
  points: number,
  play: Play,
  told: (gain: Gain) => void,
  byHeal = false,
): void {
  const from = creature.hp;
  creature.hp = Math.min(creature.maxHp, from + points);
  told({ from, hp: creature.hp });
  if (from <= 0 && creature.hp > 0) tell(play, creature, 'woke', {});

  const rules = rulesFor(creature, play.rules);
  const { episode } = creature;
  if (!episode || creature.hp < (rules.episode?.until ?? 1)) return;
  endEpisode(creature);
  rules.comeBack?.(creature, episode, play, byHeal);
}
