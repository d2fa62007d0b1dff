import { Refusal, refuse } from '@vigil/rules/base/refusal';
import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
import { columnLetters, type Grid } from '@vigil/rules/import/table/grid';
import { zipSync } from 'fflate/browser';
import type { Cell } from 'hucre';
import { readOds } from 'hucre/ods';
import { readXlsx } from 'hucre/xlsx';
import { hiddenSheets, plainContent, withTypedCells } from './ods-content';
import { gridOf } from './sheet-grid';
import { unpack, type Parts } from './unpack-workbook';

export interface Workbook {
  /** The first rows of each sheet that holds anything. */
  tops: Map<string, Grid>;
  hidden: string[];
  sheet: (name: string) => Promise<Grid>;
}

/** One row and one column past the limits, so that a sheet which passes them is refused and not cut short. */
const RANGE = `A1:${columnLetters(IMPORT_LIMITS.columns)}${IMPORT_LIMITS.rows + 1}`;

function topsOf(grids: [string, Grid][]): Map<string, Grid> {
  return new Map(
    grids.flatMap(([name, grid]) =>
      grid.length > 0 ? [[name, grid.slice(0, IMPORT_LIMITS.headerRow)]] : [],
    ),
  );
}

async function openOds(parts: Parts, content: Buffer): Promise<Workbook> {
  const xml = content.toString();
  const zip = zipSync(
    { ...parts, 'content.xml': Buffer.from(withTypedCells(plainContent(xml))) },
    { level: 0 },
  );
  const grids = (await readOds(zip)).sheets.map((sheet): [string, Grid] => [sheet.name, gridOf(sheet)]);
  const isHidden = hiddenSheets(xml);
  return {
    tops: topsOf(grids),
    hidden: grids.flatMap(([name], at) => (isHidden[at] ? name : [])),
    sheet: async (name) => new Map(grids).get(name) ?? [],
  };
}

async function openXlsx(parts: Parts): Promise<Workbook> {
  const zip = zipSync(parts, { level: 0 });
  const range = `A1:${columnLetters(IMPORT_LIMITS.columns - 1)}${IMPORT_LIMITS.headerRow}`;
  const { sheets } = await readXlsx(zip, { range, maxRows: IMPORT_LIMITS.headerRow });
  // Programs that write formulas without working them out store nothing or 0, and ask for them to be worked on opening.
  const unworked = /fullCalcOnLoad="(?:1|true)"/.test(String(parts['xl/workbook.xml']));
  const lacksResult = ({ formula, value }: Cell): boolean =>
    formula !== undefined && (value === null || (unworked && value === 0));
  return {
    tops: topsOf(sheets.map((sheet) => [sheet.name, gridOf(sheet)])),
    hidden: sheets.flatMap(({ name, hidden, veryHidden }) => (hidden || veryHidden ? name : [])),
    async sheet(name) {
      const { sheets } = await readXlsx(zip, { sheets: [name], range: RANGE, readStyles: true }).catch(
        damaged,
      );
      return sheets[0] ? gridOf(sheets[0], lacksResult) : [];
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
