import type { Today } from '../calendar/schema';
import type { NewSheet } from '../model/creature-schema';
import type { Monster, Troop } from '../model/fight-schema';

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
