import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { together } from '../../dice/dice';
import type { Campaign } from '../../model/campaign-schema';
import type { Side } from '../../model/fight-schema';
import type { Play } from '../../model/play';
import { bandName, bandsOf, fightOf, isolate } from './bands';
import { sideRoller, SIDES } from './initiative';

const SURPRISED_ON = 3;

export function isOpening({ round, fight }: Campaign): boolean {
  return round <= 1 && fight?.phase === 'declare';
}

function requireOpening(state: Campaign): void {
  fightOf(state);
  if (!isOpening(state)) refuse('Surprise is settled before the first initiative is rolled.');
}

/** If anyone is surprised, the fight opens with a free round for the rest. */
function settle(state: Campaign): void {
  const fight = fightOf(state);
  state.round = fight.surprised || bandsOf(fight).some(({ surprised }) => surprised) ? 0 : 1;
}

function surpriseSide(state: Campaign, side: Side | null, play: Play): void {
  fightOf(state).surprised = side;
  settle(state);
  play.log({ type: 'surprised', side });
}

/** It takes the place of whatever was said of single combatants. */
export function setSurprise(state: Campaign, side: Side | null, play: Play): void {
  requireOpening(state);
  for (const band of bandsOf(fightOf(state))) delete band.surprised;
  surpriseSide(state, side, play);
}

export function rollSurprise(state: Campaign, modifiers: Record<Side, number>, play: Play): void {
  requireOpening(state);
  const rolls = together(SIDES, (side) => {
    const face = play.dice({ ...sideRoller(side), reason: 'surprise', sides: 10 });
    return { side, face, modifier: modifiers[side], caught: face + modifiers[side] <= SURPRISED_ON };
  });
  for (const roll of rolls) play.log({ type: 'surpriseRolled', ...roll });
  const [only, both] = rolls.filter(({ caught }) => caught);
  surpriseSide(state, only && !both ? only.side : null, play);
}

/** These are surprised, or alert, whatever befalls their side. */
export function surpriseSome(state: Campaign, who: Id[], surprised: boolean, play: Play): void {
  requireOpening(state);
  for (const band of isolate(state, who)) {
    band.surprised = surprised;
    play.log({ type: 'caught', name: bandName(state, band), surprised });
  }
  settle(state);
}
