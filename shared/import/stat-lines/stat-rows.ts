import { entriesIn } from './entries';
import { nameOfOne, readHeading } from './heading';
import { asTyped } from './troops';

export { holdsStatLines } from './labels';

export type StatField =
  | 'name'
  | 'count'
  | 'hitDice'
  | 'hp'
  | 'ac'
  | 'thac0'
  | 'attacks'
  | 'damage'
  | 'size'
  | 'special'
  | 'saves'
  | 'morale'
  | 'xp'
  | 'notes';

export interface StatRow {
  line: number;
  /** The text that it came from, cut short. */
  source: string;
  cells: Partial<Record<StatField, string>>;
  /** A sentence for each reading that had to be chosen. */
  doubts: string[];
}

export function statRowsIn(text: string): StatRow[] {
  return entriesIn(asTyped(text), []).map(({ line, heading, stats }) => {
    const { name, count } = readHeading(heading, []);
    const cells: StatRow['cells'] = {};
    if (name) cells.name = nameOfOne(name, count !== null && count !== '1');
    if (count) cells.count = count;
    const notes: string[] = [];
    for (const { field, label, value } of stats) {
      if (field) cells[field as StatField] = value;
      else notes.push(`${label} ${value}`);
    }
    if (notes.length > 0) cells.notes = notes.join('; ');
    const source = [heading, ...stats.map(({ label, value }) => `${label} ${value};`)]
      .join(' ')
      .slice(0, 300);
    return { line, source, cells, doubts: [] };
  });
}
