import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { together, type Roller } from '../../dice/dice';
import { speedOf } from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import type { Band, Side } from '../../model/fight-schema';
import type { Play } from '../../model/play';
import { rollerOf } from '../../model/rolls';
import { creatureOf, snapshot } from '../../model/roster';
import { bandName, bandOf, bandsOf, fightOf, jointName, leaderOf } from './bands';
import { diesOnItsCount } from './goes';
import { canAct, tied, turnOrder } from './turn-order';
import { giveUpTurn, passTurn } from './turns';

export const SIDE_NAMES: Record<Side, string> = { party: 'The party', foes: 'The foes' };
export const SIDES: Side[] = ['party', 'foes'];

export function sideRoller(side: Side): Roller {
  return { who: `side-${side}`, name: SIDE_NAMES[side], party: side === 'party' };
}

/** Rolls for those of these bands that lack a die. One already given is never rolled over. */
export function rollMissingDice(state: Campaign, bands: Band[], play: Play): void {
  const fight = fightOf(state);
  const d10 = (roller: Roller): number => play.dice({ ...roller, reason: 'initiative', sides: 10 });
  const now = snapshot(state);
  // What lands at the end of the round needs no die.
  const acting = bands.filter(
    (band) =>
      (canAct(now, band) || diesOnItsCount(now, band)) && (!band.action || speedOf(band.action) !== null),
  );
  if (state.options.initiative === 'individual') {
    together(
      acting,
      (band) => (band.die ??= d10({ ...rollerOf(leaderOf(now, band)), name: bandName(now, band) })),
    );
  } else {
    const sides = SIDES.filter((side) => acting.some((band) => band.side === side));
    together(sides, (side) => (fight.sideDice[side] ??= d10(sideRoller(side))));
  }
}

export function logCounts(state: Campaign, bands: Id[] | null, play: Play): void {
  const now = snapshot(state);
  const counts = turnOrder(now)
    .filter(
      (turn) =>
        turn.pass === 1 &&
        turn.total !== null &&
        (bands?.includes(turn.band.id) ?? (turn.able || diesOnItsCount(now, turn.band))),
    )
    .map(({ band, actors, die, modifiers, total }) => ({
      name: actors.length > 0 ? jointName(actors.map((id) => creatureOf(now, id))) : bandName(now, band),
      die,
      modifiers,
      total,
    }));
  if (counts.length > 0 || bands === null)
    play.log({ type: 'initiativeRolled', round: state.round, all: bands === null, counts });
}

export function rollInitiative(state: Campaign, play: Play): void {
  const fight = fightOf(state);
  if (fight.phase === 'act') refuse('Initiative is already rolled for this round.');
  rollMissingDice(state, bandsOf(fight), play);
  fight.phase = 'act';
  logCounts(state, null, play);
  passTurn(state, play);
}

export function setDie(state: Campaign, who: Id, die: number | null, play: Play): void {
  const band = bandOf(state, who);
  const individual = state.options.initiative === 'individual';
  if (die === null && fightOf(state).phase === 'act')
    refuse('Once the round has begun, a die can be changed but not cleared.');
  if (individual) band.die = die;
  else fightOf(state).sideDice[band.side] = die;
  // A turn that was begun on the wrong die moves to the right count. One that was held owes its count to no die.
  for (const its of individual ? [band] : bandsOf(fightOf(state)))
    if (its.side === band.side)
      its.begun = its.begun.filter(({ pass }) => its.waits && pass >= its.waits.from);
  play.log({ type: 'dieSet', name: individual ? bandName(state, band) : SIDE_NAMES[band.side], die });
}

/** Moves a band one place among those who share its count. */
export function reorderTie(state: Campaign, who: Id, by: -1 | 1, play: Play): void {
  const fight = fightOf(state);
  const band = bandOf(state, who);
  const order = turnOrder(snapshot(state)).filter((turn) => turn.able);
  const at = order.findIndex((turn) => turn.band.id === band.id);
  const [own, other] = [order[at], order[at + by]];
  const name = bandName(state, band);
  if (fight.phase !== 'act' || !own || !other || !tied(own, other)) {
    refuse(`Nobody ${by < 0 ? 'before' : 'after'} ${name} shares that count.`);
  }
  const rest = fight.order.filter((id) => id !== band.id);
  fight.order = rest.toSpliced(rest.indexOf(other.band.id) + (by < 0 ? 0 : 1), 0, band.id);
  play.log({ type: 'tieReordered', name, other: bandName(state, other.band), before: by < 0 });

  // If the tie has only just come up, whoever now leads it goes first.
  const [ahead, behind] = by < 0 ? [own, other] : [other, own];
  if (behind.acting && ahead.due.length > 0 && !behind.band.aidGiven)
    giveUpTurn(state, behind.band.members, play);
}
