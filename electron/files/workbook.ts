import { Refusal, refuse } from '@vigil/rules/base/refusal';
import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
import { columnLetters, TOO_MANY_CELLS, type Grid } from '@vigil/rules/import/table/grid';
import { zipSync } from 'fflate/browser';
import type { Sheet } from 'hucre';
import { readOds } from 'hucre/ods';
import { readXlsx } from 'hucre/xlsx';
import { unpack, type Parts } from './unpack-workbook';

export interface Workbook {
  /** The first rows of each sheet that holds anything. */
  tops: Map<string, Grid>;
  sheet: (name: string) => Promise<Grid>;
}

/** One row and one column past the limits, so that a sheet which passes them is refused and not cut short. */
const RANGE = `A1:${columnLetters(IMPORT_LIMITS.columns)}${IMPORT_LIMITS.rows + 1}`;

function gridOf({ rows, cells }: Sheet): Grid {
  const grid = Array.from(rows, (row = [], y) =>
    Array.from(row, (value, x) => {
      // A formula's 7 can be stored as 7.000000000000001.
      if (typeof value === 'number') return String(Number(value.toPrecision(15)));
      if (!(value instanceof Date)) return String(value ?? '');
      // A format with no day shows that 3-18 was taken for March 2018.
      const format = cells?.get(`${y},${x}`)?.style?.numFmt ?? 'd';
      if (/d/i.test(format) || !/y/i.test(format)) return value.toISOString().slice(0, 10);
      return value.toLocaleDateString('en-US', { month: 'short', year: 'numeric', timeZone: 'UTC' });
    }),
  );
  return grid.slice(0, grid.findLastIndex((row) => row.some(Boolean)) + 1);
}

/**
 * The reader skips rows that are grouped or repeated on each printed page, and spells out a format that runs to the
 * foot of the sheet. So groups and formats go, and what is written as a repeat is counted first.
 */
function plainContent(xml: string): string {
  const plain = xml.replace(
    /<\/?table:table-(?:header-rows|row-group|rows)(?: [^<>]*)?>| (?:table:style-name|text:c)="[^"<]*"/g,
    '',
  );
  let [cells, emptyRows] = [0, 0];
  for (const row of plain.split(/<table:table(?=-row[ />]| )/)) {
    const times = Number(/^[^<>]*rows-repeated="(\d+)"/.exec(row)?.[1] ?? 1);
    const filled = row.slice(
      0,
      1 + Math.max(...['value-type', '<text:p', 'spanned', 'formula'].map((mark) => row.lastIndexOf(mark))),
    );
    const repeats = [...filled.matchAll(/columns-repeated="(\d+)"/g)];
    const width = repeats.reduce(
      (sum, [, count]) => sum + Number(count),
      filled.split('table-cell').length / 2,
    );
    if (filled) cells += emptyRows + times * width;
    emptyRows = filled || !row.startsWith('-row') ? 0 : emptyRows + times;
  }
  return cells > IMPORT_LIMITS.cells * 2 ? refuse(TOO_MANY_CELLS) : plain;
}

function topsOf(grids: [string, Grid][]): Map<string, Grid> {
  return new Map(
    grids.flatMap(([name, grid]) =>
      grid.length > 0 ? [[name, grid.slice(0, IMPORT_LIMITS.headerRow)]] : [],
    ),
  );
}

async function openOds(parts: Parts, content: Buffer): Promise<Workbook> {
  const zip = zipSync(
    { ...parts, 'content.xml': Buffer.from(plainContent(content.toString())) },
    { level: 0 },
  );
  const grids = (await readOds(zip)).sheets.map((sheet): [string, Grid] => [sheet.name, gridOf(sheet)]);
  return { tops: topsOf(grids), sheet: async (name) => new Map(grids).get(name) ?? [] };
}

async function openXlsx(parts: Parts): Promise<Workbook> {
  const zip = zipSync(parts, { level: 0 });
  const range = `A1:${columnLetters(IMPORT_LIMITS.columns - 1)}${IMPORT_LIMITS.headerRow}`;
  const { sheets } = await readXlsx(zip, { range, maxRows: IMPORT_LIMITS.headerRow });
  const shownFirst = sheets.toSorted((a, b) => Number(!!a.hidden) - Number(!!b.hidden));
  return {
    tops: topsOf(shownFirst.map((sheet) => [sheet.name, gridOf(sheet)])),
    async sheet(name) {
      const { sheets } = await readXlsx(zip, { sheets: [name], range: RANGE, readStyles: true }).catch(
        damaged,
      );
      return sheets[0] ? gridOf(sheets[0]) : [];
    },
  };
}

function damaged(error: unknown): never {
  if (error instanceof Refusal) throw error;
  return refuse(
    'Vigil cannot read that workbook. If it has a password, take that off; or else save it as CSV.',
  );
}

export async function openWorkbook(bytes: Uint8Array): Promise<Workbook> {
  try {
    const parts = unpack(bytes);
    const content = parts.mimetype?.includes('spreadsheet') && parts['content.xml'];
    if (content) return await openOds(parts, content);
    if (parts['xl/workbook.xml']) return await openXlsx(parts);
    return refuse(
      'That is not an .xlsx or .ods workbook. Save it as one, or as CSV, or copy its text and paste it.',
    );
  } catch (error) {
    return damaged(error);
  }
}
