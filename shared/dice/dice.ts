import type { Id } from '../base/fields';

export const REASONS = {
  systemShock: 'system shock',
  shockRisk: 'risk of shock',
  healingCheck: 'Healing check',
  binding: 'points from binding',
  cure: 'points cured',
  light: 'cure light wounds',
  moderate: 'cure moderate wounds',
  serious: 'cure serious wounds',
  critical: 'cure critical wounds',
  scar: 'scarring',
  loss: 'loss of a body part',
  resurrection: 'resurrection survival',
  initiative: 'initiative',
  surprise: 'surprise',
  hitPoints: 'hit points',
  typed: 'typed dice',
  save: 'saving throw',
  chance: 'chance',
  onset: 'onset',
  length: 'length',
  interval: 'interval',
  toll: 'points',
  tempHp: 'temporary hp',
  table: 'a table',
  fate: 'his fate',
  figure: 'a figure of the rules',
  score: 'ability check',
  whichScore: 'which score: Str, Dex, Con, Int, Wis or Cha',
  firstAid: 'first aid',
  spirits: 'points from spirits',
  rest: 'points from rest',
  choice: 'the GM’s choice',
  drain: 'hit points drained',
  attack: 'attack',
  damage: 'damage',
  morale: 'morale',
  appearing: 'how many',
} as const;
export type Reason = keyof typeof REASONS;

/** The dice of a healer's own casting, which are his whoever the patient is. */
export function isCureSpell(reason: string): reason is 'light' | 'moderate' | 'serious' | 'critical' {
  return ['light', 'moderate', 'serious', 'critical'].includes(reason);
}

/** Among a waiting command's answers, this hands Vigil every die of those that it may go on to need. */
export const ALL_CURES = 'cures';

export interface Roller {
  who: Id;
  name: string;
  party: boolean;
}

/** One die that a rule needs. With a target, only whether it comes up at or under that matters. */
export interface Die extends Roller {
  reason: Reason;
  sides: number;
  target?: number;
  /** What it is rolled for, where the reason alone does not say. */
  about?: string;
}

/** A choice is asked like a die of two sides, 1 for yes. This is its answer where nobody is asked. */
export function usualAnswer({ reason, target }: Die): number | null {
  return reason !== 'choice' ? null : target ? 1 : 2;
}

/** Rules ask for a face and never know who answers. */
export type Dice = (die: Die) => number;

export interface Check {
  face: number;
  target: number;
  passed: boolean;
}

/** A die with its place in the campaign: who rolls, why, the day, the round and which occurrence. */
export interface Ask extends Die {
  key: string;
  day: number;
}

/** Thrown for each die that is lacking. It is no `Error`, whose stack trace would cost more than all the rest. */
export class DiceNeeded {
  constructor(readonly asks: Ask[]) {}
}

/** Runs independent steps, so that the dice which they lack are asked for all at once. */
export function together<T, R>(items: readonly T[], step: (item: T) => R): R[] {
  const results: R[] = [];
  const asks: Ask[] = [];
  for (const item of items) {
    try {
      results.push(step(item));
    } catch (error) {
      if (!(error instanceof DiceNeeded)) throw error;
      asks.push(...error.asks);
    }
  }
  if (asks.length > 0) throw new DiceNeeded(asks);
  return results;
}

export const DICE_MODES = ['automatic', 'party', 'real'] as const;
export type DiceMode = (typeof DICE_MODES)[number];
