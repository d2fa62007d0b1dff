import type { NewSheet } from '../../model/creature-schema';
import { doubtError, isBlank, type Remark, type Row, type Texts } from '../fields/cell';
import { FIVE_SAVES, LABELS, type Field } from '../fields/columns';
import type { Column, Draft, DraftRow } from '../fields/draft';
import { IMPORT_LIMITS } from '../fields/limits';
import { specialOf, underHeading, type Power } from '../fields/special';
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

function textsOf(columns: Column[], cells: string[]): Texts {
  const texts: Texts = {};
  const powers: Power[] = [];
  const severalNotes = columns.filter(({ field }) => field === 'notes').length > 1;
  for (const [at, { field, heading, chosen }] of columns.entries()) {
    const text = cells[at] ?? '';
    if (field === 'special') powers.push({ heading, text, chosen });
    if (!field || !text || field === 'special') continue;
    const among = field === 'notes' && (chosen || severalNotes);
    if (among && isBlank({ text })) continue;
    const part = among ? underHeading({ heading, text, chosen }) : text;
    const before = texts[field];
    texts[field] = before && before !== part ? `${before}${field === 'name' ? ',' : ';'} ${part}` : part;
  }
  const special = specialOf(powers);
  if (special) texts.special = special;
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
  const doubtErrors = (): void => (Object.keys(texts) as Field[]).map(row).forEach(doubtError);

  if (kind === 'party') {
    const sheet = readCharacter(row, (field) => !!mends[field] || columns.some((one) => one.field === field));
    doubtErrors();
    if (!isMarked(row, 'dead')) return sheet && sound() ? { ...reading, sheet } : reading;
    const text = `${row('name').text} is marked as dead.`;
    return { texts, remarks: [{ weight: 'note', field: 'dead', text }], held: true };
  }
  const printed = readMonster(row);
  const numbers = printed && kind === 'statlines' ? readNumbers(row) : undefined;
  doubtErrors();
  return printed && sound() ? { ...reading, printed, numbers } : reading;
}
