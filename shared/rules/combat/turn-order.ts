import {
  actionName,
  attacksIn,
  isSpell,
  SITUATIONS,
  speedOf,
  type Count,
  type Modifier,
  type Situation,
} from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import { incapacityOf } from '../../model/creature';
import type { Band, Fight } from '../../model/fight-schema';
import { isFeeble } from '../character/weakness';
import { bandsOf, membersOf } from './bands';

export interface Turn extends Count {
  key: string;
  band: Band;
  /** 1 for first attacks, 2 and 3 for later ones, and `END_OF_ROUND` after them all. */
  pass: number;
  able: boolean;
}

export const END_OF_ROUND = 4;

export function canAct(state: Campaign, band: Band): boolean {
  const surprised = state.round === 0 && state.fight?.surprised === band.side;
  const fights = ['weapon', 'natural'].includes(band.action?.kind ?? '') || isSpell(band.action);
  return (
    !surprised &&
    membersOf(state, band).some((member) => incapacityOf(member) === null && !(fights && isFeeble(member)))
  );
}

function situationsOf(state: Campaign, band: Band): Situation[] {
  const living = membersOf(state, band).filter((member) => !member.death);
  if (!living[0]?.effects.length) return band.situations;
  const fromEffects = living[0].effects.flatMap(({ situation }) =>
    situation && living.every((member) => member.effects.some((its) => its.situation === situation))
      ? situation
      : [],
  );
  return fromEffects.length > 0 ? [...new Set([...band.situations, ...fromEffects])] : band.situations;
}

function sharedBySide(state: Campaign, bands: Band[], side: Band['side']): Situation[] {
  const each = bands
    .filter((band) => band.side === side && canAct(state, band))
    .map((band) => situationsOf(state, band));
  return (each[0] ?? []).filter((situation) => each.every((theirs) => theirs.includes(situation)));
}

function dieOf(state: Campaign, fight: Fight, band: Band): number | null {
  return state.options.initiative === 'individual' ? band.die : fight.sideDice[band.side];
}

function turnsOf(state: Campaign, fight: Fight, band: Band, situations: Situation[]): Turn[] {
  const { action } = band;
  const speed = action && speedOf(action);
  const modifiers: Modifier[] = situations.map((label) => ({ label, value: SITUATIONS[label] }));
  if (action && speed !== null && state.options.initiative !== 'side') {
    modifiers.unshift({ label: actionName(action), value: speed });
  }
  const die = dieOf(state, fight, band);
  const ready = canAct(state, band);
  const turn = (pass: number, total: number | null, due: boolean): Turn => {
    const key = `${band.id}:${pass}`;
    return { key, band, pass, die, modifiers, total, able: due && (ready || fight.parting.includes(key)) };
  };

  if (action && speed === null) {
    const lands = action.kind !== 'spell' || band.roundsCast + 1 >= action.rounds;
    return [turn(END_OF_ROUND, null, lands && !band.spellLost)];
  }
  const total = die === null ? null : modifiers.reduce((sum, { value }) => sum + value, die);
  return Array.from({ length: attacksIn(state.round, action) }, (_, i) => turn(i + 1, total, total !== null));
}

function orderOf(state: Campaign): Turn[] {
  const { fight } = state;
  if (!fight) return [];
  const bands = bandsOf(fight);
  const shared = state.options.initiative === 'side' && {
    party: sharedBySide(state, bands, 'party'),
    foes: sharedBySide(state, bands, 'foes'),
  };
  const turns = bands.flatMap((band) =>
    turnsOf(state, fight, band, shared ? shared[band.side] : situationsOf(state, band)),
  );
  if (fight.phase === 'declare') return turns;
  return turns.sort((a, b) => a.pass - b.pass || (a.total ?? 999) - (b.total ?? 999));
}

const orders = new WeakMap<Campaign, Turn[]>();

/** Every turn of the round, in order; ties keep the fight's own order. Before the roll, that order alone. */
export function turnOrder(state: Campaign): Turn[] {
  const order = orders.get(state) ?? orderOf(state);
  if (Object.isFrozen(state)) orders.set(state, order);
  return order;
}

export function tied(a: Turn, b: Turn): boolean {
  return a.pass === b.pass && a.total === b.total;
}

export function nextTurn(fight: Fight, order: Turn[]): Turn | undefined {
  const taken = new Set([fight.turn, ...fight.taken]);
  return order.find((turn) => turn.able && !taken.has(turn.key));
}
