import { depthOf } from './creature';
import type { Brush, Creature } from './creature-schema';

/** Those that he came back from, by healing or by raising. */
export function pastBrushesOf({ brushes }: Creature): Brush[] {
  const last = brushes.at(-1);
  return last && last.died !== null && last.raisedOn === undefined ? brushes.slice(0, -1) : brushes;
}

/** The one that he is dead of, with the day and the cause that his sheet now gives. */
export function fatalBrushOf(creature: Creature): Brush | null {
  const { death, brushes } = creature;
  if (!death) return null;
  const fall = brushes[pastBrushesOf(creature).length] ?? {
    day: death.day,
    depth: depthOf(creature),
    conLost: 0,
  };
  // One who was never below 0 had no fall but his death.
  const day = fall.depth === 0 ? death.day : Math.min(fall.day, death.day);
  return { ...fall, day, died: death.cause, diedOn: death.day };
}

export function brushesOf(creature: Creature): Brush[] {
  const fatal = fatalBrushOf(creature);
  return fatal ? [...pastBrushesOf(creature), fatal] : creature.brushes;
}
