import { LIMITS } from '../../base/limits';
import { barring } from '../../model/conditions';
import { depthOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { Gain } from '../../model/events';
import { tell, type Play } from '../../model/play';
import { rollLastingHarm } from './lasting-harm';
import { rulesFor, takeStock } from './status';
import { fire, inside } from './steps';
import { traitsOf } from './traits';

export function endEpisode(creature: Creature): void {
  if (creature.episode && creature.brushes.length < LIMITS.brushes)
    creature.brushes = [...creature.brushes, { ...creature.episode, died: null }];
  creature.episode = null;
}

/** How many of the points that he lacks can come back with no aid. */
export function regenerable(creature: Creature, leavesBurns: boolean): number {
  const lacking = creature.maxHp - creature.hp - (leavesBurns ? creature.burns : 0);
  return lacking > 0 && !barring(creature, 'healing') ? lacking : 0;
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
  by: 'aid' | 'heal' | 'regeneration' = 'aid',
): void {
  const [from, { kind, state }] = [creature.hp, creature.fallen];
  const { brush } = rulesFor(creature, play.rules);
  // He may have fallen under rules that did not count it.
  if (brush && from <= brush.from)
    creature.episode ??= { day: play.day, depth: depthOf(creature), conLost: 0 };
  // One who cannot heal can still be brought up to 0.
  creature.hp = Math.min(barring(creature, 'healing') ? Math.max(0, from) : creature.maxHp, from + points);
  if (creature.burns > 0 && by !== 'regeneration')
    creature.burns = Math.max(0, creature.burns - (creature.hp - from));
  told({ from, hp: creature.hp });
  if (from <= 0 && creature.hp > 0)
    tell(play, creature, 'woke', state || traitsOf(play.rules).coma ? { perhaps: true } : {});

  takeStock(creature, play.rules);
  const { episode } = creature;
  if (!episode || creature.hp < (brush?.until ?? 1)) return;
  endEpisode(creature);
  if (play.within?.includes('back')) return;
  const within = inside('back', play);
  fire('back', creature, within, { deepest: episode.depth, byHeal: by === 'heal', kind });
  rollLastingHarm(creature, within, episode.depth, kind);
}
