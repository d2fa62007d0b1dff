export const CLASS_GROUPS = ['warrior', 'priest', 'rogue', 'wizard'] as const;
export type ClassGroup = (typeof CLASS_GROUPS)[number];

export const CLASSES: Record<ClassGroup, string[]> = {
  warrior: ['Fighter', 'Paladin', 'Ranger'],
  priest: ['Cleric', 'Druid'],
  rogue: ['Thief', 'Bard'],
  wizard: ['Mage', 'Illusionist'],
};

const OTHER_NAMES: Record<ClassGroup, string> = {
  warrior: 'barbarian cavalier gladiator samurai knight ftr fgt pal rgr rng',
  priest: 'monk shaman crusader templar priestess clr cle dru drd',
  rogue: 'assassin ninja acrobat thf brd',
  wizard:
    'mu wiz ill abjurer conjurer diviner enchanter enchantress invoker evoker necromancer transmuter elementalist specialist sorcerer sorceress',
};

const INITIALS: Record<ClassGroup, string[]> = {
  warrior: ['f', 'r'],
  priest: ['c', 'd'],
  rogue: ['t'],
  wizard: ['m'],
};

/** The group of a class as a GM writes it. A multi-class takes the hardiest of its groups. */
export function groupOf(className: string): ClassGroup | null {
  const lower = className.toLowerCase().replace(/magic[ -]?user/g, 'mu');
  const words = lower.split(/[^a-z]+/);
  const named = (group: ClassGroup): boolean =>
    [group, ...CLASSES[group], ...OTHER_NAMES[group].split(' ')].some((name) =>
      words.includes(name.toLowerCase()),
    );
  // An initial counts only among others, as in F/M: in "Mage (F)" it is no fighter.
  const abbreviated = words.every((word) => word.length <= 3);
  const initialled = (group: ClassGroup): boolean =>
    abbreviated && INITIALS[group].some((initial) => words.includes(initial));
  return CLASS_GROUPS.find((group) => named(group) || initialled(group)) ?? null;
}

export type Calling = 'cleric' | 'druid' | 'paladin';

export interface ClassLevel {
  group: ClassGroup;
  calling: Calling | null;
  level: number;
}

interface Classed {
  className: string;
  group: ClassGroup;
  level: number;
  levels: number[];
}

function callingOf(className: string): Calling | null {
  if (/paladin|\bpal(?![a-z])/i.test(className)) return 'paladin';
  if (groupOf(className) !== 'priest' || /monk/i.test(className)) return null;
  return /dru|drd|^\W*d(?![a-z])/i.test(className) ? 'druid' : 'cleric';
}

const parts = new Map<string, Omit<ClassLevel, 'level'>[]>();

/** Each class that a name such as "Fighter/Cleric" holds. */
export function partsOf(className: string): Omit<ClassLevel, 'level'>[] {
  const found =
    parts.get(className) ??
    className.split(/[/,&+]|\band\b|(?<!magic|\bm)-/i).flatMap((part) => {
      const group = groupOf(part);
      return group ? { group, calling: callingOf(part) } : [];
    });
  parts.set(className, found);
  return found;
}

/** A multi-class whose sheet gives one level has it in every class. A priest of no class that Vigil knows is a cleric. */
export function classesOf({ className, group, level, levels }: Classed): ClassLevel[] {
  const named = partsOf(className);
  if (named.length === 0) return [{ group, calling: group === 'priest' ? 'cleric' : null, level }];
  if (named.length === 1) return [{ group, calling: named[0]?.calling ?? null, level }];
  return named.map((part, i) => ({
    ...part,
    level: levels.length === named.length ? (levels[i] ?? level) : level,
  }));
}

/** 0 for anyone who is none. */
export function paladinLevelOf(creature: Classed): number {
  return classesOf(creature).find(({ calling }) => calling === 'paladin')?.level ?? 0;
}

export function isPaladin({ className }: Pick<Classed, 'className'>): boolean {
  return partsOf(className).some(({ calling }) => calling === 'paladin');
}

export function levelsText({ level, levels }: Pick<Classed, 'level' | 'levels'>): string {
  return levels.length > 1 ? levels.join('/') : String(level);
}

/** Every sheet is marked when it goes below 0, but the mark matters only to these. */
export function mayCastSpells({ group, className }: Pick<Classed, 'group' | 'className'>): boolean {
  const groups = [group, ...partsOf(className).map((part) => part.group)];
  return groups.includes('priest') || groups.includes('wizard') || /ranger|paladin|bard/i.test(className);
}

/** A multi-class counts by its highest level. */
export function levelOf(levels: number[]): number {
  return Math.max(...levels);
}
