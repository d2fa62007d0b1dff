import type { Today } from '../campaign/schema';
import type { NewSheet } from '../character/schema';
import type { Monster, Troop } from '../combat/schema';

export type ImportKind = 'party' | 'bestiary' | 'statlines' | 'calendar';

export type Imported = (
  | { kind: 'party'; characters: NewSheet[] }
  | { kind: 'bestiary'; monsters: Monster[] }
  | { kind: 'statlines'; troops: Troop[] }
  | { kind: 'calendar'; today: NonNullable<Today> }
) & {
  /** Sentences for the preview: what Vigil does not take, and any reading that it had to choose. */
  leftOut: string[];
};
