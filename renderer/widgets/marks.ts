import { MILESTONES } from '@vigil/rules/forecast/milestones';
import { ACTIVITY_NAMES, UNFED_MEANS, type DayRecord } from '@vigil/rules/model/care';
import type { Tone } from '@vigil/rules/text/line';
import glyphs from 'lucide-static/font/codepoints.json';

export const MARKS = {
  active: { glyph: glyphs.swords, name: ACTIVITY_NAMES.active, tone: 'plain' },
  rest: { glyph: glyphs.footprints, name: ACTIVITY_NAMES.rest, tone: 'quiet' },
  bed: { glyph: glyphs.bed, name: ACTIVITY_NAMES.bed, tone: 'plain' },
  unfed: { glyph: glyphs['wheat-off'], name: `Unfed (${UNFED_MEANS})`, tone: 'warning' },
  physician: { glyph: glyphs.stethoscope, name: 'Physician', tone: 'mending' },
  tends: { glyph: glyphs['hand-heart'], name: 'Tends the others', tone: 'mending' },
  cured: { glyph: glyphs.sparkles, name: 'Given cures', tone: 'mending' },
  pursuit: { glyph: glyphs['book-open'], name: 'Training or another activity', tone: 'plain' },
  lodged: { glyph: glyphs.house, name: 'Lodging in town', tone: 'quiet' },
  woke: { glyph: glyphs.sunrise, name: MILESTONES.woke, tone: 'mending' },
  weaknessEnded: { glyph: glyphs['shield-check'], name: MILESTONES.weaknessEnded, tone: 'mending' },
  weeklyBonus: { glyph: glyphs.star, name: MILESTONES.weeklyBonus, tone: 'mending' },
  leftBed: { glyph: glyphs['door-open'], name: MILESTONES.leftBed, tone: 'mending' },
  fullyHealed: { glyph: glyphs.heart, name: MILESTONES.fullyHealed, tone: 'mending' },
  tookHold: { glyph: glyphs.biohazard, name: MILESTONES.tookHold, tone: 'warning' },
  effectEnded: { glyph: glyphs.leaf, name: MILESTONES.effectEnded, tone: 'mending' },
  pursuitEnded: { glyph: glyphs['graduation-cap'], name: MILESTONES.pursuitEnded, tone: 'mending' },
  deadline: { glyph: glyphs.flag, name: 'a deadline', tone: 'warning' },
  died: { glyph: glyphs.skull, name: MILESTONES.died, tone: 'blood' },
  lastToRaise: { glyph: glyphs.hourglass, name: 'last day to raise', tone: 'warning' },
  soul: { glyph: glyphs.ghost, name: 'the soul’s day', tone: 'warning' },
} satisfies Record<string, { glyph: number; name: string; tone: Tone }>;

export type MarkId = keyof typeof MARKS;

/** His day as marks: what he does, and then hunger or else what is done for him. */
export function careMarks({
  dead,
  activity,
  fed,
  physician,
  tends,
  pursuit,
  cures,
  lodged,
}: DayRecord): MarkId[] {
  const doing = tends ? 'tends' : pursuit ? 'pursuit' : lodged && activity === 'rest' ? 'lodged' : activity;
  return dead
    ? []
    : !fed
      ? [doing, 'unfed']
      : cures
        ? [doing, 'cured']
        : physician
          ? [doing, 'physician']
          : [doing];
}
