import { refuse } from '../../base/refusal';
import { isBlank } from '../fields/cell';
import type { RowKind } from '../fields/columns';
import type { Column, Draft, DraftRow } from '../fields/draft';
import { IMPORT_LIMITS } from '../fields/limits';
import { quoted } from '../fields/wording';
import { columnLetters, isRule, TOO_MANY_COLUMNS, transposed, type Grid } from './grid';
import { fieldsHeaded, identitiesOf, meaningsOf, spelling, type Content } from './headers';
import { namedByHeadings, type BookWords } from './headings';
import { isFigure, type Layout } from './layout';
import { unmark } from './text-mark';

/** `delimiter` is null for a workbook, whose cells cannot slip into the wrong column. */
export function tableDraft(upright: Grid, layout: Layout, delimiter: string | null, words: BookWords): Draft {
  const { kind, sideways, headerAt } = layout;
  const tidied = (sideways ? transposed(upright) : upright).map((row) => row.map(tidy));
  if (layout.stacked) tidied.splice(headerAt - 1, 2, [], layout.header.map(tidy));
  const grid = namedByHeadings(tidied, layout, words);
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
  const fields = meaningsOf(
    all,
    kind,
    all.map((_, at) => contentOf(rows, at)),
  );
  const title = all.findIndex((heading) => spelling(heading) === 'title');
  if (kind !== 'party' && holdsPageTitles(rows, title, fields.indexOf('name'))) fields[title] = 'name';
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

/** A dump of a monster book gives each page's title, and as the name either that again or only “Greater”. */
function holdsPageTitles(rows: DraftRow[], title: number, name: number): boolean {
  return title >= 0 && title < name && rows.some(({ cells }) => cells[name] && cells[name] === cells[title]);
}

function contentOf(rows: DraftRow[], at: number): Content {
  const words = rows
    .map(({ cells }) => cells[at] ?? '')
    .filter((text) => !isBlank({ text }) && !isFigure(text));
  if (words.length * 2 < rows.length) return 'figures';
  return words.every((text) => /^(?:y|yes|n|no|x|true|false|n?pc|[✓✔])$/i.test(text)) ? 'ticks' : 'words';
}

function tidy(cell: string): string {
  return unmark(cell.replaceAll('\u00a0', ' ').trim());
}

function said(cells: string[]): string {
  return quoted(cells.filter(Boolean).join(', '));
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
export function placesAmong(headings: string[], header: string[], kind: RowKind): number[] {
  const open: (string | null)[] = identitiesOf(headings, kind);
  const places = identitiesOf(header, kind).map((identity, from) => {
    const at = open.indexOf(identity);
    if (at < 0) return headings.push(header[from] ?? '') - 1;
    open[at] = null;
    return at;
  });
  return headings.length > IMPORT_LIMITS.columns ? refuse(TOO_MANY_COLUMNS) : places;
}

export function moved(cells: string[], places: number[]): string[] {
  const row = Array<string>(Math.max(-1, ...places) + 1).fill('');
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
