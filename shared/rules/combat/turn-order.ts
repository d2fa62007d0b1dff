import type { Id } from '../../base/fields';
import {
  actionName,
  attacksIn,
  isSpell,
  SITUATIONS,
  speedOf,
  sumOf,
  type Count,
  type Modifier,
  type Situation,
} from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import { conditionsAtWork } from '../../model/conditions';
import { incapacityOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { Band, Fight, Place } from '../../model/fight-schema';
import type { Hindrance } from '../../model/hindrances';
import { paceOf } from '../character/scores';
import { isFeeble } from '../character/weakness';
import { bandsOf, membersOf, survivorsOf } from './bands';
import { attackKey, attackKeys, progressOf, type Progress } from './progress';

/** One attack of one band. Its stage is its pass, unless it is held or lands as the round ends. */
export interface Turn extends Count, Place {
  key: string;
  band: Band;
  /** 1 for the first attack or any other action, and from 2 on for later attacks. */
  pass: number;
  /** The members who can make it. */
  actors: Id[];
  /** Those of them who have yet to. */
  due: Id[];
  able: boolean;
  acting: boolean;
  /** Taken or missed. */
  done: boolean;
  /** Why it is not where the die and its modifiers put it. */
  moved: 'held' | 'following' | 'begun' | null;
}

/** Past the six attacks of the quickest warrior, hasted. */
export const END_OF_ROUND = 7;

export function isSurprised({ round, fight }: Campaign, band: Band): boolean {
  return round === 0 && (band.surprised ?? fight?.surprised === band.side);
}

/** Why he cannot do what his band has declared. */
export function hindranceOf(member: Creature, { action }: Band): Hindrance | null {
  const fights = action?.kind === 'weapon' || action?.kind === 'natural' || isSpell(action);
  return incapacityOf(member) ?? (fights && isFeeble(member) ? 'feeble' : null);
}

export function canAct(state: Campaign, band: Band): boolean {
  return !isSurprised(state, band) && membersOf(state, band).some((member) => !hindranceOf(member, band));
}

function situationsOf({ member, band }: { member: Creature; band: Band }): Situation[] {
  return [...band.situations, ...conditionsAtWork(member).flatMap(({ situation }) => situation ?? [])];
}

/** His attacks with a weapon in this round. The slowed may have none, and still have a turn to move in. */
export function attacksOf({ round }: Campaign, member: Creature, { action }: Band): number {
  return attacksIn(round, action, paceOf(member));
}

/** What they all share. The hidden count only where nobody is seen, or the order would give them away. */
function sharedBy(fighters: { member: Creature; band: Band }[]): Situation[] {
  const seen = fighters.filter(({ member }) => !member.hidden);
  const [first, ...others] = seen.length > 0 ? seen : fighters;
  if (!first) return [];
  return [...new Set(situationsOf(first))].filter((one) =>
    others.every((other) => situationsOf(other).includes(one)),
  );
}

function sharedByBand(state: Campaign, band: Band): Situation[] {
  if (band.members.every((id) => !state.creatures[id]?.conditions.length)) return band.situations;
  return sharedBy(survivorsOf(state, band).map((member) => ({ member, band })));
}

function sharedBySide(state: Campaign, bands: Band[], side: Band['side']): Situation[] {
  return sharedBy(
    bands
      .filter((band) => band.side === side && !isSurprised(state, band))
      .flatMap((band) =>
        membersOf(state, band).flatMap((member) => (hindranceOf(member, band) ? [] : { member, band })),
      ),
  );
}

function dieOf(state: Campaign, fight: Fight, band: Band): number | null {
  return state.options.initiative === 'individual' ? band.die : fight.sideDice[band.side];
}

function turnsOf(
  state: Campaign,
  fight: Fight,
  progress: Progress,
  band: Band,
  situations: Situation[],
): Turn[] {
  const { action, waits } = band;
  const speed = action ? speedOf(action) : 0;
  const modifiers: Modifier[] = situations.map((label) => ({ label, value: SITUATIONS[label] }));
  if (action && speed !== null && state.options.initiative !== 'side') {
    modifiers.unshift({ label: actionName(action), value: speed });
  }
  const die = dieOf(state, fight, band);
  const count = die === null ? null : die + sumOf(modifiers);
  const lands = !band.spellLost && (action?.kind !== 'spell' || band.roundsCast + 1 >= action.rounds);
  const comes = !isSurprised(state, band) && (speed === null ? lands : count !== null);
  const members = membersOf(state, band);

  const turnAt = (pass: number, earlier: Turn[]): Turn => {
    const [actors, due]: [Id[], Id[]] = [[], []];
    let [acting, past, taken] = [false, false, false];
    for (const member of members) {
      const key = attackKey(member.id, pass);
      const fate = progress.get(key);
      acting ||= fate === fight.turn;
      past ||= fate !== undefined;
      taken ||= typeof fate === 'object';
      if (pass > 1 && pass > attacksOf(state, member, band)) continue;
      if (!comes || (hindranceOf(member, band) && !fight.parting.includes(key))) continue;
      actors.push(member.id);
      if (!fate) due.push(member.id);
    }

    const natural: Place =
      speed === null ? { stage: END_OF_ROUND, total: null } : { stage: pass, total: count };
    // Later attacks follow the held one, wherever it has come to be.
    const held = waits && speed !== null && pass >= waits.from ? (earlier[waits.from - 1] ?? waits) : null;
    const begun = taken && due.length === 0 ? band.begun.find((its) => its.pass === pass) : null;
    const place = begun ?? (held ? { stage: Math.max(pass, held.stage), total: held.total } : natural);
    return {
      key: `${band.id}:${pass}`,
      band,
      pass,
      die,
      modifiers,
      stage: place.stage,
      total: place.total,
      actors,
      due,
      able: actors.length > 0,
      acting,
      done: past && due.length === 0 && !acting,
      moved: tied(place, natural) ? null : !held ? 'begun' : held === waits ? 'held' : 'following',
    };
  };
  const turns: Turn[] = [];
  const passes =
    action?.kind === 'weapon' ? Math.max(...members.map((member) => attacksOf(state, member, band))) : 1;
  for (let pass = 1; pass === 1 || pass <= passes; pass++) turns.push(turnAt(pass, turns));
  return turns;
}

function orderOf(state: Campaign): Turn[] {
  const { fight } = state;
  if (!fight) return [];
  const bands = bandsOf(fight);
  const shared = state.options.initiative === 'side' && {
    party: sharedBySide(state, bands, 'party'),
    foes: sharedBySide(state, bands, 'foes'),
  };
  const progress = progressOf(fight);
  const turns = bands.flatMap((band) =>
    turnsOf(state, fight, progress, band, shared ? shared[band.side] : sharedByBand(state, band)),
  );
  if (fight.phase === 'declare') return turns;
  return turns.sort((a, b) => byPlace(a, b) || a.pass - b.pass);
}

const orders = new WeakMap<Campaign, Turn[]>();

/** Every turn of the round, in order; ties keep the fight's own order. Before the roll, that order alone. */
export function turnOrder(state: Campaign): Turn[] {
  const order = orders.get(state) ?? orderOf(state);
  if (Object.isFrozen(state)) orders.set(state, order);
  return order;
}

export function byPlace(a: Place, b: Place): number {
  return a.stage - b.stage || (a.total ?? 999) - (b.total ?? 999);
}

export function tied(a: Place, b: Place): boolean {
  return byPlace(a, b) === 0;
}

export function presentTurn(order: Turn[]): Turn | undefined {
  return order.find(({ acting }) => acting);
}

export function ableAttacks(order: Turn[]): Set<string> {
  return new Set(order.flatMap(({ actors, pass }) => attackKeys(actors, pass)));
}

export function attacksDue({ due, pass }: Turn): string[] {
  return attackKeys(due, pass);
}

export function nextTurn(order: Turn[]): Turn | undefined {
  return order.find(({ due }) => due.length > 0);
}

/** The pass that names a turn: its own, or the end of the round. */
export function passShown({ stage, pass }: Turn): number {
  return stage === END_OF_ROUND ? stage : pass;
}
