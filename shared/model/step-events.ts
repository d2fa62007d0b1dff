import type { Check } from '../dice/dice';
import type { Rolled } from '../dice/expression';
import type { Ability } from './abilities';
import type { Timed } from './condition-events';
import type { Injury } from './creature-schema';
import type { CureId } from './cures';
import type { STATES, TALLIES } from './rule-set';

type Die = Check & { sides: number; figure: string };

/** What the steps of a rule set do to one creature, beyond what the built-in ones have always logged. */
export interface StepEvents {
  fateRolled: Die;
  aidChecked: Die;
  scoreChecked: Check & { ability: Ability; score: number; modifier: number };
  compared: { left: Rolled; compares: string; right: Rolled; passed: boolean };
  chose: { question: string; yes: boolean };
  tableRolled: { table: string; rolled: Rolled; text: string; harmful: boolean };
  tableGone: { table: string };
  tallied: { of: (typeof TALLIES)[number]; count: number };
  injured: { injury: Injury };
  countdownBegan: { effect: string; lasts: Timed; spent?: 'rest' | 'bed' };
  timeRanOut: { effect: string };
  rallied: { from: number; hp: number; rolled?: Rolled };
  became: { state: (typeof STATES)[number] };
  steadied: { stable: boolean };
  cureWasted: { cure: CureId };
  lived: { hp: number };
  reminded: { text: string };
  restRolled: { rolled: Rolled };
}
