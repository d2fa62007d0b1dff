import { diceOf, type Expression } from '../dice/expression';

export interface Cure {
  name: string;
  /** What a GM types for it. */
  word: string;
  /** Null where the GM gives the points, or where all are restored. */
  points: Expression | null;
  /** Its initiative modifier; null lands at the end of the round. */
  speed: number | null;
  form: 'spell' | 'draught' | 'other';
}

// Player's Handbook and Dungeon Master's Guide; cure moderate wounds is from Spells & Magic.
export const CURES = {
  light: { name: 'Cure light wounds', word: 'clw', points: diceOf(1, 8), speed: 5, form: 'spell' },
  moderate: { name: 'Cure moderate wounds', word: 'cmw', points: diceOf(1, 10, 1), speed: 5, form: 'spell' },
  serious: { name: 'Cure serious wounds', word: 'csw', points: diceOf(2, 8, 1), speed: 7, form: 'spell' },
  critical: { name: 'Cure critical wounds', word: 'ccw', points: diceOf(3, 8, 3), speed: 8, form: 'spell' },
  potion: { name: 'Potion of healing', word: 'potion', points: diceOf(2, 4, 2), speed: 4, form: 'draught' },
  extra: {
    name: 'Potion of extra-healing',
    word: 'extra',
    points: diceOf(3, 8, 3),
    speed: 4,
    form: 'draught',
  },
  third: { name: 'A third of extra-healing', word: 'third', points: diceOf(1, 8), speed: 4, form: 'draught' },
  hands: { name: 'Laying on hands', word: 'hands', points: null, speed: 3, form: 'other' },
  heal: { name: 'Heal', word: 'heal', points: null, speed: null, form: 'spell' },
  other: { name: 'Healing', word: 'cure', points: null, speed: 0, form: 'other' },
} satisfies Record<string, Cure>;
export type CureId = keyof typeof CURES;

export const CURE_IDS = Object.keys(CURES) as CureId[];

export const FIXED_CURES = [
  'light',
  'moderate',
  'serious',
  'critical',
  'potion',
  'extra',
  'third',
  'heal',
] as const;

export const RAISING_SPELL_IDS = ['raise-dead', 'resurrection'] as const;
export type RaisingSpell = (typeof RAISING_SPELL_IDS)[number];

/** `usualLevel` is the lowest at which a priest casts it. */
export const RAISING_SPELLS: Record<
  RaisingSpell,
  { name: string; word: string; daysPerLevel: number; usualLevel: number }
> = {
  'raise-dead': { name: 'Raise dead', word: 'raise', daysPerLevel: 1, usualLevel: 9 },
  resurrection: { name: 'Resurrection', word: 'resurrect', daysPerLevel: 3650, usualLevel: 14 },
};
