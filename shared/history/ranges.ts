/** Entry numbers from `first` to `last`. A list of ranges is always in rising order. */
export type Range = [first: number, last: number];

export function tipOf(ranges: Range[]): number {
  return ranges.at(-1)?.[1] ?? 0;
}

export function sizeOf(ranges: Range[]): number {
  return ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0);
}

export function between(ranges: Range[], from: number, to: number): Range[] {
  const inside = ranges.filter((range) => range[1] >= from && range[0] <= to);
  return inside.map((range) =>
    range[0] >= from && range[1] <= to ? range : [Math.max(range[0], from), Math.min(range[1], to)],
  );
}

export const upTo = (ranges: Range[], n: number): Range[] => between(ranges, 0, n);
export const beyond = (ranges: Range[], n: number): Range[] => between(ranges, n + 1, Infinity);

export function holds(ranges: Range[], n: number): boolean {
  return ranges.some(([first, last]) => first <= n && n <= last);
}

export function joined(ranges: Range[], more: Range[]): Range[] {
  const [last, next] = [ranges.at(-1), more[0]];
  if (!last || !next || last[1] + 1 !== next[0]) return ranges.concat(more);
  return ranges.slice(0, -1).concat([[last[0], next[1]]], more.slice(1));
}

/** The last entry that two lines of play share. Every entry follows just one other, so they share all before it too. */
export function partingOf(a: Range[], b: Range[]): number {
  const differs = a.findIndex(([first, last], i) => b[i]?.[0] !== first || b[i][1] !== last);
  const [mine, theirs] = [a[differs], b[differs]];
  if (!mine) return tipOf(a);
  return mine[0] === theirs?.[0] ? Math.min(mine[1], theirs[1]) : tipOf(a.slice(0, differs));
}

export function alongLine(live: Range[], { after, ranges }: { after: number; ranges: Range[] }): Range[] {
  return joined(upTo(live, after), ranges);
}
