import { LIMITS } from '../../base/limits';

export const IMPORT_LIMITS = {
  /** Of a file in bytes, and of pasted text in characters. */
  size: 16_000_000,
  /** Of a workbook's parts, in bytes. */
  unpacked: 50_000_000,
  lines: 1_000_000,
  rows: 20_000,
  columns: 256,
  /** Empty ones count, and so does each quotation mark: all cost as much to read. */
  cells: 1_000_000,
  /** How far down a table its header may be. */
  headerRow: 50,
  cell: LIMITS.note,
  statLineText: 4_000_000,
  statFigures: 150_000,
  jsonDepth: 64,
  jsonValues: 500_000,
  leftOut: 50,
} as const;

export const TOO_LARGE = `That is more than ${IMPORT_LIMITS.size / 1_000_000} MB, which is the most that Vigil imports at once.`;

/** Counts no further than it must, and keeps no match. */
export function matchesMoreThan(most: number, pattern: string, text: string): boolean {
  const search = new RegExp(pattern, 'g');
  for (let found = 0; found <= most; found++) if (!search.test(text)) return false;
  return true;
}
