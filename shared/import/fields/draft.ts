import type { Field, RowKind } from './columns';

export interface Column {
  /** Such as “column C”. Empty where the file has no columns. */
  place: string;
  heading: string;
  field: Field | null;
  /** The GM gave it its meaning, so its heading may say more than its field does. */
  chosen?: boolean;
}

export interface DraftRow {
  /** Such as “Row 3” or “Line 12”. */
  place: string;
  cells: string[];
  /** The text that a stat line came from. */
  source?: string;
  doubts?: string[];
  /** Why its cells may be in the wrong columns. It stays out unless the GM asks for it. */
  askew?: string;
}

/** A table, a JSON list or stat lines, as rows of text that the GM can still mend. */
export interface Draft {
  kind: RowKind;
  columns: Column[];
  rows: DraftRow[];
  /** Sentences that name what is in the file and in no row. */
  leftOut: string[];
}
