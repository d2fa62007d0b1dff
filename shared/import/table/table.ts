import { capitalised } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { isBlank } from '../fields/cell';
import type { RowKind } from '../fields/columns';
import type { Column, Draft, DraftRow } from '../fields/draft';
import { IMPORT_LIMITS } from '../fields/limits';
import { quoted } from '../fields/wording';
import { columnLetters, TOO_MANY_COLUMNS, transposed, type Grid } from './grid';
import { fieldHeaded, fieldsHeaded, meaningsOf } from './headers';
import { isFigure, type Layout } from './layout';
import { unmark } from './text-mark';

/** `delimiter` is null for a workbook, whose cells cannot slip into the wrong column. */
export function tableDraft(upright: Grid, layout: Layout, delimiter: string | null): Draft {
  const { kind, sideways, headerAt } = layout;
  const tidied = (sideways ? transposed(upright) : upright).map((row) => row.map(tidy));
  const grid = namedByHeadings(tidied, layout);
  const rowName = (at: number): string => (sideways ? `Column ${columnLetters(at)}` : `Row ${at + 1}`);
  const headings = [...(grid[headerAt] ?? [])];
  const rows: DraftRow[] = [];
  const leftOut: string[] = [];

  // A file may hold several tables, each with its columns in its own order.
  let header = grid[headerAt] ?? [];
  let places: number[] | null = null;
  let foreign = false;
  for (const [at, cells] of grid.entries()) {
    const place = rowName(at);
    if (at === headerAt || isRule(cells)) continue;
    const next = at > headerAt && headerAt >= 0 ? headerKind(cells, grid[at + 1], header, kind) : null;
    if (next) [header, foreign] = [cells, next === 'foreign'];
    if (next === 'own') places = placesAmong(headings, cells, kind);
    else if (next)
      leftOut.push(`The table that begins in ${place.toLowerCase()} is left out: ${said(cells)}.`);
    else if (foreign) continue;
    else if (at < headerAt || isRemark(cells)) leftOut.push(`${place} is left out: ${said(cells)}.`);
    else {
      const askew =
        delimiter &&
        !sideways &&
        headerAt >= 0 &&
        cells.length > Math.max(header.length, layout.header.length)
          ? `It has more cells than the header, so a “${delimiter}” in one may have shifted the rest: ${said(cells)}.`
          : null;
      const own = askew ? cells.slice(0, header.length) : cells;
      rows.push({ place, cells: places ? moved(own, places) : own, ...(askew && { askew }) });
    }
  }
  if (rows.length === 0) refuse('That table has a header and nothing under it.');
  const placeOf = (at: number): string => (sideways ? `row ${at + 1}` : `column ${columnLetters(at)}`);
  return { ...withColumns(kind, headings, rows, placeOf), leftOut };
}

/** Gives each column its meaning, and drops those that have neither one nor any text. */
export function withColumns(
  kind: RowKind,
  headings: string[],
  rows: DraftRow[],
  placeOf: (at: number) => string,
): Omit<Draft, 'leftOut'> {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), headings.length);
  const all = Array.from({ length: width }, (_, at) => headings[at] ?? '');
  const isNumeric = (at: number): boolean =>
    rows.filter(({ cells }) => !isBlank({ text: cells[at] ?? '' }) && !isFigure(cells[at] ?? '')).length * 2 <
    rows.length;
  const numeric = all.map((_, at) => isNumeric(at));
  const fields = meaningsOf(all, kind, (at) => numeric[at] ?? false);
  const used = [...all.keys()].filter((at) => fields[at] || rows.some(({ cells }) => cells[at]));
  const columns = used.map((at): Column => ({
    place: placeOf(at),
    heading: all[at] ?? '',
    field: fields[at] ?? null,
  }));
  if (used.length === width) return { kind, columns, rows };
  return {
    kind,
    columns,
    rows: rows.map((row) => ({ ...row, cells: used.map((at) => row.cells[at] ?? '') })),
  };
}

/** A page of notes may give each monster a heading, and under it a table of one row with no name in it. */
function namedByHeadings(grid: Grid, { kind, header, found }: Layout): Grid {
  if (
    found.has('name') ||
    !fieldHeaded(header[0] ?? '', kind) ||
    !grid.some(([first]) => first?.startsWith('#'))
  )
    return grid;
  let name = '';
  return grid.map((cells) => {
    const heading = /^#+ (.+)/.exec(cells[0] ?? '')?.[1];
    name = heading ?? name;
    if (heading) return [];
    return isRule(cells) || isRemark(cells) ? cells : [cells.some(isFigure) ? name : 'Name', ...cells];
  });
}

function tidy(cell: string): string {
  return unmark(cell.replaceAll('\u00a0', ' ').trim());
}

function said(cells: string[]): string {
  return quoted(cells.filter(Boolean).join(', '));
}

function isRule(cells: string[]): boolean {
  return cells.every((cell) => /^[-:=]*$/.test(cell));
}

/** Whether a row begins another table, and if so whether that is a table of the same kind. */
function headerKind(
  cells: string[],
  below: string[] = [],
  header: string[],
  kind: RowKind,
): 'own' | 'foreign' | null {
  if (cells.some(isFigure) || cells.filter(Boolean).length < 2) return null;
  const found = fieldsHeaded(cells, kind);
  const same =
    header.every((heading, at) => heading === (cells[at] ?? '')) && fieldsHeaded(header, kind).size > 1;
  if (same || (found.size > 1 && found.has('name'))) return 'own';
  if (!below.some((cell) => cell.includes('--')) || !isRule(below)) return null;
  return found.size > 1 ? 'own' : 'foreign';
}

/** Where each of a later header's columns belongs. Those that are new are added to `headings`. */
function placesAmong(headings: string[], header: string[], kind: RowKind): number[] {
  const meaning = (heading: string): string => fieldHeaded(heading, kind) ?? capitalised(heading);
  const open: (string | null)[] = headings.map(meaning);
  const places = header.map((heading) => {
    const at = open.indexOf(meaning(heading));
    if (at < 0) return headings.push(heading) - 1;
    open[at] = null;
    return at;
  });
  return headings.length > IMPORT_LIMITS.columns ? refuse(TOO_MANY_COLUMNS) : places;
}

function moved(cells: string[], places: number[]): string[] {
  const row = Array<string>(Math.max(...places) + 1).fill('');
  for (const [at, place] of places.entries()) row[place] = cells[at] ?? '';
  return row;
}

/** A subheading, a footnote or a row of totals. */
function isRemark(cells: string[]): boolean {
  const [first = '', second] = cells.filter(Boolean);
  const summary = /^(?:(?:party |grand |sub)?totals?|sum|averages?|avg)[.:]?$/i;
  const label = cells.find((cell) => cell && !isFigure(cell)) ?? '';
  return second === undefined || summary.test(label) || /^# /.test(first);
}
