import { tell, type Play } from '../campaign/play';
import type { Creature, Weakness } from '../character/schema';
import type { Ability } from '../character/scores';
import type { Care } from '../recovery/schema';

// A weakness runs its own course whatever the campaign's rule set has since become.

export interface Penalty {
  on: readonly (Ability | 'saves')[];
  points: number;
  cause: string;
  ends: string;
}

const ALL: Ability[] = ['str', 'dex', 'con', 'int', 'wis', 'cha'];
const EASE = { usual: 1, bedRest: 3 };

const inDays = (days: number): string => (days === 1 ? 'ends with today' : `ends in ${days} days`);

function penaltiesFrom(weakness: Weakness): Penalty[] {
  if (weakness.kind === 'feeble') return [];
  if (weakness.kind === 'trauma') {
    const { penalty, firstDay } = weakness;
    const cure = firstDay ? 'a cure after today' : 'a cure';
    const ends = `eases by ${EASE.usual} a day, or ${EASE.bedRest} in bed, and ${cure} ends it`;
    return [{ on: ALL, points: penalty, cause: 'back from near death', ends }];
  }
  const { depth, days, dexDays } = weakness;
  const cause = `fell to −${depth}`;
  const penalties: Penalty[] = [
    { on: ['str'], points: depth, cause, ends: inDays(days) },
    { on: ['dex'], points: dexDays > 0 ? Math.floor(depth / 2) : 0, cause, ends: inDays(dexDays) },
    { on: ['saves'], points: 1, cause, ends: inDays(days) },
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
