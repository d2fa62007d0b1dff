import type { Creature, Episode } from './creature-schema';
import type { DamageKind } from './damage-kinds';
import type { Options } from './options';
import type { Play } from './play';
import type { Topic } from './topic';

/** The losses of Con at which each table of lasting harm is rolled. Null for one that never will be. */
export interface Thresholds {
  scar: number | null;
  loss: number | null;
}

/** What happens at 0 hp and below. Whatever a rule set leaves out does not happen under it. */
export interface RuleSet {
  name: string;
  /** For a GM who has not read the text. */
  summary: string;
  credit: string;
  reference: Topic[];
  /** The options that mean something here, and the defaults that differ from the common ones. */
  options: (keyof Options)[];
  defaults?: Partial<Options>;

  /** He dies on reaching this many hit points. */
  diesAt(creature: Creature): number;
  /** Losing ground by the round. */
  isBleeding(creature: Creature): boolean;
  opensWounds?(kind: DamageKind): boolean;

  /** A brush with death begins at or below `from` hp and ends at or above `until`. */
  episode?: { from: number; until: number };
  /** After a blow that he has lived through. */
  struck?(creature: Creature, play: Play): void;
  /** When a round ends and he is bleeding. */
  bleed?(creature: Creature, play: Play): void;
  /** Replaces a day's healing below 0 with no physician. Without it, rest heals at any depth. */
  languish?(creature: Creature, play: Play): void;

  /** Binding where it takes a skill and restores points. Without it, anyone binds and the wounds close. */
  skilledBinding?: {
    require(patient: Creature, healer: Creature | null): void;
    points(patient: Creature, healer: Creature | null, play: Play): number;
  };
  /** The points in a draught of spirits. Where they help, a fight allows one draught a round. */
  spirits?: number;
  /** What aid worth so many points really restores. */
  aidWorth?(creature: Creature, points: number, play: Play): number;

  comeBack?(creature: Creature, episode: Episode, play: Play, byHeal: boolean): void;
  raised?(creature: Creature, play: Play): void;
  thresholds?(creature: Creature, options: Options): Thresholds;
}
