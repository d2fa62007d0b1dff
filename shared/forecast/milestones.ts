import type { Id } from '../base/fields';
import type { GameEvent } from '../model/events';

export const MILESTONES = {
  woke: 'wakes',
  weaknessEnded: 'weakness ends',
  weeklyBonus: 'weekly bonus',
  leftBed: 'free to leave bed',
  fullyHealed: 'full health',
  tookHold: 'an ailment takes hold',
  effectEnded: 'an ailment passes',
  pursuitEnded: 'an activity is finished',
  died: 'dies',
} as const;
export type Milestone = keyof typeof MILESTONES;

export function isMilestone(event: GameEvent): event is GameEvent & { type: Milestone; who: Id } {
  if (event.type === 'effectEnded' || event.type === 'tookHold')
    return event.kind === 'disease' || event.kind === 'poison';
  return event.type in MILESTONES;
}
