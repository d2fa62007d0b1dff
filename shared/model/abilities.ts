export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Str',
  dex: 'Dex',
  con: 'Con',
  int: 'Int',
  wis: 'Wis',
  cha: 'Cha',
};

/** What a condition can raise or lower. For AC, as always, lower is better. */
export const MODIFIED = [...ABILITIES, 'toHit', 'damage', 'ac', 'saves', 'morale'] as const;
export type Modified = (typeof MODIFIED)[number];

export const MODIFIED_NAMES: Record<Modified, string> = {
  ...ABILITY_NAMES,
  toHit: 'to hit',
  damage: 'damage',
  ac: 'AC',
  saves: 'saves',
  morale: 'morale',
};

/** The first three share a column of the table, but not their modifiers. */
export const SAVES = ['poison', 'paralysis', 'death', 'wand', 'petrification', 'breath', 'spell'] as const;
export type Save = (typeof SAVES)[number];
