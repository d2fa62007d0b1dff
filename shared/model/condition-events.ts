import type { Check } from '../dice/dice';
import type { Rolled } from '../dice/expression';
import type { Ability, Save } from './abilities';
import type { Modifier } from './actions';
import type { ConditionTerms } from './condition-schema';
import type { ConditionKind, RemedySpell } from './conditions';
import type { Unit } from './time';

/** A length of time, as it was rolled. */
export interface Timed extends Rolled {
  unit: Unit;
}

/** What saves, conditions and their remedies do to one creature. `times` is for a line that stands for several. */
export interface ConditionEvents {
  saveRolled: {
    against: Save;
    about: string;
    face: number;
    base: number;
    modifiers: Modifier[];
    passed: boolean;
  };
  chanceRolled: Check & { about: string };
  spared: { effect: string; why: 'immune' | 'hasIt' | 'saved' };
  conditionBegan: { terms: ConditionTerms; onset?: Timed; lasts?: Timed };
  tookHold: { effect: string; kind: ConditionKind; lasts?: Timed };
  /** `unshown` if its onset had not passed. */
  effectEnded: { effect: string; kind?: ConditionKind; unshown?: boolean };
  regenerated: { from: number; hp: number; effect: string; times?: number };
  scoreLost: {
    effect: string;
    ability: Ability;
    points: number;
    score: number | null;
    forGood: boolean;
    times?: number;
  };
  remedied: { spell: RemedySpell; by: string | null; helped: boolean; hours?: number };
  levelDrained: { level: number; className: string; rolled: Rolled; maxHpFrom: number; maxHp: number };
  levelRestored: { level: number; className: string; maxHpFrom: number; maxHp: number };
}
