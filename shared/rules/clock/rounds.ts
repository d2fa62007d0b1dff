import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { together } from '../../dice/dice';
import type { Campaign } from '../../model/campaign-schema';
import type { Band, Fight } from '../../model/fight-schema';
import type { Play } from '../../model/play';
import { creatureOf, everyoneOf, snapshot } from '../../model/roster';
import { bandName, bandsOf, leaderOf } from '../combat/bands';
import { giveDeclaredAid } from '../combat/first-aid';
import { canAct, turnOrder } from '../combat/turn-order';
import { wastingOf } from '../conditions/effects';
import { bleedingOf } from '../near-death/rule-sets';
import { isBleeding } from '../near-death/status';
import { endRoundOf } from './creature-round';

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
  let [rounds, work] = [0, 0];
  const counting: Play = {
    ...play,
    log(event) {
      work++;
      play.log(event);
    },
  };
  for (; rounds < LIMITS.roundsInOneStep && work < LIMITS.workInOneRun && losing().length > 0; rounds++) {
    work += state.fight?.order.length ?? 0;
    for (const { effects } of Object.values(state.creatures)) work += effects.length;
    endRound(state, counting);
  }
  play.log({ type: 'roundsRun', rounds, bleeding: losing() });
}

/** Outside a fight, rounds are worth running only while they change something. */
export function roundsMatter(state: Campaign): boolean {
  return (
    state.fight !== null ||
    everyoneOf(state).some(({ hp, death, effects }) => !death && (hp <= 0 || effects.length > 0))
  );
}
