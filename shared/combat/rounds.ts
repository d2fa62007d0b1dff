import { LIMITS } from '../campaign/limits';
import type { Play } from '../campaign/play';
import { refuse } from '../campaign/refusal';
import { bleedingOf, creatureOf, everyoneOf, snapshot, wastingOf } from '../campaign/roster';
import type { Campaign } from '../campaign/schema';
import { together } from '../dice/dice';
import { endRoundOf } from '../near-death/round';
import { isBleeding } from '../near-death/status';
import { bandName, bandsOf, leaderOf } from './bands';
import { giveDeclaredAid } from './first-aid';
import type { Band, Fight } from './schema';
import { canAct, turnOrder } from './turn-order';

function finishActions(state: Campaign, fight: Fight, play: Play): void {
  const now = snapshot(state);
  for (const turn of turnOrder(now)) {
    const { id, action } = turn.band;
    const acts = fight.phase === 'declare' ? canAct(now, turn.band) : turn.able;
    if (action && 'patient' in action && acts) giveDeclaredAid(state, id, play);
    if (action?.kind === 'spell' && action.rounds > 0 && turn.able) {
      play.log({ type: 'spellLanded', name: bandName(now, turn.band), spell: action.name });
    }
  }
}

/** Each keeps his action, but for one that is spent: nobody drinks a second potion or recasts a rite by default. */
function carryActionOver(state: Campaign, band: Band, play: Play): void {
  const { action } = band;
  const longSpell = action?.kind === 'spell' && action.rounds > 0 ? action : null;
  const surprised = state.round === 0 && state.fight?.surprised === band.side;
  if (longSpell && !surprised) band.roundsCast += 1;
  const tending = action?.kind === 'bind' || action?.kind === 'spirits';
  const patient = tending ? state.creatures[action.patient] : undefined;
  const spent =
    (action?.kind === 'cure' && !surprised) ||
    (tending && !(patient && isBleeding(patient, play.rules))) ||
    (longSpell &&
      !surprised &&
      (band.spellLost || band.roundsCast >= longSpell.rounds || !canAct(state, band)));
  if (spent) Object.assign(band, { action: leaderOf(state, band).usualAction, roundsCast: 0 });
  band.spellLost = false;
  band.aidGiven = false;
}

function openRound(state: Campaign, fight: Fight, play: Play): void {
  for (const band of bandsOf(fight)) {
    carryActionOver(state, band, play);
    if (!state.options.initiativeOnce) band.die = null;
  }
  if (!state.options.initiativeOnce) fight.sideDice = { party: null, foes: null };
  Object.assign(fight, { phase: 'declare', turn: null, taken: [], parting: [], aided: [] });
}

export function endRound(state: Campaign, play: Play): void {
  const { fight } = state;
  if (fight) finishActions(state, fight, play);
  play.log({ type: 'roundEnded', round: state.round });
  const touched = everyoneOf(snapshot(state)).filter(
    ({ hp, effects, freshWound }) => hp <= 0 || effects.length > 0 || freshWound,
  );
  together(touched, ({ id }) => endRoundOf(creatureOf(state, id), play));
  if (fight) openRound(state, fight, play);
  state.round += 1;
}

export function runRounds(state: Campaign, play: Play): void {
  const losing = (): string[] =>
    [...new Set([...bleedingOf(state), ...wastingOf(state)])].map(({ name }) => name);
  if (losing().length === 0) refuse('Nobody is losing ground.');
  let rounds = 0;
  for (; rounds < LIMITS.roundsInOneStep && losing().length > 0; rounds++) endRound(state, play);
  play.log({ type: 'roundsRun', rounds, bleeding: losing() });
}
