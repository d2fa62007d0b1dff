import type { Size } from '../../model/actions';
import type { Monster } from '../../model/fight-schema';

type Row = [
  name: string,
  ac: number,
  hitDice: string,
  thac0: number,
  attacks: string,
  damage: string,
  size: Size,
];

// The figures are those of the Monstrous Manual, with a usual weapon where it says "by weapon".
const ROWS: Row[] = [
  ['Bugbear', 5, '3+1', 17, '1', '2d4', 'L'],
  ['Ghoul', 6, '2', 19, '3', '1d3/1d3/1d6', 'M'],
  ['Giant rat', 7, '1-4 hp', 20, '1', '1d3', 'T'],
  ['Gnoll', 5, '2', 19, '1', '2d4', 'L'],
  ['Goblin', 6, '1-1', 20, '1', '1d6', 'S'],
  ['Hobgoblin', 5, '1+1', 19, '1', '1d8', 'M'],
  ['Kobold', 7, '1/2', 20, '1', '1d4', 'S'],
  ['Ogre', 5, '4+1', 17, '1', '1d10', 'L'],
  ['Orc', 6, '1', 19, '1', '1d8', 'M'],
  ['Skeleton', 7, '1', 19, '1', '1d6', 'M'],
  ['Troll', 4, '6+6', 13, '3', '1d4+4/1d4+4/1d8+4', 'L'],
  ['Zombie', 8, '2', 19, '1', '1d8', 'M'],
];

const EXTRAS: Record<string, Partial<Monster>> = {
  Ghoul: { notes: 'Its touch paralyses.' },
  'Giant rat': { notes: 'Its bite may carry disease.' },
  Skeleton: { notes: 'Edged and piercing weapons do half damage.', mindless: true },
  Zombie: { mindless: true },
  Troll: { regenerates: 3, notes: 'Once it is down, fire or acid kills it.' },
};

export function startingBestiary(): Record<string, Monster> {
  return Object.fromEntries(
    ROWS.map(([name, ac, hitDice, thac0, attacks, damage, size]) => [
      `monster-${name.toLowerCase().replace(' ', '')}`,
      { name, ac, hitDice, thac0, attacks, damage, size, regenerates: 0, notes: '', ...EXTRAS[name] },
    ]),
  );
}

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
