// In a table of encounters, the number before each name is the roll that brings it, and no count.

import { quoted } from '../../fields/wording';
import type { Heading } from '../names';
import { nameOfOne } from '../plurals';

interface TableRow {
  heading: Heading;
  printed: string;
  low: number;
  high: number;
}

export function readDieNumbers(headings: Heading[]): void {
  for (const rows of risingRuns(headings)) {
    if (rows.length < 2) continue;
    const unbroken = rows.every(({ low }, at) => at === 0 || low === (rows[at - 1]?.high ?? 0) + 1);
    const cannotCount = rows.some(
      ({ heading, high }) => heading.countedApart || (high === 1 && heading.plural),
    );
    const singulars = rows.filter(({ heading, high }) => high > 1 && !heading.plural);
    const likely = singulars.some(({ low, high }) => rows.length > 2 || high > low);
    if (cannotCount || (unbroken && likely)) rows.forEach(uncount);
    else if (unbroken && (rows.length > 2 || singulars.length > 0))
      for (const { heading, printed, high } of rows)
        if (high > 1)
          heading.doubts.push(`${quoted(printed)} is read as its count, but may be a table's die roll.`);
  }
}

function uncount({ heading, printed }: TableRow): void {
  if (heading.countedApart) return;
  heading.count = null;
  heading.name = nameOfOne(heading.name, heading.plural && printed === '1');
  heading.doubts.push(`${quoted(printed)} is read as a table's die roll, and not as its count.`);
}

function risingRuns(headings: Heading[]): TableRow[][] {
  const runs: TableRow[][] = [[]];
  for (const heading of headings) {
    const printed = heading.opensWith;
    if (printed === null) {
      runs.push([]);
      continue;
    }
    // Percentile dice print 100 as 00.
    const [low = 0, high = low] = printed.split('-').map((figure) => Number(figure) || 100);
    if (low <= (runs.at(-1)?.at(-1)?.high ?? 0)) runs.push([]);
    runs.at(-1)?.push({ heading, printed, low, high });
  }
  return runs;
}
