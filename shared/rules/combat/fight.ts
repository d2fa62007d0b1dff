import type { Id } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { together } from '../../dice/dice';
import type { Campaign } from '../../model/campaign-schema';
import { barring } from '../../model/conditions';
import { incapacityOf, isUp } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { Band, Side, Troop } from '../../model/fight-schema';
import { HINDRANCES, type Hindrance } from '../../model/hindrances';
import { tell, type Play } from '../../model/play';
import { creatureOf, partyOf, snapshot } from '../../model/roster';
import { isFeeble, isOnFirstDayBack } from '../character/weakness';
import { isBleeding } from '../near-death/status';
import { careOn, withActiveDay } from '../recovery/plan';
import { addBand, bandsByMember, bandsHolding, bandsOf, doerOf, fightOf, jointNames } from './bands';
import { abandonAid, spendDeclared } from './first-aid';
import { logCounts, rollMissingDice } from './initiative';
import { regroup } from './morale';
import { muster, naturalAction } from './mustering';
import { highestNumbers, introduce, numbersKept } from './numbering';
import { turnsSoFar } from './progress';
import { recordDepartures, spoilsOf } from './spoils';
import { passIfVacant, vacate } from './turns';

/** Why he would not be in a fight that began now. */
export function absenceOf(creature: Creature, day: number): Hindrance | null {
  if (creature.death) return 'dead';
  if (creature.retired) return 'retired';
  if (creature.away) return 'away';
  if (barring(creature, 'rising')) return incapacityOf({ ...creature, hp: 1 });
  if (isFeeble(creature)) return 'feeble';
  if (careOn(creature, day).activity === 'bed') return 'inBed';
  if (creature.hp <= 0 && creature.fallen.state !== 'acting') return incapacityOf(creature);
  return isOnFirstDayBack(creature) ? 'riding' : null;
}

function requireRoom(state: Campaign, more: number): void {
  const present = bandsOf(fightOf(state)).reduce((sum, band) => sum + band.members.length, 0);
  if (present + more > LIMITS.combatants) refuse(`A fight can hold ${LIMITS.combatants} combatants at most.`);
}

function enlist(state: Campaign, creature: Creature, play: Play): Band {
  if (isOnFirstDayBack(creature)) tell(play, creature, 'warned', { hindrance: 'firstDayBack' });
  creature.away = false;
  if (isUp(creature) || creature.fallen.state === 'acting') {
    creature.plan = withActiveDay(creature.plan, state.day);
    creature.foughtOn = state.day;
  }
  return addBand(
    fightOf(state),
    [creature.id],
    creature.role === 'monster' ? 'foes' : 'party',
    creature.usualAction,
  );
}

export function startFight(state: Campaign, name: string, play: Play): void {
  if (state.fight) refuse('A fight is already running.');
  state.round = 1;
  delete state.spoils;
  state.fight = {
    name,
    phase: 'declare',
    surprised: null,
    bands: {},
    order: [],
    bandsMade: 0,
    sideDice: { party: null, foes: null },
    numbered: numbersKept(state),
    turn: null,
    taken: [],
    parting: [],
    aided: [],
  };
  play.log({ type: 'fightBegan', name, day: state.day });
  for (const creature of partyOf(state)) {
    if (creature.role !== 'monster' && absenceOf(creature, state.day) === null) enlist(state, creature, play);
  }
}

function reinforce(state: Campaign, bands: Band[], play: Play): void {
  rollMissingDice(state, bands, play);
  logCounts(
    state,
    bands.map(({ id }) => id),
    play,
  );
}

export function joinFight(state: Campaign, who: Id[], play: Play): void {
  requireRoom(state, who.length);
  const present = bandsByMember(state.fight);
  const bands = who.map((id) => {
    const creature = creatureOf(state, id);
    if (present.has(id)) refuse(`${creature.name} is already in the fight.`);
    if (creature.death || creature.retired || barring(creature, 'rising') || isFeeble(creature)) {
      refuse(`${creature.name} ${absenceOf({ ...creature, away: false }, state.day)}.`);
    }
    tell(play, creature, 'joinedFight', {});
    return enlist(state, creature, play);
  });
  const fight = fightOf(state);
  fight.gone &&= fight.gone.filter((one) => !who.includes(one.who));
  if (fightOf(state).phase === 'act') reinforce(state, bands, play);
}

