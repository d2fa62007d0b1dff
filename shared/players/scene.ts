import { counted, figure } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import { isSpell } from '../model/actions';
import type { Campaign } from '../model/campaign-schema';
import type { Condition } from '../model/condition-schema';
import { conditionsAtWork } from '../model/conditions';
import type { Creature } from '../model/creature-schema';
import type { Fight, TakenTurn } from '../model/fight-schema';
import { timeOfDay } from '../model/time';
import { bandsByMember, jointName, membersOf } from '../rules/combat/bands';
import { attackKey, attackOf, progressOf, turnsSoFar } from '../rules/combat/progress';
import {
  attacksDue,
  hindranceOf,
  isSurprised,
  passShown,
  turnOrder,
  type Turn,
} from '../rules/combat/turn-order';
import { deathPointOf, isBleeding, statusOf } from '../rules/near-death/status';
import { careOn } from '../rules/recovery/plan';
import { rulesOf } from '../rules/rule-sets/built-in';
import { nameShown, weaknessName } from '../text/condition-words';
import { passName, roundName } from '../text/fight-words';
import { deathPointWords } from '../text/peril-words';
import { isDepthSecret, partyShown } from './secrets';

export type Look = 'unhurt' | 'hurt' | 'near death' | 'down' | 'dying' | 'dead';

/** All that the players' window is ever sent. It is built up from what they may see, never cut down from the state. */
export interface Scene {
  campaign: string;
  date: string;
  time: string;
  lights: string[];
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
  return isBleeding(creature, rulesOf(state)) ? 'dying' : 'down';
}

/** How long a poison or a spell has to run is the GM's to know. */
function conditionNote(condition: Condition): string {
  if (condition.kind === 'raising') return `helpless for ${counted(condition.days?.left ?? 0, 'day')}`;
  return condition.kind === 'weakness' ? weaknessName(condition) : nameShown(condition);
}

function conditionOf(state: Campaign, creature: Creature): Scene['party'][number] {
  const { name, hp, maxHp, death, away } = creature;
  const shown = !death && !isDepthSecret(state, creature);
  const notes = [
    shown && hp <= 0 && deathPointWords(deathPointOf(creature, rulesOf(state))),
    away && 'away',
    careOn(creature, state.day).activity === 'bed' && 'in bed',
    ...conditionsAtWork(creature)
      .filter(({ countdown }) => !countdown)
      .map(conditionNote),
  ];
  return {
    name,
    look: lookOf(state, creature),
    hp: shown ? `${figure(hp)}/${maxHp}` : null,
    share: death ? 0 : Math.max(0, hp / maxHp),
    notes: death ? [] : [...new Set(notes.filter((note) => typeof note === 'string'))],
  };
}

/** While the hidden act, the turn seems to stay with the last whom the players saw. If he held it or left, or there is none, it is the next one's. */
function seemingTurn(state: Campaign, fight: Fight, order: Turn[]): string[] {
  const fighting = bandsByMember(fight);
  const isSeen = (who: string): boolean => fighting.has(who) && state.creatures[who]?.hidden === false;
  const wasSeen = ({ acted }: TakenTurn): boolean => acted.some((key) => isSeen(attackOf(key).who));
  const last = turnsSoFar(fight).findLast((turn) => turn.vacated || wasSeen(turn));
  if (last && wasSeen(last)) return last.acted;
  if (fight.phase === 'declare') return [];
  const next = order.find(({ due }) => due.some(isSeen));
  return next ? attacksDue(next) : [];
}

/** Why none of them has this turn. */
function idleNote(state: Campaign, { band }: Turn, seen: Creature[]): string {
  if (isSurprised(state, band)) return 'surprised';
  const hindrances = seen.map((member) => hindranceOf(member, band));
  if (hindrances.every(Boolean)) return hindrances.includes('held') ? 'held' : 'cannot act';
  return band.spellLost ? 'spell lost' : isSpell(band.action) ? 'casting' : '';
}

function isInSight(creature: Creature | undefined): boolean {
  return !!creature && !creature.hidden && !creature.death;
}

function turnsShown(state: Campaign, fight: Fight): Scene['turns'] {
  const order = turnOrder(state);
  const progress = progressOf(fight);
  const seeming = new Set(seemingTurn(state, fight, order));
  const rolled = fight.phase === 'act';
  const rows = order.flatMap((turn) => {
    const seen = membersOf(state, turn.band).filter(isInSight);
    const attacks = turn.actors
      .filter((id) => isInSight(state.creatures[id]))
      .map((id) => attackKey(id, turn.pass));
    const idle = rolled && attacks.length === 0;
    // Before the roll, a later pass would give away what the GM has declared.
    if (!seen[0] || (turn.pass > 1 && (idle || !rolled))) return [];
    const acting = attacks.some((key) => seeming.has(key));
    const done = !idle && rolled && !acting && attacks.every((key) => progress.has(key));
    const waiting = turn.moved === 'held' && !acting && !done;
    const row = {
      name: jointName(seen),
      note: idle
        ? idleNote(state, turn, seen)
        : waiting
          ? 'waiting'
          : rolled
            ? passName(passShown(turn))
            : '',
      party: turn.band.side === 'party',
      acting,
      done,
      looks: seen[0].role === 'monster' ? seen.map((member) => lookOf(state, member)) : [],
    };
    return { row, place: idle ? fight.order.indexOf(turn.band.id) : -1 };
  });
  // Those with no turn wait at the foot, not by their counts: only the hidden among them may have earned one.
  return rows.sort((a, b) => a.place - b.place).map(({ row }) => row);
}

export function sceneOf(state: Campaign): Scene {
  const { fight } = state;
  return {
    campaign: state.name,
    date: dateName(state.dateSystem, state.day, 'full'),
    time: timeOfDay(state.minute),
    lights: [...new Set(state.timers.flatMap(({ name, kind }) => (kind === 'light' ? name : [])))],
    round: fight && roundName(state.round),
    turns: fight ? turnsShown(state, fight) : [],
    party: partyShown(state).map((creature) => conditionOf(state, creature)),
  };
}
