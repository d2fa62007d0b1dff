import type { Id } from '../base/fields';
import type { Rolled } from '../dice/expression';
import type { Save } from './abilities';
import type { Count, Modifier, Situation } from './actions';
import type { Side } from './fight-schema';
import type { Hindrance } from './hindrances';
import type { Spoils } from './spoils-schema';

/** One attack roll, with the damage if it hit and does any. */
export interface Swing {
  by: string;
  face: number;
  thac0: number;
  modifiers: Modifier[];
  hit: boolean;
  rolled?: Rolled;
}

/** What befalls one combatant. */
export interface CombatantEvents {
  hid: { hidden: boolean };
  joinedFight: Record<never, never>;
  leftFight: Record<never, never>;
  /** Something that the rules allow but the GM should know. */
  warned: { hindrance: Hindrance };
  spellSpoiled: { spell: string };
  aidFailed: { reason: string };
  attacked: { attackers: string[]; ac: number; swings: Swing[] };
  /** Hits that came after he fell, and were not dealt. */
  hitsHeld: { points: number[] };
  /** What a hit brought that Vigil cannot work out. */
  carried: { what: string };
  led: { leads: boolean };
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
  caught: { name: string; surprised: boolean };
  savesRolled: { against: Save; saved: string[]; failed: string[] };
  diceRolled: { rolled: Rolled; about: string };
  numberRolled: { name: string; rolled: Rolled };
  moraleChecked: { name: string; faces: number[]; rating: number; modifiers: Modifier[]; held: boolean };
  moraleWaived: { name: string };
  quit: { names: string[]; fate: 'fled' | 'taken'; unseen: boolean };
  xpShared: { spoils: Spoils; adjusted: boolean };
  initiativeRolled: { round: number; all: boolean; counts: (Count & { name: string })[] };
  /** Format 1 recorded no `attacks`. */
  turnBegan: { name: string; pass: number; count: number | null; attacks?: string[] };
  roundEnded: { round: number };
  roundsRun: { rounds: number; bleeding: string[] };
}
