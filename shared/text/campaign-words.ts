import { LIMITS } from '../base/limits';
import { counted, figure, gold, listOf, signed, withCommas } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import type { DateSystem } from '../calendar/schema';
import type { Count } from '../model/actions';
import { ACTIVITY_NAMES, type DayRecord } from '../model/care';
import type { CampaignEvent, CampaignEvents } from '../model/events';
import type { Options } from '../model/options';
import { SIDE_NAMES } from '../rules/combat/initiative';
import { END_OF_ROUND } from '../rules/combat/turn-order';
import { change, rolledSum, type Line } from './line';
import { DICE_MODE_WORDS, OPTION_WORDS } from './option-words';

export function countSum({ die, modifiers, total }: Count): string {
  const terms = modifiers.map(({ label, value }) => ` ${value < 0 ? '−' : '+'} ${Math.abs(value)} ${label}`);
  return `d10${die === null ? '' : ` ${die}`}${terms.join('')}${total !== null && terms.length > 0 ? ` = ${figure(total)}` : ''}`;
}

export function roundName(round: number): string {
  return round === 0 ? 'Surprise round' : `Round ${round}`;
}

export function careName({
  activity,
  fed,
  physician,
}: Pick<DayRecord, 'activity' | 'fed' | 'physician'>): string {
  return [ACTIVITY_NAMES[activity].toLowerCase(), !fed && 'unfed', physician && `under ${physician}`]
    .filter(Boolean)
    .join(', ');
}

export function passName(pass: number): string {
  return pass === END_OF_ROUND ? 'end of the round' : (['', '', 'second attack', 'third attack'][pass] ?? '');
}

function stillDying(names: string[]): string {
  return names.length === 0 ? 'Nobody is dying.' : `Still dying: ${listOf(names)}.`;
}

function optionSet([key, value]: [string, unknown]): string {
  const { label, choices } = OPTION_WORDS[key as keyof Options];
  return `${label}: ${choices?.[String(value)]?.toLowerCase() ?? (value ? 'on' : 'off')}`;
}

function planWords(
  { names, from, to, care, physician }: CampaignEvents['planned'],
  dateSystem: DateSystem,
): string {
  const what = [
    care.activity && ACTIVITY_NAMES[care.activity].toLowerCase() + (care.untilHealed ? ' until healed' : ''),
    care.fed !== undefined && (care.fed ? 'fed' : 'unfed'),
    care.physician !== undefined && (physician ? `under ${physician}` : 'no physician'),
  ];
  const first = dateName(dateSystem, from);
  const when =
    to === null ? `from ${first}` : to === from ? `on ${first}` : `${first} to ${dateName(dateSystem, to)}`;
  return `${listOf(names)}: ${what.filter(Boolean).join(', ')}, ${when}`;
}

export const CAMPAIGN_WORDS: {
  [K in keyof CampaignEvents]: (event: CampaignEvent<K>, dateSystem: DateSystem) => Line;
} = {
  corrected: (e) => ({ text: 'The GM corrects the past', sums: [e.what], tone: 'warning' }),
  renamed: (e) => ({ text: `The campaign is now called ${e.name}` }),
  rulesChanged: (e) => ({ text: `From now on the rules are ${e.rules}` }),
  optionsSet: (e) => ({ text: Object.entries(e.options).map(optionSet).join('; ') || 'The options stand' }),
  diceModeSet: (e) => ({ text: `Dice: ${DICE_MODE_WORDS[e.mode].label}` }),
  todaySet: (e) => ({ text: `Today is ${e.date}${e.calendar ? ` (${e.calendar})` : ''}` }),
  damageRolled: (e) => ({ text: `Damage ${rolledSum(e.rolled)}`, tone: 'quiet' }),
  allBound: (e) => ({ text: stillDying(e.bleeding), tone: e.bleeding.length > 0 ? 'blood' : 'mending' }),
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
  split: (e) => ({
    text: `${e.names.length > 4 ? `${e.names[0]} and ${e.names.length - 1} others` : listOf(e.names)} will act alone`,
  }),
  declared: (e) => ({
    text: e.action
      ? `${e.name}: ${e.action} (${e.speed === null ? 'end of the round' : signed(e.speed)})`
      : `${e.name}: nothing declared`,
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
  planned: (e, dateSystem) => ({
    text: planWords(e, dateSystem),
    sums: e.fought.length > 0 ? [`Today stays active for ${listOf(e.fought)}, who fought.`] : [],
    topic: 'rest',
  }),
  dayEnded: (e, dateSystem) => ({
    text: `${dateName(dateSystem, e.day)} ends`,
    sums: e.records
      .filter(({ from, hp }) => from !== hp)
      .map((record) => `${record.name} ${change(record)} (${careName(record)})`),
    tone: 'quiet',
  }),
  daysPassed: ({ days, today, halt, changes }, dateSystem) => ({
    text: `${counted(days, 'day')} on, it is ${dateName(dateSystem, today)}${halt ? `. Stopped: ${halt.name} ${halt.why}` : ''}`,
    sums: changes.map((it) => `${it.name} ${change(it)}${it.died ? ', dead' : ''}`),
    tone: 'heading',
  }),
  physicianKept: (e) => ({
    text: `${e.name} is at hand as a physician`,
    sums: [`${e.slots} slots, ${gold(e.fee)} a day`],
    topic: 'physicians',
  }),
  physicianPaid: (e) => ({ text: `${e.name} is paid ${gold(e.amount)}` }),
  physicianDismissed: (e) => ({ text: `${e.name} is no longer kept as a physician` }),
  noted: (e, dateSystem) => ({
    text: `${e.text ? 'Note' : 'Note removed'} for ${dateName(dateSystem, e.day)}`,
    sums: e.text ? [e.text] : [],
  }),
  monstersKept: (e) => ({
    text: `${e.count > 1 ? counted(e.count, 'monster') : e.first} saved to the bestiary`,
  }),
  monsterDropped: (e) => ({ text: `${e.name} removed from the bestiary` }),
  fightPrepared: (e) => ({ text: `Fight prepared: ${e.name}` }),
  preparedFightDropped: (e) => ({ text: `Prepared fight removed: ${e.name}` }),
};
