import { refuse } from '@vigil/rules/base/refusal';
import { NO_RESULT } from '@vigil/rules/import/fields/cell';
import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
import { TOO_MANY_CELLS, type Grid } from '@vigil/rules/import/table/grid';
import { formatValue, type Cell, type CellValue, type MergeRange, type Sheet } from 'hucre';

/** What was typed, where the way that a cell is shown tells more than its value does. */
export function asTyped(value: number | Date, shown: string): string | null {
  const text = shown.replace(/\s+/g, ' ').trim();
  if (value instanceof Date) {
    // A date with no day shows that 3-18 was taken for March 2018.
    const parts = text.match(/\p{L}+|\d+/gu) ?? [];
    const year = String(value.getUTCFullYear());
    return value.getUTCDate() === 1 &&
      parts.length === 2 &&
      parts.some((part) => part === year || part === year.slice(2))
      ? value.toLocaleDateString('en-US', { month: 'short', year: 'numeric', timeZone: 'UTC' })
      : null;
  }
  if (text.endsWith('%')) return text.replace(/(?:[.,]0+)? ?%$/, '%');
  if (/\d ?\/ ?\d/.test(text)) return text.replace(/ ?\/ ?/, '/').replace(/^0 |\/1$| 0\/\d+$/, '');
  return /^00$|^\d+ ?hp$|^\d*d\d+$/i.test(text) ? text : null;
}

function textOf(value: CellValue, format: string | undefined): string {
  if (typeof value !== 'number' && !(value instanceof Date)) return String(value ?? '');
  const typed = format ? asTyped(value, formatValue(value, format)) : null;
  if (value instanceof Date) return typed ?? value.toISOString().slice(0, 10);
  // A formula's 7 can be stored as 7.000000000000001.
  return typed ?? String(Number(value.toPrecision(15)));
}

/** A merged value fills its range. A title does not, and nor does a row with nothing of its own. */
function fillMerges(grid: Grid, merges: MergeRange[]): void {
  const own = grid.map((row) => row.filter(Boolean).length);
  let filled = 0;
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const text = grid[startRow]?.[startCol];
    if (!text || (own[startRow] === 1 && endCol > startCol)) continue;
    const end = Math.max(startCol + 1, Math.min(endCol + 1, IMPORT_LIMITS.columns));
    for (const [down, row] of grid.slice(startRow, endRow + 1).entries()) {
      if ((filled += end - startCol) > IMPORT_LIMITS.cells) refuse(TOO_MANY_CELLS);
      if (!own[startRow + down]) continue;
      while (row.length < end) row.push('');
      row.fill(text, startCol, end);
    }
  }
}

export function gridOf({ rows, cells, merges = [] }: Sheet, lacksResult?: (cell: Cell) => boolean): Grid {
  const grid = Array.from(rows, (row = [], y) =>
    Array.from(row, (value, x) => {
      const cell = cells?.get(`${y},${x}`);
      return cell && lacksResult?.(cell) ? NO_RESULT : textOf(value, cell?.style?.numFmt);
    }),
  );
  fillMerges(grid, merges);
  return grid.slice(0, grid.findLastIndex((row) => row.some(Boolean)) + 1);
}
