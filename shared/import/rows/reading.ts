import type { NewSheet } from '../../model/creature-schema';
import { isBlank, type Remark, type Row, type Texts } from '../fields/cell';
import { FIVE_SAVES, LABELS, type Field } from '../fields/columns';
import type { Column, Draft, DraftRow } from '../fields/draft';
import { IMPORT_LIMITS } from '../fields/limits';
import { isMarked, readCharacter } from './character';
import { plainText } from './markup';
import { readMonster, type Printed } from './monster';
import { readNumbers, type Numbers } from './troop';

/** One row by itself, before it is compared with the others or with the campaign. */
export interface Reading {
  /** What the GM mends. */
  texts: Texts;
  remarks: Remark[];
  /** It stays out unless the GM asks for it. */
  held: boolean;
  sheet?: NewSheet;
  printed?: Printed;
  numbers?: Numbers;
}

const AS_WRITTEN: Field[] = ['name', 'player', 'notes'];

/** Words that mean nothing without their column's heading. */
const UNCLEAR = /^(?:\d+ ?%?|yes|special|see below|standard)$/i;

function textsOf(columns: Column[], cells: string[]): Texts {
  const texts: Texts = {};
  const shared = (field: Field): boolean => columns.filter((column) => column.field === field).length > 1;
  for (const [at, { field, heading, chosen }] of columns.entries()) {
    const text = cells[at] ?? '';
    if (!field || !text) continue;
    const among = (field === 'special' || field === 'notes') && (chosen || shared(field));
    if (among && isBlank({ text })) continue;
    const part = among && heading && (chosen || UNCLEAR.test(text)) ? `${heading}: ${text}` : text;
    const before = texts[field];
    texts[field] = before && before !== part ? `${before}${field === 'name' ? ',' : ';'} ${part}` : part;
  }
  const five = FIVE_SAVES.map((field) => texts[field] ?? '');
  if (!five.every((text) => isBlank({ text }))) texts.saves = five.join('/');
  return texts;
}

/** `mends` are the GM's texts in place of the file's. The preview and the import both read a row by this alone. */
export function readRow({ kind, columns }: Omit<Draft, 'rows'>, from: DraftRow, mends: Texts = {}): Reading {
  const texts = { ...textsOf(columns, from.cells), ...mends };
  const remarks = [...(from.askew ? [from.askew] : []), ...(from.doubts ?? [])].map((text): Remark => ({
    weight: 'doubt',
    field: null,
    text,
  }));
  const row: Row = (field) => {
    const text = (texts[field] ?? '').slice(0, IMPORT_LIMITS.cell + 1).trim();
    const asWritten = AS_WRITTEN.includes(field);
    return { field, label: LABELS[field], text: asWritten ? text : plainText(text), remarks };
  };
  const reading: Reading = { texts, remarks, held: from.askew !== undefined };
  const sound = (): boolean => remarks.every(({ weight }) => weight !== 'fault');

  if (kind === 'party') {
    const sheet = readCharacter(row, (field) => !!mends[field] || columns.some((one) => one.field === field));
    if (!isMarked(row, 'dead')) return sheet && sound() ? { ...reading, sheet } : reading;
    const text = `${row('name').text} is marked as dead.`;
    return { texts, remarks: [{ weight: 'note', field: 'dead', text }], held: true };
  }
  const printed = readMonster(row);
  const numbers = printed && kind === 'statlines' ? readNumbers(row) : undefined;
  return printed && sound() ? { ...reading, printed, numbers } : reading;
}
