import type { Field, RowKind } from '../fields/columns';
import { IMPORT_LIMITS } from '../fields/limits';
import { transposed, type Grid } from './grid';
import { fieldsHeaded } from './headers';

export interface Layout {
  kind: RowKind;
  /** The headers run down the side, with a column for each character. */
  sideways: boolean;
  /** −1 if there is no header. */
  headerAt: number;
  header: string[];
  found: Set<Field>;
}

export function isFigure(cell: string): boolean {
  return /^\W{0,3}[\d½¼]/.test(cell);
}

/** Where the top of a grid has most headers that Vigil knows. Null for fewer than two: one is as likely a title or a value. */
export function layoutOf(grid: Grid, kinds: RowKind[]): Layout | null {
  const top = grid.slice(0, IMPORT_LIMITS.headerRow);
  let best: Layout | null = null;
  for (const sideways of [false, true]) {
    for (const [headerAt, header] of (sideways ? transposed(top) : top).entries()) {
      for (const kind of kinds) {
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
        if (found.size > (best?.found.size ?? 1)) best = { kind, sideways, headerAt, header, found };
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
