import type { Condition, ConditionTerms } from './condition-schema';
import type { Creature } from './creature-schema';

export const CONDITION_KINDS = [
  'effect',
  'poison',
  'disease',
  'paralysis',
  'ring',
  'light',
  'weakness',
  'raising',
  'countdown',
] as const;
export type ConditionKind = (typeof CONDITION_KINDS)[number];

/** `rising` makes him helpless, `fighting` covers spells too, `cures` spares heal, and `healing` spares nothing. */
export const BARS = ['acting', 'rising', 'fighting', 'cures', 'healing'] as const;
export type Bar = (typeof BARS)[number];

/** The prices are the Dungeon Master's Guide's. `usualLevel` is the lowest at which a priest casts it. */
export const REMEDIES = {
  'slow-poison': { name: 'Slow poison', usualLevel: 3, price: 50 },
  'neutralize-poison': { name: 'Neutralize poison', usualLevel: 7, price: 100 },
  'cure-disease': { name: 'Cure disease', usualLevel: 5, price: 500 },
  restoration: { name: 'Restoration', usualLevel: 14, price: 0 },
} as const;
export type RemedySpell = keyof typeof REMEDIES;
export const REMEDY_SPELLS = Object.keys(REMEDIES) as RemedySpell[];

export const ENDERS = ['cure', 'heal', 'neutralize-poison', 'cure-disease', 'restoration'] as const;
export type Ender = (typeof ENDERS)[number];

type Afflicted = Pick<Creature, 'conditions'>;

/** The first condition at work on him that bars this. */
export function barring({ conditions }: Afflicted, bar: Bar): Condition | undefined {
  for (const condition of conditions)
    if (condition.bars?.includes(bar) && !condition.waiting) return condition;
  return undefined;
}

export function conditionsAtWork({ conditions }: Afflicted): Condition[] {
  return conditions.filter(({ waiting }) => !waiting);
}

export function weaknessesOf({ conditions }: Afflicted): Condition[] {
  return conditions.filter(({ kind }) => kind === 'weakness');
}

export function bedDaysOwed({ conditions }: Afflicted): number {
  return conditions.find(({ kind }) => kind === 'raising')?.days?.left ?? 0;
}

export function owedInBed(days: number): Condition {
  return { name: 'Helpless', kind: 'raising', bars: ['rising'], days: { left: days, spent: 'bed' } };
}

/** Something that he must be rid of to be fit. */
export function isAilment({ kind, every, outcome, bars, eases, days }: ConditionTerms): boolean {
  if (kind === 'effect')
    return !!(bars ?? outcome ?? eases ?? days ?? every?.toll.damage ?? every?.toll.loses);
  return kind !== 'ring' && kind !== 'light';
}

/** Its onset is still running, so the players do not know of it. */
export function hasYetToShow({ waiting, whenHurt }: Pick<Condition, 'waiting' | 'whenHurt'>): boolean {
  return !!waiting && !whenHurt;
}

export function regenerates({ conditions }: Afflicted): boolean {
  return conditions.some(({ every }) => every?.toll.heals);
}

export function sameName(a: Pick<Condition, 'name'>, b: Pick<Condition, 'name'>): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase();
}
