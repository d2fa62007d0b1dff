import Bed from '@lucide/svelte/icons/bed';
import DoorOpen from '@lucide/svelte/icons/door-open';
import Footprints from '@lucide/svelte/icons/footprints';
import Ghost from '@lucide/svelte/icons/ghost';
import Heart from '@lucide/svelte/icons/heart';
import Hourglass from '@lucide/svelte/icons/hourglass';
import ShieldCheck from '@lucide/svelte/icons/shield-check';
import Skull from '@lucide/svelte/icons/skull';
import Star from '@lucide/svelte/icons/star';
import Stethoscope from '@lucide/svelte/icons/stethoscope';
import Sunrise from '@lucide/svelte/icons/sunrise';
import Swords from '@lucide/svelte/icons/swords';
import UtensilsCrossed from '@lucide/svelte/icons/utensils-crossed';
import { MILESTONES } from '@vigil/rules/forecast/recovery';
import type { Tone } from '@vigil/rules/log/line';
import type { DayRecord } from '@vigil/rules/recovery/day';
import { ACTIVITY_NAMES } from '@vigil/rules/recovery/plan';
import type { Component } from 'svelte';

export const MARKS = {
  active: { icon: Swords, name: ACTIVITY_NAMES.active, tone: 'plain' },
  rest: { icon: Footprints, name: ACTIVITY_NAMES.rest, tone: 'quiet' },
  bed: { icon: Bed, name: ACTIVITY_NAMES.bed, tone: 'plain' },
  unfed: { icon: UtensilsCrossed, name: 'Unfed', tone: 'warning' },
  physician: { icon: Stethoscope, name: 'Physician', tone: 'mending' },
  woke: { icon: Sunrise, name: MILESTONES.woke, tone: 'mending' },
  weaknessEnded: { icon: ShieldCheck, name: MILESTONES.weaknessEnded, tone: 'mending' },
  weeklyBonus: { icon: Star, name: MILESTONES.weeklyBonus, tone: 'mending' },
  leftBed: { icon: DoorOpen, name: MILESTONES.leftBed, tone: 'mending' },
  fullyHealed: { icon: Heart, name: MILESTONES.fullyHealed, tone: 'mending' },
  died: { icon: Skull, name: MILESTONES.died, tone: 'blood' },
  lastToRaise: { icon: Hourglass, name: 'last day to raise', tone: 'warning' },
  soul: { icon: Ghost, name: 'the soul’s day', tone: 'warning' },
} satisfies Record<string, { icon: Component; name: string; tone: Tone }>;

export type MarkId = keyof typeof MARKS;

/** His day as marks: what he does, and then hunger or else a physician. */
export function careMarks({ dead, activity, fed, physician }: DayRecord): MarkId[] {
  return dead ? [] : !fed ? [activity, 'unfed'] : physician ? [activity, 'physician'] : [activity];
}
