import type { Dice, Die } from './dice';

export interface Branch<T> {
  chance: number;
  result: T;
}

function facesOf({ sides, target }: Die): { face: number; chance: number }[] {
  if (target === undefined)
    return Array.from({ length: sides }, (_, i) => ({ face: i + 1, chance: 1 / sides }));
  const pass = Math.min(Math.max(target, 0), sides) / sides;
  return [
    { face: 1, chance: pass },
    { face: sides, chance: 1 - pass },
  ].filter(({ chance }) => chance > 0);
}

/** Every way that `step` can go, with its exact chance. It runs once for each, so it must start afresh. Null if there are more than `most`. */
export function branches<T>(step: (dice: Dice) => T, most: number): Branch<T>[] | null {
  const found: Branch<T>[] = [];
  const open = [{ faces: [] as number[], chance: 1 }];
  for (let path = open.pop(); path; path = open.pop()) {
    if (found.length + open.length >= most) return null;
    const { faces } = path;
    let { chance } = path;
    let asked = 0;
    const result = step((die) => {
      if (asked === faces.length) {
        const [first, ...others] = open.length < most ? facesOf(die) : [];
        for (const other of others)
          open.push({ faces: [...faces, other.face], chance: chance * other.chance });
        faces.push(first?.face ?? 1);
        chance *= first?.chance ?? 1;
      }
      return faces[asked++] ?? 1;
    });
    found.push({ chance, result });
  }
  return found;
}
