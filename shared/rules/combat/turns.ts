import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import type { Play } from '../../model/play';
import { snapshot } from '../../model/roster';
import { bandName, fightOf } from './bands';
import { giveDeclaredAid } from './first-aid';
import { nextTurn, turnOrder, type Turn } from './turn-order';

function begin(state: Campaign, turn: Turn, order: Turn[], play: Play): void {
  const fight = fightOf(state);
  const back = fight.taken.indexOf(turn.key);
  if (back >= 0) {
    fight.taken = fight.taken.slice(0, back);
  } else {
    // Whoever could not act when his count came has missed it, even if he is healed later in the round.
    const missed = order
      .slice(0, order.indexOf(turn))
      .filter((earlier) => !earlier.able && earlier.total !== null);
    const done = [
      ...(fight.turn && fight.turn !== turn.key ? [fight.turn] : []),
      ...missed.map(({ key }) => key),
    ];
    for (const key of done) if (!fight.taken.includes(key)) fight.taken.push(key);
  }
  fight.turn = turn.key;
  const living = turn.band.members.filter((id) => !state.creatures[id]?.death);
  play.log({
    type: 'turnBegan',
    name: bandName(state, living.length > 0 ? { ...turn.band, members: living } : turn.band),
    pass: turn.pass,
    count: turn.total,
  });
  giveDeclaredAid(state, turn.band.id, play);
}

export function turnTo(state: Campaign, who: Id, pass: number, play: Play): void {
  if (fightOf(state).phase === 'declare') refuse('Roll initiative first.');
  const order = turnOrder(snapshot(state));
  const turn = order.find((turn) => turn.pass === pass && turn.band.members.includes(who));
  if (!turn?.able) refuse(`${state.creatures[who]?.name ?? 'That combatant'} has no such turn this round.`);
  begin(state, turn, order, play);
}

/** Gives the turn to whoever is next, if anyone is. */
export function passTurn(state: Campaign, play: Play): void {
  const now = snapshot(state);
  const order = turnOrder(now);
  const next = nextTurn(fightOf(now), order);
  if (next) begin(state, next, order, play);
  else fightOf(state).turn = null;
}
