import { LIMITS } from '../base/limits';
import { counted, figure, listOf, signed, withCommas } from '../base/phrases';
import type { Count } from '../model/actions';
import type { CampaignEvent, CreatureEvent } from '../model/events';
import type { CombatantEvents, FightEvents } from '../model/fight-events';
import { HINDRANCES } from '../model/hindrances';
import { SIDE_NAMES } from '../rules/combat/initiative';
import { END_OF_ROUND } from '../rules/combat/turn-order';
import { rolledSum, type Line } from './line';

export function countSum({ die, modifiers, total }: Count): string {
  const terms = modifiers.map(({ label, value }) => ` ${value < 0 ? '−' : '+'} ${Math.abs(value)} ${label}`);
  return `d10${die === null ? '' : ` ${die}`}${terms.join('')}${total !== null && terms.length > 0 ? ` = ${figure(total)}` : ''}`;
}

export function roundName(round: number): string {
  return round === 0 ? 'Surprise round' : `Round ${round}`;
}

export function passName(pass: number): string {
  if (pass === END_OF_ROUND) return 'end of the round';
  return pass > 1 ? `${['second', 'third', 'fourth', 'fifth', 'sixth'][pass - 2]} attack` : '';
}

export function stillDying(names: string[]): string {
  return names.length === 0 ? 'Nobody is dying.' : `Still dying: ${listOf(names)}.`;
}

export const COMBATANT_WORDS: { [K in keyof CombatantEvents]: (event: CreatureEvent<K>) => Line } = {
  hid: (e) => ({ text: `${e.name} is ${e.hidden ? 'hidden from' : 'revealed to'} the players` }),
  joinedFight: (e) => ({ text: `${e.name} joins the fight` }),
  leftFight: (e) => ({ text: `${e.name} leaves the fight` }),
  warned: (e) => ({ text: `${e.name} ${HINDRANCES[e.hindrance]}`, tone: 'warning' }),
  spellSpoiled: (e) => ({
    text: `${e.name} is hit while casting, and loses ${e.spell}`,
    tone: 'warning',
    topic: 'initiative',
  }),
  aidFailed: (e) => ({ text: `${e.name}’s aid comes to nothing. ${e.reason}`, tone: 'warning' }),
};

export const FIGHT_WORDS: { [K in keyof FightEvents]: (event: CampaignEvent<K>) => Line } = {
  fightBegan: (e) => ({ text: e.name ? `A fight begins: ${e.name}` : 'A fight begins', tone: 'heading' }),
  fightEnded: (e) => ({
    text: `The fight ends${e.rounds > 0 ? ` after ${counted(e.rounds, 'round')}` : ''}`,
    sums: e.bleeding.length > 0 ? [stillDying(e.bleeding)] : [],
    tone: 'heading',
  }),
  monstersJoined: (e) => ({
    text: `${e.hp.length > 1 ? `${e.hp.length} × ` : ''}${e.name} ${e.hp.length > 1 ? 'join' : 'joins'} the fight`,
    sums: e.hp.map((hp) => `hp ${typeof hp === 'number' ? hp : rolledSum(hp)}`),
  }),
  sideChanged: (e) => ({ text: `${e.name}: now on the side of ${SIDE_NAMES[e.side].toLowerCase()}` }),
  renumbered: ({ names }) => ({
    text: `So that no number gives the hidden away, ${names.length > 4 ? `${names.length} monsters are renumbered` : listOf(names.map(({ from, to }) => `${from} is now ${to}`))}`,
    sums: names.length > 4 ? names.map(({ from, to }) => `${from} is now ${to}`) : [],
  }),
  split: (e) => ({
    text: `${e.names.length > 4 ? `${e.names[0]} and ${e.names.length - 1} others` : listOf(e.names)} will act alone`,
  }),
  declared: (e) => ({
    text: e.action
      ? `${e.name}: ${e.action} (${e.speed === null ? 'end of the round' : signed(e.speed)})`
      : `${e.name}: nothing declared`,
  }),
  declaredAhead: (e) => ({
    text: `${e.name}: ${e.action} next round, having had this one’s turn`,
    tone: 'warning',
  }),
  turnKept: (e) => ({ text: `${e.name}’s turn is still to be played at the table` }),
  waited: (e) => ({
    text: `${e.name} will wait until ${e.until === null ? 'called, or the end of the round' : `count ${figure(e.until)}`}`,
  }),
  situationSet: (e) => ({ text: `${e.name}: ${e.on ? '' : 'no longer '}${e.situation}` }),
  spellKept: (e) => ({ text: `The GM lets ${e.name} keep the spell` }),
  spellLanded: (e) => ({ text: `${e.name} finishes casting ${e.spell}`, tone: 'warning' }),
  dieSet: (e) => ({ text: `${e.name}: initiative die ${e.die === null ? 'cleared' : `set to ${e.die}`}` }),
  tieReordered: (e) => ({ text: `${e.name} goes ${e.before ? 'before' : 'after'} ${e.other}` }),
  surpriseRolled: (e) => ({
    text: `${SIDE_NAMES[e.side]} roll${e.side === 'party' ? 's' : ''} for surprise`,
    sums: [`d10: ${e.face}${e.modifier ? ` ${signed(e.modifier)}` : ''} ${e.caught ? '≤' : '>'} 3`],
    tone: 'quiet',
    topic: 'initiative',
  }),
  surprised: ({ side }) => ({
    text: side
      ? `${SIDE_NAMES[side]} ${side === 'party' ? 'is' : 'are'} surprised`
      : 'Neither side has a free round',
    tone: 'warning',
  }),
  initiativeRolled: (e) => ({
    text: e.all ? `${roundName(e.round)}: initiative` : 'Initiative on joining',
    sums: e.counts.map((count) => `${count.name}: ${countSum(count)}`),
    tone: e.all ? 'heading' : 'quiet',
    topic: 'initiative',
  }),
  turnBegan: (e) => ({
    text: `${e.name}’s turn${e.count === null ? '' : `, on ${figure(e.count)}`}${e.pass > 1 ? `, ${passName(e.pass)}` : ''}`,
    tone: 'quiet',
  }),
  roundEnded: (e) => ({ text: `${roundName(e.round)} ends`, tone: 'heading' }),
  roundsRun: (e) => ({
    text: `${counted(e.rounds, 'round')} run. ${stillDying(e.bleeding)}`,
    sums:
      e.bleeding.length > 0 && e.rounds < LIMITS.roundsInOneStep
        ? [
            `One run stops after ${withCommas(LIMITS.workInOneRun)} turns, effects and log lines. Run it again to go on.`,
          ]
        : [],
    tone: 'heading',
  }),
};
