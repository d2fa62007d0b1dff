import { withCommas } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { IMPORT_LIMITS } from '../fields/limits';
import type { Label } from './vocabulary';

/** A label with its value, or a remark that has none. */
export interface Figure {
  label: Label | null;
  /** The label as the notes would give it. */
  printed: string;
  value: string;
}

/** One monster as the text gives it, in a stat line or in a column of a stat block. */
export interface Entry {
  line: number;
  source: string;
  name: string;
  count: string | null;
  figures: Figure[];
  doubts: string[];
}

export const LONGEST_SOURCE = 300;

export function checkFigures(count: number): void {
  if (count > IMPORT_LIMITS.statFigures)
    refuse(
      `Vigil reads ${withCommas(IMPORT_LIMITS.statFigures)} labelled figures at most at once. Paste fewer monsters.`,
    );
}
