export const RACES = ['Human', 'Dwarf', 'Elf', 'Gnome', 'Half-elf', 'Halfling'] as const;
export type Race = (typeof RACES)[number];

const SPELLINGS: [RegExp, Race][] = [
  [/(half|1\/2|½)\W*el[fv]/i, 'Half-elf'],
  [/halfling|hobbit|hairfoot|tallfellow|\bstout\b/i, 'Halfling'],
  [/\bel(f|ves|ven|vish)\b|drow/i, 'Elf'],
  [/dwar[fv]|duergar/i, 'Dwarf'],
  [/gnom|svirfneb/i, 'Gnome'],
];

/** The race of the book that a sheet's word for it means. Any other has no rules of its own, like a human. */
export function raceOf({ race }: { race: string }): Race {
  return SPELLINGS.find(([spelling]) => spelling.test(race))?.[1] ?? 'Human';
}
