import type { Id } from '../base/fields';
import type { Creature, NewSheet } from './creature-schema';
import type { Hindrance } from './hindrances';

export function newCreature(id: Id, sheet: NewSheet): Creature {
  return {
    id,
    player: '',
    role: 'pc',
    className: '',
    hp: sheet.maxHp,
    tempHp: 0,
    ac: null,
    str: null,
    strPercentile: null,
    dex: null,
    int: null,
    wis: null,
    cha: null,
    healingSlots: 0,
    notes: '',
    nearDeath: sheet.role !== 'monster',
    away: false,
    hidden: false,
    retired: false,
    woundsOpen: false,
    spellsLost: false,
    weaknesses: [],
    injuries: [],
    originalCon: sheet.con,
    conLostToShock: 0,
    scarRolled: false,
    lossRolled: false,
    bedDaysOwed: 0,
    bedStreak: 0,
    bedDays: 0,
    death: null,
    freshWound: false,
    episode: null,
    brushes: [],
    effects: [],
    plan: [],
    foughtOn: null,
    usualAction: null,
    monster: null,
    soul: null,
    pastSouls: [],
    ...sheet,
  };
}

/** A copy that rounds and days may change freely: it shares only what they replace or leave alone. */
export function scratchCopy(creature: Creature): Creature {
  return {
    ...creature,
    weaknesses: creature.weaknesses.map((weakness) => ({ ...weakness })),
    effects: creature.effects.map((effect) => ({ ...effect })),
    episode: creature.episode && { ...creature.episode },
    injuries: [...creature.injuries],
    brushes: [...creature.brushes],
  };
}

/** As they are shown. One who is slain outright keeps his points, in case the GM takes the death back. */
export function hpOf({ hp, death }: Pick<Creature, 'hp' | 'death'>): number {
  return death ? Math.min(hp, 0) : hp;
}

export function depthOf(creature: Creature): number {
  return Math.max(0, -creature.hp);
}

export function isUp(creature: Creature): boolean {
  return creature.death === null && creature.hp > 0;
}

export function isDown(creature: Creature): boolean {
  return creature.death === null && creature.hp <= 0;
}

/** Why he cannot act, or null if he can. */
export function incapacityOf(creature: Creature): Hindrance | null {
  if (creature.death) return 'dead';
  if (creature.hp <= 0) return 'unconscious';
  if (creature.bedDaysOwed > 0) return 'helpless';
  if (creature.effects.some((effect) => effect.holds)) return 'held';
  return null;
}

export function isFit(creature: Creature): boolean {
  const { death, hp, maxHp, weaknesses, bedDaysOwed } = creature;
  return death === null && hp === maxHp && weaknesses.length === 0 && bedDaysOwed === 0;
}
