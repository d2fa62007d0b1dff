import { LIMITS } from '../../base/limits';

export const IMPORT_LIMITS = {
  /** Of a file in bytes, and of pasted text in characters. */
  size: 16_000_000,
  rows: 20_000,
  columns: 256,
  /** How far down a table its header may be. */
  headerRow: 50,
  cell: LIMITS.note,
  statLineText: 200_000,
  jsonDepth: 64,
  leftOut: 50,
} as const;

export const TOO_LARGE = `That is more than ${IMPORT_LIMITS.size / 1_000_000} MB, which is the most that Vigil imports at once.`;
