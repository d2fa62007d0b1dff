import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { refuse, unlessRefused, type Refusal } from '@vigil/rules/base/refusal';
import { IMPORT_LIMITS, TOO_LARGE } from '@vigil/rules/import/fields/limits';
import { findInSheet, findInText, promiseOf } from '@vigil/rules/import/find';
import type { CodePage, Opening, Wishes } from '@vigil/rules/import/imported';
import { chardet } from 'jschardet';

// One accented name is too little to choose among code pages, so the commonest is assumed and the GM may pick another.
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'mac-roman'];

const SHEETS_TRIED = 5;

export function decodeImport(
  bytes: Uint8Array,
  chosen: CodePage = 'windows-1252',
): [string, CodePage | null] {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: IMPORT_LIMITS.size });
  if (encoding === null) {
    refuse(
      'That is not a text file or a workbook that Vigil opens. Save a spreadsheet as .xlsx, .ods or CSV, with no password; from a PDF, copy the stat lines.',
    );
  }
  const unicode = /^utf/i.test(encoding) ? encoding.replace('16-', '16') : null;
  const text = legacyHookDecode(bytes, unicode ?? chosen);
  return [text, unicode || !/[^\p{ASCII}]/u.test(text) ? null : chosen];
}

export async function openImport(from: Uint8Array | string, { kind, ...wishes }: Wishes): Promise<Opening> {
  if (from.length > IMPORT_LIMITS.size) refuse(TOO_LARGE);
  if (typeof from === 'string' || Buffer.from(from.subarray(0, 4)).toString() !== 'PK\x03\x04') {
    const [text, codePage] = typeof from === 'string' ? [from, null] : decodeImport(from, wishes.codePage);
    return { found: findInText(text, kind), codePage, sheets: [], hidden: [], sheet: null };
  }
  if (kind === 'calendar' || kind === 'rules') refuse('That is a workbook, and not a JSON file.');
  const workbook = await (await import('./workbook')).openWorkbook(from);
  const { hidden } = workbook;
  const shownFirst = (a: string, b: string): number =>
    Number(hidden.includes(a)) - Number(hidden.includes(b));
  const sheets = [...workbook.tops.keys()].sort(shownFirst);
  const likeliest = [...workbook.tops]
    .map(([name, top]) => ({ name, promise: promiseOf(top, kind) }))
    .sort((a, b) => shownFirst(a.name, b.name) || b.promise - a.promise)
    .map(({ name }) => name);
  // A title page or an empty form must not hide the sheets behind it.
  const refusals: Refusal[] = [];
  for (const sheet of wishes.sheet === undefined ? likeliest.slice(0, SHEETS_TRIED) : [wishes.sheet]) {
    const grid = await workbook.sheet(sheet);
    const found = unlessRefused(() => findInSheet(grid, kind), refusals);
    if (found) return { found, codePage: null, sheets, hidden, sheet };
  }
  return refuse(refusals[0]?.message ?? 'That workbook is empty.');
}

export async function readImportFile(path: string): Promise<Uint8Array> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never =>
    refuse(
      code === 'ENOENT'
        ? `Vigil cannot find ${basename(path)}.`
        : `Vigil cannot open ${basename(path)} (${code}). Close it in any other program and try again.`,
    );
  const found = await stat(path).catch(unreadable);
  if (!found.isFile()) refuse(`${basename(path)} is not a file.`);
  if (found.size > IMPORT_LIMITS.size) refuse(TOO_LARGE);
  return readFile(path).catch(unreadable);
}
