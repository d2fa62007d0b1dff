import type { Id } from '../../base/fields';
import type { Remark } from '../fields/cell';
import type { Reading } from '../rows/reading';
import type { NewSheet } from '../../model/creature-schema';
import type { Monster } from '../../model/fight-schema';
import type { Numbers } from '../rows/troop';

/** What becomes of a monster whose name is in the bestiary with other figures. */
export type Clash = 'both' | 'update' | 'keep';

export interface Choices {
  /** By row: those that the GM has ticked or unticked. */
  wanted: ReadonlyMap<number, boolean>;
  clash: Clash;
}

/** What becomes of one row. */
export interface Verdict {
  /** The GM can bring in a row that is `skipped`, but not one that is `out`. */
  fate: 'in' | 'skipped' | 'out';
  remarks: Remark[];
  sheet?: NewSheet;
  monster?: Monster;
  numbers?: Numbers;
  /** The bestiary's monster that this one takes the place of. */
  replaces?: Id;
  /** Its name is in the bestiary with other figures. */
  clashes?: boolean;
}

export function keyOf({ name }: { name: string }): string {
  return name.toLowerCase();
}

export function saying({ remarks }: Reading, weight: Remark['weight'], text: string): Remark[] {
  return [...remarks, { weight, field: 'name', text }];
}
