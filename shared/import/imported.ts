import type { Today } from '../calendar/schema';
import type { NewSheet } from '../model/creature-schema';
import type { Monster, Troop } from '../model/fight-schema';
import type { RuleSet } from '../model/rule-set';

export type ImportKind = 'party' | 'bestiary' | 'statlines' | 'calendar' | 'rules';

export type Imported = (
  | { kind: 'party'; characters: NewSheet[] }
  | { kind: 'bestiary'; monsters: Monster[] }
  | { kind: 'statlines'; troops: Troop[] }
  | { kind: 'rules'; document: RuleSet }
  | { kind: 'calendar'; today: NonNullable<Today> }
) & {
  /** Sentences for the preview: what Vigil does not take, and any reading that it had to choose. */
  leftOut: string[];
};
