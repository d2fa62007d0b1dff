import type { Care } from '../../model/care-schema';
import type { Creature, Weakness } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import type { Ability } from './scores';

// A weakness runs its own course whatever the campaign's rule set has since become.

export interface Penalty {
  on: readonly (Ability | 'saves')[];
  points: number;
  weakness: Exclude<Weakness, { kind: 'feeble' }>;
}

const ALL: Ability[] = ['str', 'dex', 'con', 'int', 'wis', 'cha'];
export const EASE = { usual: 1, bedRest: 3 };

function penaltiesFrom(weakness: Weakness): Penalty[] {
  if (weakness.kind === 'feeble') return [];
  if (weakness.kind === 'trauma') return [{ on: ALL, points: weakness.penalty, weakness }];
  const { depth, dexDays } = weakness;
  const penalties: Penalty[] = [
    { on: ['str'], points: depth, weakness },
    { on: ['dex'], points: dexDays > 0 ? Math.floor(depth / 2) : 0, weakness },
    { on: ['saves'], points: 1, weakness },
  ];
  return penalties.filter(({ points }) => points > 0);
}

export function penaltiesOf(creature: Creature): Penalty[] {
  return creature.weaknesses.flatMap(penaltiesFrom);
}

export function isFeeble(creature: Creature): boolean {
  return creature.weaknesses.some(({ kind }) => kind === 'feeble');
}

export function isOnFirstDayBack(creature: Creature): boolean {
  return creature.weaknesses.some((weakness) => weakness.kind === 'trauma' && weakness.firstDay);
}

export function bedEasesWeakness(creature: Creature): boolean {
  return creature.weaknesses.some(({ kind }) => kind !== 'drained');
}

/** Drained episodes each run their own course; the other kinds start again. */
export function weaken(creature: Creature, weakness: Weakness, play: Play): void {
  const kept = creature.weaknesses.filter(({ kind }) => kind === 'drained' || kind !== weakness.kind);
  creature.weaknesses = [...kept, weakness];
  tell(play, creature, 'weakened', { weakness: { ...weakness } });
}

function remove(creature: Creature, over: (weakness: Weakness) => boolean, play: Play): void {
  if (creature.weaknesses.length === 0) return;
  const kept = creature.weaknesses.filter((weakness) => !over(weakness));
  if (kept.length === creature.weaknesses.length) return;
  creature.weaknesses = kept;
  if (kept.length === 0) tell(play, creature, 'weaknessEnded', {});
}

export function easeWeakness(creature: Creature, care: Care, play: Play): void {
  const passDay = (weakness: Weakness): boolean => {
    if (weakness.kind === 'feeble') return care.activity !== 'active';
    if (weakness.kind === 'drained') {
      weakness.dexDays = Math.max(0, weakness.dexDays - 1);
      return --weakness.days === 0;
    }
    weakness.firstDay = false;
    weakness.penalty -= care.activity === 'bed' && care.fed ? EASE.bedRest : EASE.usual;
    return weakness.penalty <= 0;
  };
  remove(creature, passDay, play);
}

export function liftWeakness(creature: Creature, by: 'cure' | 'heal', play: Play): void {
  const lifted = (weakness: Weakness): boolean =>
    by === 'heal' ? weakness.kind !== 'drained' : weakness.kind === 'trauma' && !weakness.firstDay;
  remove(creature, lifted, play);
}
