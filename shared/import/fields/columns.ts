/** `statlines` are monsters bound for a fight, whatever the form of their file. */
export type RowKind = 'party' | 'bestiary' | 'statlines';

export const LABELS = {
  name: 'Name',
  player: 'Player',
  role: 'Role',
  race: 'Race',
  className: 'Class',
  group: 'Class group',
  level: 'Level',
  count: 'How many',
  hitDice: 'HD',
  hp: 'HP',
  currentHp: 'Current HP',
  maxHp: 'Max HP',
  ac: 'AC',
  thac0: 'THAC0',
  str: 'Str',
  strPercentile: 'Str %',
  dex: 'Dex',
  con: 'Con',
  int: 'Int',
  wis: 'Wis',
  cha: 'Cha',
  attacks: 'Attacks',
  damage: 'Damage',
  size: 'Size',
  special: 'Special',
  saves: 'Saves',
  savePoison: 'Save vs. poison',
  saveWand: 'Save vs. wand',
  savePetrification: 'Save vs. petrification',
  saveBreath: 'Save vs. breath',
  saveSpell: 'Save vs. spell',
  saveBonus: 'Save bonus',
  morale: 'Morale',
  xp: 'XP',
  regenerates: 'Regenerates',
  mindless: 'Mindless',
  healingSlots: 'Healing slots',
  herbalism: 'Herbalism',
  cures: 'Cures',
  away: 'Away',
  hidden: 'Hidden',
  retired: 'Retired',
  dead: 'Dead',
  notes: 'Notes',
} as const;

/** What a column can mean. */
export type Field = keyof typeof LABELS;

/** In the order of the book's table. Together they stand for `saves`. */
export const FIVE_SAVES: Field[] = ['savePoison', 'saveWand', 'savePetrification', 'saveBreath', 'saveSpell'];

/** Several columns may hold one of these between them. */
export const JOINED: Field[] = ['name', 'special', 'notes'];

// prettier-ignore
const MONSTER: Field[] = [
  'hitDice', 'hp', 'ac', 'thac0', 'attacks', 'damage', 'size', 'special', 'saves', ...FIVE_SAVES,
  'morale', 'xp', 'regenerates', 'mindless', 'notes',
];

export const FIELDS: Record<RowKind, Field[]> = {
  // prettier-ignore
  party: [
    'name', 'player', 'role', 'race', 'className', 'group', 'level', 'hp', 'currentHp', 'maxHp', 'ac', 'thac0',
    'str', 'strPercentile', 'dex', 'con', 'int', 'wis', 'cha', 'saves', ...FIVE_SAVES, 'saveBonus',
    'damage', 'healingSlots', 'herbalism', 'cures', 'away', 'hidden', 'retired', 'dead', 'notes',
  ],
  bestiary: ['name', ...MONSTER],
  statlines: ['name', 'count', ...MONSTER],
};
