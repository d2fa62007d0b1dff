import type * as z from 'zod';
import { complaint } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { plainDashes, quoted } from './wording';

/** One value from a table or a stat line, and where the GM will find it. */
export interface Cell {
  text: string;
  place: string;
}

/** A field with no column gives an empty cell. */
export type Row<Field> = (field: Field) => Cell;

const MONTH = '(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\\.?';
const DATE = new RegExp(
  [
    `^\\d{1,2}[-/. ]{1,2}${MONTH}(?:[-/ ]\\d{2,4})?$`,
    `^${MONTH}[-/ ]\\d{1,4}(?:, \\d{4})?$`,
    '^\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?\\b',
    '^\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}\\b',
    '^0\\d[-/.]\\d\\d[-/.]\\d\\d$',
    // A date shown as its serial number.
    '^[34]\\d{4}$',
  ].join('|'),
  'i',
);

export function refuseCell({ text, place }: Cell, advice: string): never {
  return refuse(`${place} ${text === '' ? 'is empty' : `holds ${quoted(text)}`}. ${advice}`);
}

export function noteReading({ text, place }: Cell, reading: string | number, leftOut: string[]): void {
  leftOut.push(`${place} holds ${quoted(text)}, which is read as ${reading}.`);
}

export function isBlank({ text }: Cell): boolean {
  return /^(?:[-–—?]{0,3}|n\/?a|nil|none)$/i.test(text);
}

/** The text of a cell that holds figures, which a spreadsheet is apt to take for a date. */
export function figuresIn(cell: Cell): string {
  if (DATE.test(cell.text)) {
    refuseCell(
      cell,
      'The spreadsheet seems to have turned it into a date. Format the column as text and type it again.',
    );
  }
  const figures = plainDashes(cell.text);
  // A column's number format can show 12 as 12.00 or 1.2E+01.
  const formatted = /^[+-]?\d{1,9}(?:[.,]00?|(?:[.,]\d{1,9})?e[+-]\d\d)$/i.test(figures);
  return formatted ? String(Number(figures.replace(',', '.'))) : figures;
}

/** NaN, which every schema refuses in its own words, unless it is a whole number. */
export function wholeNumber(text: string): number {
  const digits = /^([+-]?) ?(\d{1,9})$/.exec(text.trim());
  return digits ? Number(`${digits[1]}${digits[2]}`) || 0 : NaN;
}

export function checked<T>(cell: Cell, schema: z.ZodType<T>, value: unknown = cell.text): T {
  const result = schema.safeParse(value);
  return result.success ? result.data : refuseCell(cell, complaint(result.error));
}

export function numberIn<T>(cell: Cell, schema: z.ZodType<T>): T {
  return checked(cell, schema, isBlank(cell) ? null : wholeNumber(figuresIn(cell)));
}

/** For AC and THAC0, where books and players add alternatives: `4 (2 with shield)`, `3/7`. */
export function firstNumberIn<T>(cell: Cell, schema: z.ZodType<T>, leftOut: string[]): T {
  const first = /^([+-]?\d+)(?: ?[(/[*]|,? \D|, )/.exec(figuresIn(cell))?.[1];
  if (first === undefined) return numberIn(cell, schema);
  noteReading(cell, first, leftOut);
  return checked(cell, schema, wholeNumber(first));
}

export function isTicked({ text }: Cell): boolean {
  return /^(?:y|yes|x|true|1)$/i.test(text);
}