export function addMonsters(
  state: Campaign,
  troops: (Troop & { id: Id })[],
  play: Play,
  format1 = false,
): void {
  requireRoom(
    state,
    troops.reduce((sum, { count }) => sum + count, 0),
  );
  regroup(state, troops);
  const lastNumbers = highestNumbers(state);
  const bands = together(troops, (troop) => {
    const members = muster(state, troop, lastNumbers, play, format1);
    return addBand(fightOf(state), members, troop.side, naturalAction(troop.monster));
  });
  const fresh = new Set(bands.flatMap(({ members }) => members));
  const seen = bands.flatMap(({ members }, i) => (troops[i]?.hidden ? [] : members));
  introduce(state, seen, play, fresh);
  reinforce(state, bands, play);
}

export function changeSide(state: Campaign, bands: Band[], side: Side, play: Play): void {
  for (const band of bands) band.side = side;
  if (fightOf(state).phase === 'act') rollMissingDice(state, bands, play);
}

/** Takes combatants out of the fight, if they are in it. A turn that was theirs passes to whoever is next. */
export function withdraw(state: Campaign, who: Id[], play: Play): void {
  const { fight } = state;
  if (!fight) return;
  const [bands, party] = [bandsByMember(fight), new Set(state.party)];
  vacate(state, turnsSoFar(fight), who);
  for (const id of who) {
    const band = bands.get(id);
    if (!band) continue;
    if (band.members.every((member) => member === id || creatureOf(state, member).death))
      abandonAid(state, [band], 'The giver has left the fight.', play);
    band.members = band.members.filter((member) => member !== id);
    if (!party.has(id)) delete state.creatures[id];
    if (band.members.length > 0) continue;
    delete fight.bands[band.id];
    fight.order = fight.order.filter((other) => other !== band.id);
  }
  passIfVacant(state, play);
}

/** A living monster that is only taken off the table is worth nothing. */
export function leaveFight(state: Campaign, who: Id[], play: Play): void {
  // It refuses anyone who is not in the fight.
  bandsHolding(state, who);
  const leaving = who.map((id) => creatureOf(state, id));
  for (const creature of leaving) tell(play, creature, 'leftFight', {});
  const counted = leaving.filter(({ death, role }) => death || role !== 'monster').map(({ id }) => id);
  recordDepartures(state, counted, ({ death }) => (death ? 'slain' : 'fled'));
  withdraw(state, who, play);
}

/** Only those who can act can run. Anyone who lives can be taken. */
export function quit(state: Campaign, who: Id[], fate: 'fled' | 'taken', play: Play): void {
  const now = snapshot(state);
  const chosen = who.map((id) => creatureOf(now, id));
  const going = chosen.filter((one) => (fate === 'fled' ? !incapacityOf(one) : !one.death));
  const [first] = chosen;
  if (first && going.length === 0) refuse(`${first.name} ${HINDRANCES[incapacityOf(first) ?? 'dead']}.`);
  const ids = going.map(({ id }) => id);
  recordDepartures(state, ids, () => fate);
  for (const unseen of [false, true]) {
    const names = jointNames(going.filter(({ hidden }) => hidden === unseen));
    if (names.length > 0) play.log({ type: 'quit', names, fate, unseen });
  }
  withdraw(state, ids, play);
}

export function endFight(state: Campaign, play: Play): void {
  const { name, phase } = fightOf(state);
  const rounds = Math.max(0, state.round - (phase === 'declare' ? 1 : 0));
  const bleeding = partyOf(state).filter((creature) => isBleeding(creature, play.rules));
  play.log({ type: 'fightEnded', name, rounds, bleeding: bleeding.map((creature) => creature.name) });
  for (const band of bandsOf(fightOf(state)))
    if (band.spellLost && !band.aidGiven) spendDeclared(doerOf(state, band), band.action);
  abandonAid(state, bandsOf(fightOf(state)), 'The fight is over.', play);
  const spoils = spoilsOf(snapshot(state));
  if (spoils) {
    state.spoils = spoils;
    play.log({ type: 'xpShared', spoils, adjusted: false });
  }
  for (const id of Object.keys(state.creatures)) if (!state.party.includes(id)) delete state.creatures[id];
  state.fight = null;
  state.round = 1;
}
