import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { refuse } from '@vigil/rules/base/refusal';
import { IMPORT_LIMITS, TOO_LARGE } from '@vigil/rules/import/fields/limits';
import { chardet } from 'jschardet';

// One accented name is too little to choose among every code page, so only Excel's are candidates.
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function decodeImport(bytes: Uint8Array): string {
  if (bytes.length > IMPORT_LIMITS.size) refuse(TOO_LARGE);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: IMPORT_LIMITS.size });
  if (encoding === null) {
    refuse(
      'That is not a text file. Save a spreadsheet as CSV, or copy its cells and paste them; from a PDF, copy the stat lines.',
    );
  }
  return legacyHookDecode(bytes, encoding.replace('16-', '16'));
}

export async function readImportFile(path: string): Promise<string> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never =>
    refuse(
      code === 'ENOENT'
        ? `Vigil cannot find ${basename(path)}.`
        : `Vigil cannot open ${basename(path)} (${code}). Close it in any other program and try again.`,
    );
  const found = await stat(path).catch(unreadable);
  if (!found.isFile()) refuse(`${basename(path)} is not a file.`);
  if (found.size > IMPORT_LIMITS.size) refuse(TOO_LARGE);
  return decodeImport(await readFile(path).catch(unreadable));
}
