export const CLASS_GROUPS = ['warrior', 'priest', 'rogue', 'wizard'] as const;
export type ClassGroup = (typeof CLASS_GROUPS)[number];

export const CLASSES: Record<ClassGroup, string[]> = {
  warrior: ['Fighter', 'Paladin', 'Ranger'],
  priest: ['Cleric', 'Druid'],
  rogue: ['Thief', 'Bard'],
  wizard: ['Mage', 'Illusionist'],
};

const OTHER_NAMES: Record<ClassGroup, string> = {
  warrior: 'barbarian cavalier gladiator samurai knight f ftr',
  priest: 'monk shaman crusader templar c clr',
  rogue: 'assassin ninja acrobat t thf',
  wizard: 'magic-user mu m abjurer conjurer diviner enchanter invoker necromancer transmuter specialist',
};

/** The group of a class as a GM writes it. A multi-class takes the hardiest of its groups. */
export function groupOf(className: string): ClassGroup | null {
  const lower = className.toLowerCase().replace(/magic[ -]user/g, 'mage');
  const words = lower.split(/[^a-z]+/);
  const named = (group: ClassGroup): boolean =>
    [group, ...CLASSES[group], ...OTHER_NAMES[group].split(' ')].some((name) =>
      words.includes(name.toLowerCase()),
    );
  return CLASS_GROUPS.find(named) ?? null;
}
