import { CURES } from './cures';
import type { Action } from './fight-schema';

// Player's Handbook, Tables 44, 55 and 56.
export const SITUATIONS = {
  hasted: -2,
  'set for a charge': -2,
  'higher ground': -1,
  waiting: 1,
  slowed: 2,
  wading: 2,
  hindered: 3,
  'deep water': 4,
  'foreign environment': 6,
} as const;
export type Situation = keyof typeof SITUATIONS;
export const SITUATION_IDS = Object.keys(SITUATIONS) as Situation[];

export const ITEMS = {
  breath: 1,
  rod: 1,
  staff: 2,
  wand: 3,
  ring: 3,
  item: 3,
  'innate power': 3,
  potion: 4,
} as const;
export type Item = keyof typeof ITEMS;
export const ITEM_IDS = Object.keys(ITEMS) as Item[];

export const SIZES = {
  T: { name: 'tiny', speed: 0 },
  S: { name: 'small', speed: 3 },
  M: { name: 'medium', speed: 3 },
  L: { name: 'large', speed: 6 },
  H: { name: 'huge', speed: 9 },
  G: { name: 'gargantuan', speed: 12 },
} as const;
export type Size = keyof typeof SIZES;
export const SIZE_IDS = Object.keys(SIZES) as Size[];

const WEAPONS_BY_SPEED: Record<number, string> = {
  2: 'dagger, knife, dart',
  3: 'short sword',
  4: 'club, hand axe, javelin, quarterstaff, sickle, warhammer',
  5: 'long sword, broad sword, scimitar, hand crossbow, horseman’s pick',
  6: 'spear, sling, bastard sword in one hand, horseman’s mace, horseman’s flail, composite short bow, light lance',
  7: 'battle axe, morning star, footman’s mace, footman’s flail, footman’s pick, trident, short bow, composite long bow, light crossbow, medium lance',
  8: 'long bow, glaive, heavy lance, whip, bastard sword in two hands',
  9: 'halberd, bardiche, khopesh',
  10: 'two-handed sword, heavy crossbow, voulge',
  11: 'staff sling',
  13: 'awl pike',
  15: 'arquebus',
};

export const WEAPONS: { name: string; speed: number }[] = Object.entries(WEAPONS_BY_SPEED)
  .flatMap(([speed, names]) => names.split(', ').map((name) => ({ name, speed: Number(speed) })))
  .sort((a, b) => (a.name < b.name ? -1 : 1));

export const ATTACK_RATES = ['1', '3/2', '2', '5/2', '3'] as const;
export type AttackRate = (typeof ATTACK_RATES)[number];

/** Round 0 is a surprise round, which does not count as even. `pace` is 2 for the hasted, and a half for the slowed. */
export function attacksIn(round: number, action: Action | null, pace = 1): number {
  if (action?.kind !== 'weapon') return 1;
  const rate = ((ATTACK_RATES.indexOf(action.rate) + 2) / 2) * pace;
  const counted = round > 0 ? round : 1;
  return Math.floor(rate * counted) - Math.floor(rate * (counted - 1));
}

/** What the action adds to the die, or null if it lands at the end of the round. */
export function speedOf(action: Action): number | null {
  switch (action.kind) {
    case 'weapon':
      return Math.max(0, action.speed - action.plus);
    case 'natural':
      return SIZES[action.size].speed;
    case 'spell':
      return action.rounds > 0 ? null : action.time;
    case 'item':
      return ITEMS[action.item];
    case 'cure':
      return CURES[action.remedy.cure].speed;
    case 'bind':
      return 0;
    case 'spirits':
      return ITEMS.potion;
    case 'other':
      return action.modifier;
  }
}

export function isSpell(action: Action | null): boolean {
  return action?.kind === 'spell' || (action?.kind === 'cure' && CURES[action.remedy.cure].form === 'spell');
}

/** An attack, or nothing in particular: what he goes on doing until he is told otherwise. */
export function isRoutine(action: Action | null): boolean {
  return action === null || action.kind === 'weapon' || action.kind === 'natural';
}

export function actionName(action: Action): string {
  switch (action.kind) {
    case 'weapon':
      return `${action.name}${action.plus > 0 ? ` +${action.plus}` : ''}${action.rate === '1' ? '' : ` ×${action.rate}`}`;
    case 'natural':
      return `${SIZES[action.size].name} attacker`;
    case 'item':
      return action.item;
    case 'cure':
      return CURES[action.remedy.cure].name.toLowerCase();
    case 'bind':
      return 'bind wounds';
    case 'spirits':
      return 'spirits';
    case 'spell':
      return action.rounds > 1 ? `${action.name}, over ${action.rounds} rounds` : action.name;
    default:
      return action.name;
  }
}

export interface Modifier {
  label: string;
  value: number;
}

export function sumOf(modifiers: Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

export interface Count {
  die: number | null;
  modifiers: Modifier[];
  /** Null until the die is rolled, and for what lands at the end of the round. */
  total: number | null;
}
