import { current, isDraft } from 'immer';
import type { Creature } from '../character/schema';
import type { RuleSet } from '../near-death/rule-set';
import { RULE_SETS } from '../near-death/rule-sets';
import { isBleeding } from '../near-death/status';
import type { Id } from './fields';
import { refuse } from './refusal';
import type { Campaign } from './schema';

/** The state as plain data, for reading a lot of it in the middle of a command: a draft is slow to walk. */
export function snapshot(state: Campaign): Campaign {
  return isDraft(state) ? current(state) : state;
}

export function rulesOf(state: Pick<Campaign, 'rules'>): RuleSet {
  return RULE_SETS[state.rules];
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

export function bleedingOf(state: Campaign): Creature[] {
  return partyOf(state).filter((creature) => isBleeding(creature, rulesOf(state)));
}

/** Those whom an effect is wearing down. It would end with the day, but the GM may want its rounds run first. */
export function wastingOf(state: Campaign): Creature[] {
  return partyOf(state).filter(({ effects }) => effects.reduce((sum, { hp }) => sum + hp, 0) < 0);
}
