import { depthOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { conditionsInDeath } from '../character/doses';
import { isPastDeathPoint, rulesFor } from './status';

export function die(creature: Creature, cause: string, play: Play): void {
  creature.death = { day: play.day, cause, inBattle: false, final: false };
  creature.bedStreak = 0;
  creature.tempHp = 0;
  creature.conditions = conditionsInDeath(creature.conditions, play.minute);
  if (creature.role !== 'monster') {
    const episode = creature.episode ?? { day: play.day, depth: depthOf(creature), conLost: 0 };
    creature.brushes = [...creature.brushes, { ...episode, died: cause }];
  }
  creature.episode = null;
  tell(play, creature, 'died', { cause, hp: creature.hp, monster: creature.role === 'monster' });
}

/** Marks how deep he has gone, if he is deep enough for it to count. */
export function markDepth(creature: Creature, play: Play): void {
  const { episode } = rulesFor(creature, play.rules);
  if (!episode || creature.hp > episode.from) return;
  const { day = play.day, depth = 0, conLost = 0 } = creature.episode ?? {};
  creature.episode = { day, depth: Math.max(depth, depthOf(creature)), conLost };
  creature.spellsLost = true;
}

/** Follows whatever may have brought him and his death point together. True if he lives. */
export function survives(creature: Creature, cause: string, play: Play): boolean {
  if (isPastDeathPoint(creature, play.rules)) die(creature, cause, play);
  return creature.death === null;
}

/** Loses the round's or the day's point. True if he lost it and lives. */
export function losePoint(creature: Creature, by: 'round' | 'day', play: Play): boolean {
  if (by === 'round' && play.options.graceRound && creature.freshWound) {
    tell(play, creature, 'graced', {});
    return false;
  }
  creature.hp -= 1;
  markDepth(creature, play);
  tell(play, creature, by === 'round' ? 'bled' : 'sank', { hp: creature.hp });
  return survives(creature, by === 'round' ? 'blood loss' : 'untended wounds', play);
}
