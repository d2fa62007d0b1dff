import type { Id } from '../base/fields';
import { LIMITS } from '../base/limits';
import type { Condition } from './condition-schema';
import { barring, bedDaysOwed, isAilment, owedInBed, weaknessesOf } from './conditions';
import type { Creature, NewSheet, Sheet, Weakness } from './creature-schema';
import type { Monster } from './fight-schema';
import type { Hindrance } from './hindrances';

/** His conditions, with those that the sheet shows as its own fields set to these. */
export function conditionsWith(
  conditions: Condition[],
  { weaknesses, bedDaysOwed: owed }: Partial<Sheet>,
): Condition[] {
  return [
    ...conditions.filter(
      ({ kind }) => !(weaknesses && kind === 'weakness') && !(owed !== undefined && kind === 'raising'),
    ),
    ...(weaknesses ?? []),
    ...(owed ? [owedInBed(owed)] : []),
  ];
}

/** A beast with no Con of its own dies at 0, as a monster does. */
export const WITHOUT_CON = { con: 10, nearDeath: false } as const;

/** One known by a name and hit points alone. */
export function bareMonster(name: string, hitDice: string): Monster {
  return {
    name,
    hitDice,
    ac: null,
    thac0: null,
    attacks: '',
    damage: '',
    size: null,
    regenerates: 0,
    notes: '',
  };
}

/** His stat line, with what the sheet shows of it set to these. Hit Dice give him one. */
export function statLineWith(
  { name, monster }: Pick<Creature, 'name' | 'monster'>,
  { hitDice, damage }: Partial<Sheet>,
): Creature['monster'] {
  // What was printed for its old Hit Dice no longer holds.
  const { thac0: _, saves: __, xp: ___, ...lasting } = monster ?? {};
  const kept = hitDice === monster?.hitDice ? monster : lasting;
  const line = hitDice
    ? { ...bareMonster(name.slice(0, LIMITS.name - 10), hitDice), number: 1, ...kept, hitDice }
    : monster;
  return line && damage !== undefined ? { ...line, damage } : line;
}

export function sheetOf(creature: Creature): Sheet {
  return {
    ...creature,
    weaknesses: weaknessesOf(creature) as Weakness[],
    bedDaysOwed: bedDaysOwed(creature),
    hitDice: creature.monster?.hitDice,
    damage: creature.monster?.damage,
  };
}

export function newCreature(
  id: Id,
  { weaknesses, bedDaysOwed, hitDice, damage, ...sheet }: NewSheet,
): Creature {
  return {
    id,
    player: '',
    role: 'pc',
    className: '',
    levels: [],
    race: '',
    hp: sheet.maxHp,
    tempHp: 0,
    ac: null,
    str: null,
    strPercentile: null,
    dex: null,
    int: null,
    wis: null,
    cha: null,
    saveBonus: 0,
    healingSlots: 0,
    herbalism: false,
    cures: null,
    cast: {},
    priority: 'usual',
    notes: '',
    nearDeath: sheet.role !== 'monster',
    away: false,
    hidden: false,
    retired: false,
    woundsOpen: false,
    spellsLost: false,
    burns: 0,
    injuries: [],
    originalCon: sheet.con,
    conLostToShock: 0,
    tables: [],
    fallen: {},
    weekGain: 0,
    drankOn: null,
    bedStreak: 0,
    bedDays: 0,
    death: null,
    freshWound: false,
    episode: null,
    brushes: [],
    conditions: conditionsWith([], { weaknesses, bedDaysOwed }),
    drains: [],
    diseasesCured: [],
    plan: [],
    foughtOn: null,
    usualAction: null,
    monster: statLineWith({ name: sheet.name, monster: null }, { hitDice, damage }),
    soul: null,
    pastSouls: [],
    ...sheet,
  };
}

/** A copy that rules may change freely, since they replace his lists and records and never change one in place. */
export function scratchCopy(creature: Creature): Creature {
  return { ...creature };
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
  if (creature.hp <= 0 && creature.fallen.state !== 'acting')
    return creature.fallen.state ? 'down' : 'unconscious';
  const rising = barring(creature, 'rising');
  if (rising) return rising.kind === 'raising' ? 'raised' : 'helpless';
  const holding = barring(creature, 'acting');
  return holding ? (holding.kind === 'effect' ? 'held' : 'paralysed') : null;
}

export function isFit({ death, hp, maxHp, conditions }: Creature): boolean {
  return death === null && hp === maxHp && !conditions.some(isAilment);
}
