import seedrandom from 'seedrandom';
import { refuse } from '../base/refusal';
import { ALL_CURES, isCureSpell, usualAnswer, type Ask } from './dice';
import { dieId } from './roll-key';
import type { Answers, CampaignDice, Roll } from './schema';

/** Who answers `apply`. A null face means that the GM must be asked. */
export interface DiceSource {
  answer(ask: Ask): Pick<Roll, 'face' | 'real'> | null;
  /** How far the campaign's seeded counter has moved. */
  drawn(): number;
  /** The action has been played before, so the limits on the size of a new one do not hold it back. */
  replayed?: boolean;
}

/** What a waiting command already has: its earlier rolls stand, whoever made them. */
export interface Tray {
  rolls: Roll[];
  drawn: number;
}

export const EMPTY_TRAY: Tray = { rolls: [], drawn: 0 };

export function seededFace(seed: string, count: number, sides: number): number {
  return 1 + Math.floor(seedrandom(`${seed}:${count}`)() * sides);
}

/** The table's dice: what is in the tray, then the GM's answers, then seedrandom where the mode allows. */
export function tableDice(dice: CampaignDice, tray = EMPTY_TRAY, answers: Answers = {}): DiceSource {
  const earlier = new Map(tray.rolls.map((roll) => [dieId(roll), roll]));
  let drawn = tray.drawn;
  return {
    drawn: () => drawn,
    answer(ask) {
      const kept = earlier.get(dieId(ask));
      if (kept) return kept;
      const given = answers[ask.key] ?? (isCureSpell(ask.reason) && answers[ALL_CURES] ? 'vigil' : undefined);
      if (typeof given === 'number') return { face: legalFace(given, ask), real: true };
      const usual = usualAnswer(ask);
      if (usual) return given ? { face: usual, real: true } : null;
      const real = dice.mode === 'real' || (dice.mode === 'party' && ask.party);
      // Whoever types `2d6` rather than its result is asking Vigil to roll.
      if (real && given !== 'vigil' && ask.reason !== 'typed') return null;
      return { face: seededFace(dice.seed, dice.count + drawn++, ask.sides), real: false };
    },
  };
}

export function legalFace(face: number, { name, sides }: Ask): number {
  if (face < 1 || face > sides) refuse(`${name}’s d${sides} shows 1 to ${sides}, not ${face}.`);
  return face;
}
