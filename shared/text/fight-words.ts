import { LIMITS } from '../base/limits';
import { counted, figure, listOf, signed, withCommas } from '../base/phrases';
import type { Count } from '../model/actions';
import type { CampaignEvent, CreatureEvent } from '../model/events';
import type { CombatantEvents, FightEvents } from '../model/fight-events';
import { HINDRANCES } from '../model/hindrances';
import { SIDE_NAMES } from '../rules/combat/initiative';
import { END_OF_ROUND } from '../rules/combat/turn-order';
import { attackedLine, moraleLine } from './attack-words';
import { spoilsLine } from './spoils-words';
import { rolledSum, termsOf, type Line } from './line';

export function countSum({ die, modifiers, total }: Count): string {
  return `d10${die === null ? '' : ` ${die}`}${termsOf(modifiers)}${total !== null && modifiers.length > 0 ? ` = ${figure(total)}` : ''}`;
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
  attacked: attackedLine,
  hitsHeld: ({ name, points }) => ({
    text: `${name} is down, so ${points.length > 1 ? `${points.length} more hits are` : 'one more hit is'} not dealt`,
    sums: [`They would do ${points.join(', ')}.`],
    topic: 'attacks',
    source: 'ruling',
  }),
  carried: (e) => ({ text: `The hit on ${e.name} carries “${e.what}”, for you to rule on`, tone: 'warning' }),
  led: (e) => ({ text: `${e.name} is ${e.leads ? 'a' : 'no longer a'} leader` }),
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
  caught: (e) => ({ text: `${e.name}: ${e.surprised ? 'surprised' : 'not surprised'}`, tone: 'warning' }),
  savesRolled: ({ against, saved, failed }) => ({
    text: `Against ${against}, ${failed.length === 0 ? 'all save' : saved.length === 0 ? 'all fail' : `${saved.length} of ${saved.length + failed.length} save`}`,
    sums: saved.length > 0 && failed.length > 0 ? [`Failed: ${listOf(failed)}`] : [],
    tone: failed.length > 0 ? 'warning' : 'plain',
  }),
  diceRolled: ({ rolled: { expression, faces, total }, about }) => ({
    text: `${expression}${about && ` ${about}`}: ${figure(total)}`,
    sums: faces.length > 1 || faces[0] !== total ? [faces.join(', ')] : [],
  }),
  numberRolled: (e) => ({ text: `${e.name}, how many: ${rolledSum(e.rolled)}`, tone: 'quiet' }),
  moraleChecked: moraleLine,
  moraleWaived: (e) => ({ text: `${e.name}: morale holds, with no roll`, topic: 'morale' }),
  quit: (e) => ({ text: `${e.fate === 'fled' ? 'Fled' : 'Taken'}: ${listOf(e.names)}`, tone: 'warning' }),
  xpShared: spoilsLine,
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
