import { withCommas } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { IMPORT_LIMITS, matchesMoreThan } from '../fields/limits';
import { papa } from './papa';

export type Grid = string[][];

export const DELIMITERS = ['\t', ',', ';', '|'];

const TOO_MANY_CELLS = `A table can have ${withCommas(IMPORT_LIMITS.cells)} cells and quotation marks at most, empty cells included.`;

/** Enough to find the header in, however long the text. */
export function topOfGrid(text: string, delimiter: string): Grid {
  return split(text.slice(0, 200_000), delimiter, IMPORT_LIMITS.headerRow).data.map((row) =>
    row.slice(0, IMPORT_LIMITS.columns),
  );
}

export function gridOf(text: string, delimiter: string): Grid {
  if (matchesMoreThan(IMPORT_LIMITS.cells, `["${delimiter}]`, text)) refuse(TOO_MANY_CELLS);
  const { data, errors } = split(text.trimEnd(), delimiter, IMPORT_LIMITS.rows + 1);
  if (errors[0]) {
    refuse(`Row ${errors[0].row + 1} has a quotation mark that is never closed. Close it or take it out.`);
  }
  if (data.length > IMPORT_LIMITS.rows) {
    refuse(`A table can have ${withCommas(IMPORT_LIMITS.rows)} rows at most.`);
  }
  if (data.some((row) => row.findLastIndex((cell) => cell !== '') >= IMPORT_LIMITS.columns)) {
    refuse(`A table can have ${IMPORT_LIMITS.columns} columns at most.`);
  }
  return data.map((row) => row.slice(0, IMPORT_LIMITS.columns));
}

export function transposed(grid: Grid): Grid {
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width * grid.length > IMPORT_LIMITS.cells) refuse(TOO_MANY_CELLS);
  return Array.from({ length: width }, (_, column) => grid.map((row) => row[column] ?? ''));
}

export function columnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}

function split(text: string, delimiter: string, rows: number): ReturnType<typeof papa.parse> {
  // Excel takes a `sep=;` line as an instruction, and gives it no row number.
  const body = text.replace(/^"?sep=."?[,;\t]*\n/i, '');
  return papa.parse(withTidyQuotes(body, delimiter), { delimiter, newline: '\n', preview: rows });
}

/** People type a space before an opening quote, and spreadsheets copy `"Lucky" Pip` with no quotes round it. */
function withTidyQuotes(text: string, delimiter: string): string {
  const quotedCell = new RegExp(
    `(?<=^|[${delimiter}\\n])[ \\u00a0]*((?:"[^"]*"){1,${IMPORT_LIMITS.cell}})([^${delimiter}\\n]*)`,
    'g',
  );
  let [tidied, from] = ['', 0];
  for (const { 0: cell, 1: inQuotes = '', 2: after = '', index } of text.matchAll(quotedCell)) {
    const closed = after.trim() === '';
    if (closed && cell === inQuotes) continue;
    tidied += text.slice(from, index);
    // The table is refused at this row. Papa Parse would search on for a closing mark, in quadratic time.
    if (!closed && inQuotes.includes('\n')) return `${tidied}"`;
    tidied += closed ? inQuotes : `"${cell.split('"').join('""')}"`;
    from = index + cell.length;
  }
  return tidied + text.slice(from);
}
