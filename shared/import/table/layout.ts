import type { Field, RowKind } from '../fields/columns';
import { IMPORT_LIMITS } from '../fields/limits';
import { transposed, type Grid } from './grid';
import { fieldHeaded, fieldsHeaded } from './headers';

export interface Layout {
  kind: RowKind;
  /** The headers run down the side, with a column for each character. */
  sideways: boolean;
  /** −1 if there is no header. */
  headerAt: number;
  header: string[];
  /** The row above it is part of it. */
  stacked?: boolean;
  found: Set<Field>;
}

export function isFigure(cell: string): boolean {
  return /^\W{0,3}[\d½¼]/.test(cell);
}

/** The one header that two rows make, as where “HP” stands over “Current” and “Max”. Null if they make none. */
function stackedHeader(above: string[], below: string[], kind: RowKind): string[] | null {
  const nameAt = above.findIndex((heading) => fieldHeaded(heading, kind) === 'name');
  if (nameAt < 0 || below.some(isFigure)) return null;
  const [upper = [], lower = []] = [above, below].map((row) => row.map((cell) => cell.trim()));
  const isOwn = (at: number): boolean => !!lower[at] && lower[at] !== upper[at];
  const spans = (at: number): boolean =>
    isOwn(at) && isOwn(at - 1) && (!upper[at] || upper[at] === upper[at - 1]);
  if (isOwn(nameAt) || !lower.some((_, at) => spans(at))) return null;
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    group = upper[at] || (spans(at) ? group : '');
    if (!isOwn(at)) return group;
    const known = [`${group} ${lower[at]}`.trim(), lower[at] ?? ''].find(
      (words) => !group || fieldHeaded(words, kind),
    );
    return known ?? `${group} (${lower[at]})`;
  });
}

/** Where the top of a grid has most headers that Vigil knows. Null for fewer than two: one is as likely a title or a value. */
export function layoutOf(grid: Grid, kinds: RowKind[]): Layout | null {
  const top = grid.slice(0, IMPORT_LIMITS.headerRow);
  let best: Layout | null = null;
  for (const sideways of [false, true]) {
    const rows = sideways ? transposed(top) : top;
    for (const [headerAt, row] of rows.entries()) {
      for (const kind of kinds) {
        const stacked = sideways ? null : stackedHeader(rows[headerAt - 1] ?? [], row, kind);
        const header = stacked ?? row;
        const found = fieldsHeaded(header, kind);
        // Tables of monsters give levels and scores too, but a party's has no use for Hit Dice in their place.
        const isRoster = found.has('className') && found.has('con');
        if (
          kind === 'party' &&
          kinds.length > 1 &&
          !isRoster &&
          fieldsHeaded(header, 'bestiary').has('hitDice')
        )
          continue;
        const completes: boolean = !!stacked && best?.headerAt === headerAt - 1 && best.kind === kind;
        if (found.size + Number(completes) > (best?.found.size ?? 1))
          best = { kind, sideways, headerAt, header, found, stacked: !!stacked };
      }
    }
  }
  return best;
}

/** A table in another language, or with no header at all, is known by its even rows with figures in them. */
export function unknownLayoutOf(grid: Grid, kind: RowKind): Layout | null {
  const top = grid.slice(0, IMPORT_LIMITS.headerRow);
  const filled = top.filter((row) => row.filter((cell) => cell.trim()).length > 1);
  const [header] = filled;
  const even = filled.filter((row) => row.some(isFigure) && row.length <= (header?.length ?? 0));
  if (!header || filled.length < 2 || even.length < (filled.length - 1) * 0.8) return null;
  const headerAt = header.some(isFigure) ? -1 : top.indexOf(header);
  return { kind, sideways: false, headerAt, header: headerAt < 0 ? [] : header, found: new Set() };
}
