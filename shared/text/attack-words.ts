import { counted, figure, listOf, percent } from '../base/phrases';
import { formatExpression } from '../dice/expression';
import { chanceToFall } from '../forecast/attack-odds';
import { sumOf } from '../model/actions';
import type { Campaign } from '../model/campaign-schema';
import type { CampaignEvent, CreatureEvent } from '../model/events';
import type { Swing } from '../model/fight-events';
import { onslaughtsOf, type Assault, type Onslaught } from '../rules/combat/attacks';
import { jointNames } from '../rules/combat/bands';
import type { MoraleCall } from '../rules/combat/morale';
import { damageOf, type Attack } from '../rules/combat/routine';
import { rolledSum, termsOf, type Line } from './line';

function swingSum({ by, face, thac0, modifiers, hit, rolled }: Swing, ac: number, alone: boolean): string {
  const reached = face + sumOf(modifiers) >= thac0 - ac;
  const natural = reached === hit ? '' : `, but a ${face} always ${hit ? 'hits' : 'misses'}`;
  const damage = rolled ? `, for ${rolledSum(rolled)}` : '';
  return `${alone ? '' : `${by}, `}d20: ${face}${termsOf(modifiers)} ${reached ? '≥' : '<'} ${figure(thac0 - ac)}${natural}${damage}`;
}

export function attackedLine({ name, attackers, ac, swings }: CreatureEvent<'attacked'>): Line {
  const hits = swings.filter(({ hit }) => hit).length;
  const alone = swings.every(({ by }) => by === swings[0]?.by);
  const result = swings.length > 1 ? `${hits} of ${swings.length} hit` : hits ? 'a hit' : 'a miss';
  return {
    text: `${listOf(attackers)} attack${alone ? 's' : ''} ${name} (AC ${figure(ac)}): ${result}`,
    sums: swings.map((swing) => swingSum(swing, ac, alone)),
    topic: 'attacks',
  };
}

export function damageWords(attack: Attack): string {
  const points = damageOf(attack);
  if (!attack.dice) return attack.name || 'no weapon or damage is given yet';
  const dealt =
    points && `${formatExpression(points)}${/cut|blunt/.test(attack.kind) ? '' : ` ${attack.kind}`}`;
  return [dealt, ...attack.riders.map(({ name }) => name)].filter(Boolean).join(' and ') || 'no damage';
}

function onslaughtWords(onslaught: Onslaught): string {
  const { target, ac, blows } = onslaught;
  const distinct = (words: string[]): string[] => [...new Set(words)].slice(0, 4);
  const needs = distinct(blows.map((blow) => `${blow.needs}`)).join(' or ');
  const dice = distinct(blows.map(({ attack }) => damageWords({ ...attack, riders: [] }))).join('/');
  const riders = distinct(blows.flatMap(({ attack }) => attack.riders.map(({ name }) => name)));
  const chance = chanceToFall(onslaught);
  const fall = chance === null ? '' : `; ${percent(chance)} to go down`;
  const carried = riders.length > 0 ? `${fall ? ', before' : ' and'} ${listOf(riders)}` : '';
  const whom = `${target.name}${target.hp <= 0 ? ', who is down already' : ''}`;
  return `${counted(blows.length, 'attack')} on ${whom}: ${needs} to hit AC ${figure(ac)}, for ${dice}${fall}${carried}`;
}

/** The face needed and the chance that he goes down, for each target. */
export function assaultWords(state: Campaign, assault: Assault): string {
  const onslaughts = onslaughtsOf(state, assault);
  const attackers = new Set(onslaughts.flatMap(({ blows }) => blows.map(({ attacker }) => attacker)));
  const more = onslaughts.length > 6 ? [`${onslaughts.length - 6} more targets`] : [];
  return `${listOf(jointNames([...attackers]))}, ${[...onslaughts.slice(0, 6).map(onslaughtWords), ...more].join(' · ')}`;
}

export const CALL_WORDS: Record<MoraleCall, string> = {
  quarter: 'a quarter are down',
  half: 'half are down',
  death: 'another has fallen',
  leader: 'the leader has fallen',
};

export function moraleLine({ name, faces, rating, modifiers, held }: CampaignEvent<'moraleChecked'>): Line {
  const total = faces.reduce((sum, face) => sum + face, 0);
  const holdsOn = rating + sumOf(modifiers);
  const working = modifiers.length > 0 ? ` (${rating}${termsOf(modifiers)})` : '';
  return {
    text: `${name}: morale ${held ? 'holds' : 'fails'}`,
    sums: [
      `${rolledSum({ expression: '2d10', faces, total })} ${held ? '≤' : '>'} ${figure(holdsOn)}${working}`,
    ],
    tone: held ? 'plain' : 'warning',
    topic: 'morale',
  };
}
