import type { Creature } from '../../model/creature-schema';
import type { Options } from '../../model/options';
import type { Play } from '../../model/play';
import { dawnOf, MINUTES_IN } from '../../model/time';
import { regenerable } from '../near-death/coming-back';
import { regenerate } from './tolls';

/** The turns between the points that his Con gives back, or null if it gives none. Player's Handbook, Table 3. */
export function turnsToRegenerate({ con }: Creature, { conRegeneration }: Options): number | null {
  return conRegeneration && con >= 20 ? 26 - con : null;
}

/** It comes when the minutes since dawn are a multiple of his interval, so the count starts again each day. */
export function nextRegeneration(creature: Creature, options: Options, now: number): number {
  const turns = turnsToRegenerate(creature, options);
  if (!turns || regenerable(creature, true) === 0) return Infinity;
  const [period, dawn] = [turns * MINUTES_IN.turn, dawnOf(Math.floor(now / MINUTES_IN.day))];
  const next = (Math.floor((now - dawn) / period) + 1) * period;
  return dawn + (next <= MINUTES_IN.day ? next : MINUTES_IN.day + period);
}

export function regenerateByCon(creature: Creature, play: Play): void {
  if (nextRegeneration(creature, play.options, play.minute - 1) === play.minute)
    regenerate(creature, 1, 'Constitution', true, play);
}
