import { dequal } from 'dequal';
import { current, isDraft } from 'immer';
import type { Id } from '../base/fields';
import { refuse } from '../base/refusal';
import type { Campaign } from './campaign-schema';
import type { Creature } from './creature-schema';

/** The state as plain data, for reading a lot of it in the middle of a command: a draft is slow to walk. */
export function snapshot(state: Campaign): Campaign {
  return isDraft(state) ? current(state) : state;
}

/** From a plain copy that rules have worked on, back into the draft. */
export function copyChanged<T extends object>(draft: T | undefined, was: T | undefined, now: T): void {
  for (const field of Object.keys(now) as (keyof T)[])
    if (draft && !dequal(was?.[field], now[field])) draft[field] = now[field];
}

export function creatureOf(state: Pick<Campaign, 'creatures'>, id: Id): Creature {
  return state.creatures[id] ?? refuse('That character or monster is no longer here.');
}

export function requireNewId(record: Record<Id, unknown>, id: Id): void {
  if (record[id]) refuse('That has already been added.');
}

/** Everyone with a sheet who is still in play, in party order. */
export function partyOf(state: Campaign): Creature[] {
  return state.party.map((id) => creatureOf(state, id)).filter((creature) => !creature.retired);
}

/** The party, and then the monsters of the present fight. */
export function everyoneOf(state: Campaign): Creature[] {
  const party = new Set(state.party);
  return [...partyOf(state), ...Object.values(state.creatures).filter(({ id }) => !party.has(id))];
}
