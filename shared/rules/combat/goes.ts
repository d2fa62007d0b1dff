import type { Id } from '../../base/fields';
import type { Campaign } from '../../model/campaign-schema';
import type { Band, Place } from '../../model/fight-schema';
import type { Play } from '../../model/play';
import { creatureOf, snapshot } from '../../model/roster';
import { rollsOnHisGo, takeGo } from '../near-death/dying';
import { isBleeding } from '../near-death/status';
import { rulesOf } from '../rule-sets/built-in';
import { fightOf, membersOf } from './bands';
import { attackKey, progressOf } from './progress';
import { byPlace, turnOrder } from './turn-order';

// Under some rules the dying take each round's steps on their own count.

/** He has a count, though he may have no turn. */
export function diesOnItsCount(state: Campaign, band: Band): boolean {
  const rules = rulesOf(state);
  return (
    !!rules.dying?.onHisGo &&
    membersOf(state, band).some((one) => rollsOnHisGo(one, rules) && isBleeding(one, rules))
  );
}

/** The go of those who cannot act comes as their count begins, or goes by. */
export function takeGoesUpTo(state: Campaign, now: Campaign, place: Place, play: Play): void {
  if (!play.rules.dying?.onHisGo) return;
  for (const turn of turnOrder(now))
    if (turn.pass === 1 && turn.total !== null && byPlace(turn, place) <= 0)
      takeGoes(
        state,
        turn.band.members.filter((id) => !turn.actors.includes(id)),
        play,
      );
}

export function takeGoes(state: Campaign, who: Id[], play: Play): void {
  if (play.rules.dying?.onHisGo) for (const id of who) takeGo(creatureOf(state, id), play);
}

/** A turn that is to come again brings its go with it, unless steps were taken on it. */
export function giveGoesBack(state: Campaign): void {
  const safe = state.party.filter((id) => state.creatures[id]?.hadGo === 'safe');
  if (safe.length === 0) return;
  const progress = progressOf(fightOf(snapshot(state)));
  for (const id of safe) if (!progress.has(attackKey(id, 1))) creatureOf(state, id).hadGo = null;
}
