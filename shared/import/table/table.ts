import { capitalised, withCommas } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { refuseCell, type Cell, type Row } from '../fields/cell';
import { IMPORT_LIMITS } from '../fields/limits';
import { quoted } from '../fields/wording';
import { columnLetters, DELIMITERS, gridOf, topOfGrid, transposed } from './grid';
import { fieldHeaded, type Headers } from './headers';
import { unmark } from './text-mark';

export interface Table<Field> {
  has: (field: Field) => boolean;
  rows: Row<Field>[];
}

interface Layout {
  delimiter: string;
  /** The headers run down the side, with a column for each character. */
  sideways: boolean;
  headerAt: number;
  found: number;
}

/** How many of these headers the text has; 0 if it is no such table. */
export function headersFound(text: string, known: Headers<string>): number {
  return layoutOf(text, known)?.found ?? 0;
}

/** Null if it has no header row. */
export function readTable<Field extends string>(
  text: string,
  known: Headers<Field | 'name'>,
  leftOut: string[],
): Table<Field | 'name'> | null {
  const layout = layoutOf(text, known);
  if (!layout) return null;
  const { delimiter, sideways, headerAt } = layout;
  const upright = gridOf(text, delimiter);
  const grid = (sideways ? transposed(upright) : upright).map((row) => row.map(tidy));
  const header = grid[headerAt] ?? [];
  const rowName = (at: number): string => (sideways ? `column ${columnLetters(at)}` : `row ${at + 1}`);
  const columnName = (at: number): string =>
    (sideways ? `row ${at + 1}` : `column ${columnLetters(at)}`) +
    (header[at] ? ` (${quoted(header[at]).slice(1, -1)})` : '');

  const columns = new Map<Field | 'name', number>();
  for (const [at, heading] of header.entries()) {
    const field = fieldHeaded(heading, known);
    const earlier = field && columns.get(field);
    if (earlier !== undefined) {
      // Only a second figure or name leaves a doubt about which is meant.
      if (field === 'notes') continue;
      refuse(
        `${capitalised(columnName(earlier))} and ${columnName(at)} name the same thing. Keep one of them.`,
      );
    }
    if (field) columns.set(field, at);
  }

  const rows: Row<Field | 'name'>[] = [];
  const filled = new Set<number>();
  for (const [at, cells] of grid.entries()) {
    const place = capitalised(rowName(at));
    if (cells.every((cell) => /^[-:=]*$/.test(cell)) || isSame(cells, header)) continue;
    if (at < headerAt || isRemark(cells, cells[columns.get('name') ?? -1])) {
      leftOut.push(`${place} is left out: ${quoted(cells.filter(Boolean).join(', '))}.`);
      continue;
    }
    if (cells.slice(header.length).some(Boolean)) {
      refuse(
        `${place} has more cells than the header. Put quotes round any cell that holds a “${delimiter}”.`,
      );
    }
    for (const [column, cell] of cells.entries()) if (cell) filled.add(column);
    rows.push((field) => {
      const column = columns.get(field);
      if (column === undefined) return { text: '', place };
      return withinLimit({ text: cells[column] ?? '', place: `${place}, ${columnName(column)}` });
    });
  }
  if (rows.length === 0) refuse('That table has a header and nothing under it.');

  for (const column of columns.values()) filled.delete(column);
  for (const column of [...filled].sort((a, b) => a - b)) {
    leftOut.push(`${capitalised(columnName(column))} is left out: Vigil has no place for it.`);
  }
  return { has: (field) => columns.has(field), rows };
}

function layoutOf(text: string, known: Headers<string>): Layout | null {
  let best: Layout | null = null;
  for (const delimiter of DELIMITERS) {
    const top = topOfGrid(text, delimiter);
    for (const sideways of [false, true]) {
      for (const [headerAt, cells] of (sideways ? transposed(top) : top).entries()) {
        const found = new Set(cells.flatMap((cell) => fieldHeaded(cell, known) ?? [])).size;
        // One known word is as likely to be a title or a value.
        if (found > (best?.found ?? 1)) best = { delimiter, sideways, headerAt, found };
      }
    }
  }
  return best;
}

function tidy(cell: string): string {
  return unmark(cell.replaceAll('\u00a0', ' ').trim());
}

function withinLimit(cell: Cell): Cell {
  if (cell.text.length <= IMPORT_LIMITS.cell) return cell;
  return refuseCell(cell, `A cell can hold ${withCommas(IMPORT_LIMITS.cell)} characters at most.`);
}

function isSame(cells: string[], header: string[]): boolean {
  return header.every((heading, at) => heading === (cells[at] ?? ''));
}

/** A subheading, a footnote or a row of totals. */
function isRemark(cells: string[], name = ''): boolean {
  const [first = '', second] = cells.filter(Boolean);
  const summary = /^(?:(?:party |grand |sub)?totals?|sum|averages?|avg)[.:]?$/i;
  return second === undefined || summary.test(name || first) || /^# /.test(first);
}
