import { withCommas } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { IMPORT_LIMITS, matchesMoreThan } from '../fields/limits';
import { isMarkdownTable, markdownRows } from './markdown';
import { papa } from './papa';

export type Grid = string[][];

export const DELIMITERS = ['\t', ',', ';', '|'];

export const TOO_MANY_COLUMNS = `A table can have ${IMPORT_LIMITS.columns} columns at most.`;
export const TOO_MANY_CELLS = `A table can have ${withCommas(IMPORT_LIMITS.cells)} cells and quotation marks at most, empty cells included.`;

/** Enough to find the header in, however long the text. */
export function topOfGrid(text: string, delimiter: string): Grid {
  return split(text.slice(0, 200_000), delimiter, IMPORT_LIMITS.headerRow).map((row) =>
    row.slice(0, IMPORT_LIMITS.columns),
  );
}

export function gridOf(text: string, delimiter: string): Grid {
  if (matchesMoreThan(IMPORT_LIMITS.cells, `["${delimiter}]`, text)) refuse(TOO_MANY_CELLS);
  return withinLimits(split(text.trimEnd(), delimiter, IMPORT_LIMITS.rows + 1));
}

export function withinLimits(grid: Grid): Grid {
  const rows = grid.map((row) => row.slice(0, row.findLastIndex((cell) => cell !== '') + 1));
  if (rows.length > IMPORT_LIMITS.rows)
    refuse(`A table can have ${withCommas(IMPORT_LIMITS.rows)} rows at most.`);
  if (rows.some((row) => row.length > IMPORT_LIMITS.columns)) refuse(TOO_MANY_COLUMNS);
  if (rows.reduce((sum, row) => sum + row.length, 0) > IMPORT_LIMITS.cells) refuse(TOO_MANY_CELLS);
  return rows;
}

export function transposed(grid: Grid): Grid {
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width * grid.length > IMPORT_LIMITS.cells) refuse(TOO_MANY_CELLS);
  return Array.from({ length: width }, (_, column) => grid.map((row) => row[column] ?? ''));
}

export function isRule(cells: string[]): boolean {
  return cells.every((cell) => /^[-:=]*$/.test(cell.trim()));
}

export function columnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}

function split(text: string, delimiter: string, rows: number): Grid {
  if (delimiter === '|' && isMarkdownTable(text)) return markdownRows(text, rows);
  // Excel takes a `sep=;` line as an instruction, and gives it no row number.
  const body = text.replace(/^"?sep=."?[,;\t]*\n/i, '');
  return papa.parse(withTidyQuotes(body, delimiter), { delimiter, newline: '\n', preview: rows }).data;
}

/**
 * People type a space before an opening quote, and spreadsheets copy `"Lucky" Pip` with no quotes round it. A quote
 * that is never closed is taken as text, so that it cannot swallow the rows below.
 */
function withTidyQuotes(text: string, delimiter: string): string {
  const opening = new RegExp(`(?<=^|[${delimiter}\\n])[ \\u00a0]*(?=")`, 'g');
  const quotedCell = new RegExp(`((?:"[^"]*"){1,${IMPORT_LIMITS.cell}})([^${delimiter}\\n]*)`, 'y');
  const bareCell = new RegExp(`[^${delimiter}\\n]*`, 'y');
  let [tidied, from] = ['', 0];
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const start = (quotedCell.lastIndex = bareCell.lastIndex = found.index + found[0].length);
    const [whole = '', inQuotes = '', after = '"'] = quotedCell.exec(text) ?? [];
    const closed = after.trim() === '';
    const cell = closed || (whole && !inQuotes.includes('\n')) ? whole : (bareCell.exec(text)?.[0] ?? '');
    opening.lastIndex = start + cell.length;
    if (closed && found[0] + after === '') continue;
    tidied += text.slice(from, found.index) + (closed ? inQuotes : `"${cell.split('"').join('""')}"`);
    from = opening.lastIndex;
  }
  return tidied + text.slice(from);
}
