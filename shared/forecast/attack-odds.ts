import { highestOf, totalsOf, type Expression } from '../dice/expression';
import type { Onslaught } from '../rules/combat/attacks';
import { damageOf } from '../rules/combat/routine';

/** Past so many sums the preview would hold up the typing. */
const MOST_WORK = 5_000_000;

/** The chance that the damage alone takes him to 0 or below. Null if he is there already, or it is too much to work out. */
export function chanceToFall({ target, blows }: Onslaught): number | null {
  if (target.hp <= 0) return null;
  const needed = target.hp + target.tempHp;
  const hits = blows.flatMap(({ attack, needs }) => {
    const points = damageOf(attack);
    return points ? { points, chance: (21 - needs) / 20 } : [];
  });
  const most = hits.reduce((sum, { points }) => sum + Math.max(1, highestOf(points)), 0);
  if (most < needed) return 0;
  const spread = ({ dice }: Expression): number =>
    dice.reduce((sum, { count, sides }) => sum + count * sides, 1);
  if (hits.some(({ points }) => spread(points) > 1000) || most * needed > MOST_WORK) return null;

  // The chance of each total so far that leaves him standing.
  let standing = new Float64Array(needed).fill(1, 0, 1);
  for (const { points, chance } of hits) {
    const next = standing.map((so) => so * (1 - chance));
    for (const [total, its] of totalsOf(points)) {
      const dealt = Math.max(1, total);
      for (let so = 0; so + dealt < needed; so++)
        next[so + dealt] = (next[so + dealt] ?? 0) + (standing[so] ?? 0) * chance * its;
    }
    standing = next;
  }
  return 1 - standing.reduce((sum, chance) => sum + chance, 0);
}
