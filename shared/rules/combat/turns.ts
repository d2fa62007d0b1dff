import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import { incapacityOf } from '../../model/creature';
import type { Fight, TakenTurn } from '../../model/fight-schema';
import type { Play } from '../../model/play';
import { creatureOf, snapshot } from '../../model/roster';
import { fightOf, jointName } from './bands';
import { giveDeclaredAid } from './first-aid';
import { giveGoesBack, takeGoes, takeGoesUpTo } from './goes';
import { attackKey, attackKeys, attackOf, progressOf, turnsSoFar } from './progress';
import {
  ableAttacks,
  byPlace,
  nextTurn,
  passShown,
  presentTurn,
  tied,
  turnOrder,
  type Turn,
} from './turn-order';

export function requireRolled(state: Campaign): void {
  if (fightOf(state).phase === 'declare') refuse('Roll initiative first.');
}

function closeTurn(fight: Fight): void {
  if (fight.turn) fight.taken.push(fight.turn);
  fight.turn = null;
}

/** Whoever could not act when his count went by has missed it, even if he is healed later in the round. */
function missedBefore(now: Campaign, order: Turn[], turn: Turn): string[] {
  const unable = order
    .filter((other) => other.actors.length < other.band.members.length)
    .filter((other) => other.total !== null && byPlace(other, turn) < 0)
    .flatMap(({ band, actors, pass }) =>
      attackKeys(
        band.members.filter((id) => !actors.includes(id)),
        pass,
      ),
    );
  if (unable.length === 0) return [];
  const progress = progressOf(fightOf(now));
  return unable.filter((key) => !progress.has(key));
}

export function announce(now: Campaign, turn: Turn, who: Id[], play: Play): void {
  const name = jointName(who.flatMap((id) => now.creatures[id] ?? []));
  const attacks = attackKeys(who, turn.pass);
  play.log({ type: 'turnBegan', name, pass: passShown(turn), count: turn.total, attacks });
}

export function begin(state: Campaign, now: Campaign, turn: Turn, missed: string[], play: Play): void {
  const fight = fightOf(state);
  const { pass, stage, total } = turn;
  // With nobody due, the GM is giving a missed turn after all.
  const who = turn.due.length > 0 ? turn.due : turn.actors;
  closeTurn(fight);
  fight.turn = { acted: attackKeys(who, pass), missed };
  const band = fight.bands[turn.band.id];
  if (band) band.begun = [...turn.band.begun.filter((its) => its.pass !== pass), { pass, stage, total }];
  takeGoesUpTo(state, now, turn, play);
  announce(now, turn, who, play);
  takeGoes(state, who, play);
  const isFelled = (id: Id): boolean =>
    !incapacityOf(creatureOf(now, id)) && !!incapacityOf(creatureOf(state, id));
  if (!play.rules.dying?.onHisGo || !who.some(isFelled)) giveDeclaredAid(state, turn.band.id, play);
}

/** Gives the turn to whoever is next, if anyone is. */
export function passTurn(state: Campaign, play: Play): void {
  const now = snapshot(state);
  const order = turnOrder(now);
  const next = nextTurn(order);
  if (next) begin(state, now, next, missedBefore(now, order, next), play);
  else closeTurn(fightOf(state));
}

/** Goes on to a turn, or back to one. All that followed a turn that he goes back to is to come again. */
export function turnTo(state: Campaign, who: Id, pass: number, stepsIn: boolean, play: Play): void {
  requireRolled(state);
  const now = snapshot(state);
  const order = turnOrder(now);
  const turn = order.find((turn) => turn.pass === pass && turn.band.members.includes(who));
  if (!turn?.able) refuse(`${state.creatures[who]?.name ?? 'That combatant'} has no such turn this round.`);

  const soFar = turnsSoFar(fightOf(now));
  const named = attackKey(turn.actors.includes(who) ? who : (turn.due[0] ?? turn.actors[0] ?? who), pass);
  const back = soFar.find(({ acted }) => acted.includes(named));
  if (!back) {
    // One who has been waiting steps in on the present count, so no other count goes by.
    const { stage, total } = (stepsIn && turn.moved === 'held' && presentTurn(order)) || turn;
    const placed = { ...turn, stage, total };
    return begin(state, now, placed, missedBefore(now, order, placed), play);
  }
  const able = ableAttacks(order);
  Object.assign(fightOf(state), { taken: soFar.slice(0, soFar.indexOf(back)), turn: back });
  giveGoesBack(state);
  announce(
    now,
    turn,
    back.acted.filter((key) => able.has(key)).map((key) => attackOf(key).who),
    play,
  );
}

/** The turns that are left on the present count. */
export function turnsOfCount(order: Turn[]): Turn[] {
  const present = presentTurn(order) ?? nextTurn(order);
  return order.filter((turn) => present && turn.due.length > 0 && tied(turn, present));
}

/** Takes them all, and goes on to the next. */
export function passCount(state: Campaign, play: Play): void {
  requireRolled(state);
  const now = snapshot(state);
  const order = turnOrder(now);
  if (!presentTurn(order) && !nextTurn(order)) refuse('Everyone has acted.');
  for (const turn of turnsOfCount(order)) begin(state, now, turn, [], play);
  passTurn(state, play);
}

/** These are leaving the turns that they have had or begun. The players' list must seem to move on, even to one who is hidden. */
export function vacate(state: Campaign, turns: TakenTurn[], who: Id[]): void {
  const seen = new Set(who.filter((id) => state.creatures[id]?.hidden === false));
  for (const turn of turns) if (turn.acted.some((key) => seen.has(attackOf(key).who))) turn.vacated = true;
}

/** The present turn is to come again for these. If it was theirs alone, it passes on. */
export function giveUpTurn(state: Campaign, who: Id[], play: Play): void {
  const { turn } = fightOf(state);
  const leaving = new Set(who);
  if (!turn) return;
  vacate(state, [turn], who);
  turn.acted = turn.acted.filter((key) => !leaving.has(attackOf(key).who));
  giveGoesBack(state);
  passIfVacant(state, play);
}

export function passIfVacant(state: Campaign, play: Play): void {
  const now = snapshot(state);
  const { turn, bands } = fightOf(now);
  const acting = new Set(turn?.acted.map((key) => attackOf(key).who));
  if (turn && !Object.values(bands).some(({ members }) => members.some((id) => acting.has(id))))
    passTurn(state, play);
}
