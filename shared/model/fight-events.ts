import type { Id } from '../base/fields';
import type { Rolled } from '../dice/expression';
import type { Count, Situation } from './actions';
import type { Side } from './fight-schema';
import type { Hindrance } from './hindrances';

/** What befalls one combatant. */
export interface CombatantEvents {
  hid: { hidden: boolean };
  joinedFight: Record<never, never>;
  leftFight: Record<never, never>;
  /** Something that the rules allow but the GM should know. */
  warned: { hindrance: Hindrance };
  spellSpoiled: { spell: string };
  aidFailed: { reason: string };
}

export interface FightEvents {
  fightBegan: { name: string; day: number };
  fightEnded: { name: string; rounds: number; bleeding: string[] };
  monstersJoined: { name: string; ids: Id[]; hidden: boolean; hp: (Rolled | number)[] };
  sideChanged: { name: string; side: Side };
  renumbered: { names: { from: string; to: string }[] };
  split: { names: string[] };
  declared: { name: string; action: string | null; speed: number | null };
  declaredAhead: { name: string; action: string };
  turnKept: { name: string };
  waited: { name: string; until: number | null };
  situationSet: { name: string; situation: Situation; on: boolean };
  spellKept: { name: string };
  spellLanded: { name: string; spell: string };
  dieSet: { name: string; die: number | null };
  tieReordered: { name: string; other: string; before: boolean };
  surpriseRolled: { side: Side; face: number; modifier: number; caught: boolean };
  surprised: { side: Side | null };
  initiativeRolled: { round: number; all: boolean; counts: (Count & { name: string })[] };
  /** Format 1 recorded no `attacks`. */
  turnBegan: { name: string; pass: number; count: number | null; attacks?: string[] };
  roundEnded: { round: number };
  roundsRun: { rounds: number; bleeding: string[] };
}
