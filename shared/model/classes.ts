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

/** Every sheet is marked when it goes below 0, but the mark matters only to these. */
export function mayCastSpells({ group, className }: { group: ClassGroup; className: string }): boolean {
  const groups = [group, ...className.split('/').map(groupOf)];
  return groups.includes('priest') || groups.includes('wizard') || /ranger|paladin|bard/i.test(className);
}

/** A multi-class counts by its highest level. */
export function levelOf(levels: number[]): number {
  return Math.max(...levels);
}
