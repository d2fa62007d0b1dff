import { counted, figure } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import type { Campaign } from '../model/campaign-schema';
import type { Creature } from '../model/creature-schema';
import { bandName, membersOf } from '../rules/combat/bands';
import { turnOrder } from '../rules/combat/turn-order';
import { rulesOf } from '../rules/near-death/rule-sets';
import { rulesFor, statusOf } from '../rules/near-death/status';
import { careOn } from '../rules/recovery/plan';
import { weaknessName } from '../text/creature-words';
import { passName, roundName } from '../text/fight-words';
import { isDepthSecret, partyShown } from './secrets';

export type Look = 'unhurt' | 'hurt' | 'near death' | 'down' | 'dying' | 'dead';

/** All that the players' window is ever sent. It is built up from what they may see, never cut down from the state. */
export interface Scene {
  campaign: string;
  date: string;
  round: string | null;
  turns: { name: string; note: string; party: boolean; acting: boolean; done: boolean; looks: Look[] }[];
  party: { name: string; look: Look; hp: string | null; share: number; notes: string[] }[];
}

const NEAR_DEATH_SHARE = 0.25;

function lookOf(state: Campaign, creature: Creature): Look {
  const { hp, maxHp, role } = creature;
  const status = statusOf(creature, rulesOf(state));
  if (status === 'dead') return status;
  if (status === 'up') return hp === maxHp ? 'unhurt' : hp / maxHp > NEAR_DEATH_SHARE ? 'hurt' : 'near death';
  if (role === 'monster') return 'near death';
  return status === 'bleeding' ? 'dying' : 'down';
}

function conditionOf(state: Campaign, creature: Creature): Scene['party'][number] {
  const { name, hp, maxHp, death, weaknesses, bedDaysOwed, away } = creature;
  const shown = !death && !isDepthSecret(state, creature);
  const notes = [
    shown && hp <= 0 && `dies at ${figure(rulesFor(creature, rulesOf(state)).diesAt(creature))}`,
    away && 'away',
    careOn(creature, state.day).activity === 'bed' && 'in bed',
    bedDaysOwed > 0 && `helpless for ${counted(bedDaysOwed, 'day')}`,
    ...weaknesses.map(weaknessName),
  ];
  return {
    name,
    look: lookOf(state, creature),
    hp: shown ? `${figure(hp)}/${maxHp}` : null,
    share: death ? 0 : Math.max(0, hp / maxHp),
    notes: death ? [] : notes.filter((note) => typeof note === 'string'),
  };
}

export function sceneOf(state: Campaign): Scene {
  const { fight } = state;
  const turns = turnOrder(state).flatMap((turn) => {
    const seen = membersOf(state, turn.band).filter(({ hidden, death }) => !hidden && !death);
    const [first] = seen;
    // Before the roll, a later pass would give away what the GM has declared.
    const listed = fight?.phase === 'act' ? turn.able : turn.pass !== 2 && turn.pass !== 3;
    if (!first || !listed) return [];
    return {
      name: bandName(state, { ...turn.band, members: seen.map(({ id }) => id) }),
      note: fight?.phase === 'act' ? passName(turn.pass) : '',
      party: turn.band.side === 'party',
      acting: fight?.turn === turn.key,
      done: fight?.taken.includes(turn.key) ?? false,
      looks: first.role === 'monster' ? seen.map((member) => lookOf(state, member)) : [],
    };
  });
  return {
    campaign: state.name,
    date: dateName(state.dateSystem, state.day, 'full'),
    round: fight && roundName(state.round),
    turns,
    party: partyShown(state).map((creature) => conditionOf(state, creature)),
  };
}
