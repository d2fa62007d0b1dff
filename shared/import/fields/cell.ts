import type * as z from 'zod';
import { complaint } from '../../base/fields';
import { Refusal, refuse } from '../../base/refusal';
import type { Field } from './columns';
import { plainDashes, quoted } from './wording';

/** A `fault` keeps its row out, a `doubt` is a reading that the GM should check, and a `note` only informs. */
export interface Remark {
  weight: 'fault' | 'doubt' | 'note';
  field: Field | null;
  text: string;
}

export type Texts = Partial<Record<Field, string>>;

/** One value of a row, with the list that takes whatever is said about it. */
export interface Cell {
  field: Field;
  label: string;
  text: string;
  remarks: Remark[];
}

/** A field that the file does not give is an empty cell. */
export type Row = (field: Field) => Cell;

function remark({ field, label, text, remarks }: Cell, weight: Remark['weight'], rest: string): void {
  remarks.push({ weight, field, text: `${label} ${text ? `holds ${quoted(text)}` : 'is empty'}${rest}` });
}

export function noteReading(cell: Cell, reading: string | number, weight: 'doubt' | 'note' = 'doubt'): void {
  remark(cell, weight, `, which is read as ${reading}.`);
}

export function faultCell(cell: Cell, advice: string): undefined {
  remark(cell, 'fault', `. ${advice}`);
}

/** Stands in a workbook's cell for a formula that was saved without its result. */
export const NO_RESULT = '#NO-RESULT!';

const ERROR = `#(?:N/A|N/D|NV|NAME\\?|[\\p{Lu}¡][\\p{Lu}/0-]{2,12}!)|Err:\\d{3}`;
const [WHOLE_ERROR, SOME_ERROR] = [new RegExp(`^(?:${ERROR})$`, 'u'), new RegExp(`(?:${ERROR})(?!\\w)`, 'u')];

function errorAdvice(text: string): string {
  return text.includes(NO_RESULT)
    ? 'That is a formula with no stored result. Open the workbook in a spreadsheet and save it.'
    : 'That is an error in the spreadsheet.';
}

/** For an error that no reader has refused, as among notes or in one of several joined columns. */
export function doubtError(cell: Cell): void {
  if (SOME_ERROR.test(cell.text) && !cell.remarks.some(({ field }) => field === cell.field))
    remark(cell, 'doubt', `. ${errorAdvice(cell.text)}`);
}

function attempt<T>(cell: Cell, read: (cell: Cell) => T, failed: (advice: string) => void): T | undefined {
  const said = cell.remarks.length;
  try {
    return WHOLE_ERROR.test(cell.text) ? refuse(errorAdvice(cell.text)) : read(cell);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    cell.remarks.length = said;
    failed(error.message);
    return undefined;
  }
}

/** If `read` refuses, the row stays out until the cell is mended. */
export function needed<T>(cell: Cell, read: (cell: Cell) => T): T | undefined {
  return attempt(cell, read, (advice) => faultCell(cell, advice));
}

/** If `read` refuses, the row comes in without it. */
export function optional<T>(cell: Cell, read: (cell: Cell) => T): T | undefined {
  if (isBlank(cell)) return undefined;
  return attempt(cell, read, (advice) => remark(cell, 'doubt', `, which is left blank. ${advice}`));
}

export function isBlank({ text }: Pick<Cell, 'text'>): boolean {
  return /^(?:[-–—?]{0,3}|n\/?a|nil|none)$/i.test(text);
}

export function isTicked({ text }: Cell): boolean {
  return /^(?:y|yes|x|true|1|[✓✔])$/i.test(text);
}

/** A column's number format can show 12 as 12.00 or 1.2E+01. */
export function figuresIn({ text }: Cell): string {
  const figures = plainDashes(text);
  const formatted = /^[+-]?\d{1,9}(?:[.,]00?|(?:[.,]\d{1,9})?e[+-]\d\d)$/i.test(figures);
  return formatted ? String(Number(figures.replace(',', '.'))) : figures;
}

/** NaN, which every schema refuses in its own words, unless it is a whole number. */
export function wholeNumber(text: string): number {
  const digits = /^([+-]?) ?(\d{1,9})$/.exec(text.trim());
  return digits ? Number(`${digits[1]}${digits[2]}`) || 0 : NaN;
}

export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  return result.success ? result.data : refuse(complaint(result.error));
}

/** Too long a text is cut, and never costs its row. */
export function fitted(cell: Cell, schema: z.ZodString, text = cell.text): string {
  const room = schema.maxLength ?? text.length;
  if (text.length <= room) return text;
  remark(cell, 'doubt', `, which is cut at ${room} characters.`);
  return text.slice(0, room).trim();
}

/** Without the keys that hold nothing, so that spreading it over something else overwrites only what is given. */
export function given<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
