import type { Id } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { together } from '../../dice/dice';
import { isSpell } from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import { scratchCopy } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { Band, Fight } from '../../model/fight-schema';
import { HINDRANCES } from '../../model/hindrances';
import { tell, type Play } from '../../model/play';
import { copyChanged, everyoneOf, partyOf, snapshot } from '../../model/roster';
import { bandName, bandsOf, doerOf } from '../combat/bands';
import { spoilSpells } from '../combat/blows';
import { adopt } from '../combat/declarations';
import { giveDeclaredAid, spendDeclared } from '../combat/first-aid';
import { attackKey, progressOf } from '../combat/progress';
import { canAct, hindranceOf, isSurprised, turnOrder } from '../combat/turn-order';
import { isWornDown } from '../conditions/course';
import { runTimers } from '../conditions/timers';
import { bleedingOf, isBleeding } from '../near-death/status';
import { endDayIfDue } from './advance';
import { endRoundOf, nextDue } from './creature-round';

/** Aid that is still owed is given now, or the log says why not. */
function finishActions(state: Campaign, play: Play): void {
  const now = snapshot(state);
  const progress = now.fight && progressOf(now.fight);
  for (const { band, able } of turnOrder(now)) {
    const { action } = band;
    if (action?.kind === 'spell' && action.rounds > 0 && able)
      play.log({ type: 'spellLanded', name: bandName(now, band), spell: action.name });
    if (!action || !('patient' in action) || band.aidGiven || band.spellLost || isSurprised(now, band))
      continue;

    const doer = doerOf(now, band);
    const late = progress?.get(attackKey(doer.id, 1)) === 'missed' ? 'late' : null;
    const acts = !late && (now.fight?.phase === 'declare' ? canAct(now, band) : able);
    if (acts) giveDeclaredAid(state, band.id, play);
    else
      tell(play, doer, 'aidFailed', {
        reason: `${doer.name} ${HINDRANCES[hindranceOf(doer, band) ?? 'late']}.`,
      });
  }
}

function castsOn({ action, roundsCast }: Band): boolean {
  return action?.kind === 'spell' && roundsCast + 1 < action.rounds;
}

/** Nobody casts a spell or drinks a potion again unless he is told to. Tending goes on while it is needed. */
function isSpent(state: Campaign, band: Band, play: Play): boolean {
  const { action } = band;
  const surprised = isSurprised(state, band);
  if (action?.kind === 'bind' || action?.kind === 'spirits') {
    const patient = state.creatures[action.patient];
    return !(patient && isBleeding(patient, play.rules) && (surprised || canAct(state, band)));
  }
  if (surprised) return false;
  if (castsOn(band)) return band.spellLost || !canAct(state, band);
  return isSpell(action) || action?.kind === 'cure' || (action?.kind === 'item' && action.item === 'potion');
}

function carryActionOver(state: Campaign, band: Band, play: Play): void {
  if (band.spellLost && !band.aidGiven) spendDeclared(doerOf(state, band), band.action);
  if (band.next) adopt(state, band, band.next);
  else if (isSpent(state, band, play))
    Object.assign(band, { action: doerOf(state, band).usualAction, roundsCast: 0 });
  else if (castsOn(band) && !isSurprised(state, band)) band.roundsCast += 1;
  Object.assign(band, { spellLost: false, aidGiven: false, waits: null });
  if (band.begun.length > 0) band.begun = [];
}

/** Each creature's own end of the round. A condition's damage is a hit, and spoils a spell that is still being cast. */
function runBodies(state: Campaign, play: Play): void {
  const now = snapshot(state);
  const before = { ...play };
  const touched = everyoneOf(now).filter((creature) => nextDue(creature, before) === now.minute + 1);
  state.minute += 1;
  const hit = new Set<Id>();
  const watching: Play = {
    ...play,
    log(event) {
      if (event.type === 'damaged' && event.absorbed < event.amount) hit.add(event.who);
      play.log(event);
    },
  };
  together(touched, (was) => {
    const creature = scratchCopy(was);
    endRoundOf(creature, watching);
    copyChanged(state.creatures[was.id], was, creature);
  });
  if (now.timers.length > 0) runTimers(state, watching);
  const casting = (now.fight ? bandsOf(now.fight) : []).filter(
    (band) => castsOn(band) && !isSurprised(now, band),
  );
  spoilSpells(
    state,
    casting.flatMap(({ members }) => members.filter((id) => hit.has(id))),
    play,
  );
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
  if (fight) finishActions(state, play);
  play.log({ type: 'roundEnded', round: state.round });
  runBodies(state, play);
  if (fight) openRound(state, fight, play);
  state.round += 1;
  endDayIfDue(state, play);
}

/** Those who are dying, or whom a condition is wearing down round by round. */
export function losingOf(state: Campaign): Creature[] {
  return [...new Set([...bleedingOf(state), ...partyOf(state).filter(isWornDown)])];
}

export function runRounds(state: Campaign, play: Play): void {
  const losing = (): string[] => losingOf(snapshot(state)).map(({ name }) => name);
  if (losing().length === 0) refuse('Nobody is losing ground.');
  let [rounds, work] = [0, 0];
  const counting: Play = {
    ...play,
    get day() {
      return state.day;
    },
    get minute() {
      return state.minute;
    },
    log(event) {
      work++;
      play.log(event);
    },
  };
  for (; rounds < LIMITS.roundsInOneStep && work < LIMITS.workInOneRun && losing().length > 0; rounds++) {
    work += state.fight?.order.length ?? 0;
    for (const { conditions } of Object.values(snapshot(state).creatures)) work += conditions.length;
    endRound(state, counting);
  }
  play.log({ type: 'roundsRun', rounds, bleeding: losing() });
}

/** Outside a fight, rounds are worth running only while they change something. */
export function roundsMatter(state: Campaign): boolean {
  return (
    state.fight !== null ||
    state.timers.length > 0 ||
    everyoneOf(state).some(
      ({ hp, death, conditions }) =>
        !death && (hp <= 0 || conditions.some(({ since }) => since !== undefined)),
    )
  );
}
