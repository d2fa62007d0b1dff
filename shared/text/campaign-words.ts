import { counted, gold, listOf } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import type { DateSystem } from '../calendar/schema';
import { ACTIVITY_NAMES, type DayRecord } from '../model/care';
import type { CampaignEvent, CampaignEvents } from '../model/events';
import type { Options } from '../model/options';
import { CLOCK_WORDS } from './clock-words';
import { FIGHT_WORDS, stillDying } from './fight-words';
import { listWords } from './healer-words';
import { change, rolledSum, type Line } from './line';
import { DICE_MODE_WORDS, OPTION_WORDS } from './option-words';
import { PART_WORDS } from './step-lines';

export function careName({
  activity,
  fed,
  physician,
  pursuit,
  tends,
  cures,
  cured,
  healers = [],
  nurse,
}: DayRecord): string {
  return [
    (pursuit ?? ACTIVITY_NAMES[activity]).toLowerCase(),
    !fed && 'unfed',
    tends && 'tending',
    physician && `under ${physician}`,
    cures && `${counted(cures, 'cure')} by ${listOf(healers)} for ${cured}`,
    nurse && `nursed by ${nurse}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function optionSet([key, value]: [string, unknown]): string {
  const { label, choices } = OPTION_WORDS[key as keyof Options];
  return `${label}: ${choices?.[String(value)]?.toLowerCase() ?? (value ? 'on' : 'off')}`;
}

export function careWords({
  care,
  physician,
  priest,
  onTheRoad,
}: Pick<CampaignEvents['planned'], 'care' | 'physician' | 'priest' | 'onTheRoad'>): string {
  const what = [
    care.pursuit &&
      `${care.pursuit.name.toLowerCase()}${care.pursuit.fee > 0 ? ` at ${gold(care.pursuit.fee)} a day` : ''}`,
    care.activity && ACTIVITY_NAMES[care.activity].toLowerCase() + (care.untilHealed ? ' until healed' : ''),
    care.fed !== undefined && (care.fed ? 'fed' : 'unfed'),
    care.physician !== undefined && (physician ? `under ${physician}` : 'no physician'),
    care.priest !== undefined && (priest ? `cured by ${priest}` : 'no hired priest'),
    care.tends !== undefined && (care.tends ? 'tending the others' : 'not tending'),
    care.lodged !== undefined && (care.lodged ? 'lodging in town' : 'not lodging'),
    onTheRoad && 'no hired physician',
  ];
  return what.filter(Boolean).join(', ');
}

function planWords(event: CampaignEvents['planned'], dateSystem: DateSystem): string {
  const { names, from, to } = event;
  const first = dateName(dateSystem, from);
  const when =
    to === null ? `from ${first}` : to === from ? `on ${first}` : `${first} to ${dateName(dateSystem, to)}`;
  return `${listOf(names)}: ${careWords(event)}, ${when}`;
}

export const CAMPAIGN_WORDS: {
  [K in keyof CampaignEvents]: (event: CampaignEvent<K>, dateSystem: DateSystem) => Line;
} = {
  ...FIGHT_WORDS,
  ...CLOCK_WORDS,
  corrected: (e) => ({ text: 'The GM corrects the past', sums: [e.what], tone: 'warning' }),
  renamed: (e) => ({ text: `The campaign is now called ${e.name}` }),
  rulesChanged: (e) => ({
    text: `From now on the rules are ${e.rules}`,
    sums: Object.entries(e.usual ?? {}).map(
      (option) => `The options stand. Usual with these rules is “${optionSet(option)}”.`,
    ),
  }),
  ruleSetKept: ({ name, running, changed }) => ({
    text: changed ? `${name} is edited${running ? ', from now on' : ''}` : `Rule set kept: ${name}`,
    sums: changed?.length
      ? [`changed: ${[...new Set(changed.map((part) => PART_WORDS[part]))].join(', ')}`]
      : [],
  }),
  ruleSetDropped: (e) => ({ text: `Rule set removed: ${e.name}` }),
  optionsSet: (e) => ({ text: Object.entries(e.options).map(optionSet).join('; ') || 'The options stand' }),
  diceModeSet: (e) => ({ text: `Dice: ${DICE_MODE_WORDS[e.mode].label}` }),
  todaySet: (e) => ({ text: `Today is ${e.date}${e.calendar ? ` (${e.calendar})` : ''}` }),
  damageRolled: (e) => ({ text: `Damage ${rolledSum(e.rolled)}`, tone: 'quiet' }),
  allBound: (e) => ({ text: stillDying(e.bleeding), tone: e.bleeding.length > 0 ? 'blood' : 'mending' }),
  planned: (e, dateSystem) => ({
    text: planWords(e, dateSystem),
    sums: [
      ...(e.fought.length > 0 ? [`Today stays active for ${listOf(e.fought)}, who fought.`] : []),
      ...(e.givenUp ?? []).map(({ name, pursuit }) => `${name} gives up ${pursuit.toLowerCase()}.`),
      ...(e.abed ? [`${listOf(e.abed)} will tend nobody from bed.`] : []),
    ],
    topic: 'rest',
  }),
  dayBegan: (e, dateSystem) => ({ text: `On ${dateName(dateSystem, e.day)}:`, tone: 'quiet' }),
  dayEnded: (e, dateSystem) => ({
    text: `${dateName(dateSystem, e.day)} ends`,
    sums: e.records
      // Cures have lines of their own.
      .map(({ cured = 0, cures: _, ...record }) => ({ ...record, from: record.from + cured }))
      .filter(({ from, hp }) => from !== hp)
      .map((record) => `${record.name} ${change(record)} (${careName(record)})`),
    tone: 'quiet',
  }),
  physicianKept: ({ name, slots, fee, priest }) => ({
    text: `${name} is at hand as a ${priest ? 'priest' : 'physician'}`,
    sums: [
      `${priest ? listWords(priest.cures) || 'no cures' : `${slots} slots`}, ${gold(fee)} a day${priest?.byTheBook ? ' and the book’s prices' : ''}`,
    ],
    topic: priest ? 'healers' : 'physicians',
  }),
  curesCast: (e) => ({
    text: `${listOf(e.healers)} ${e.healers.length > 1 ? 'cast their' : 'casts the day’s'} cures`,
    topic: 'healers',
  }),
  pricesSet: (e) => ({
    text: `Lodging is ${gold(e.lodging)} a day, and food ${gold(e.food)}`,
    topic: 'town',
  }),
  billPaid: (e) => ({
    text: `The bill is paid: ${gold(e.amount)}`,
    sums: e.items.map(({ name, amount }) => `${name}: ${gold(amount)}`),
  }),
  fellDue: (e) => ({ text: `Today: ${e.text}`, tone: 'warning' }),
  nightEnded: (e) => ({ text: 'The game night ends', sums: e.note ? [e.note] : [], tone: 'heading' }),
  physicianPaid: (e) => ({ text: `${e.name} is paid ${gold(e.amount)}` }),
  physicianDismissed: (e) => ({
    text: `${e.name} is no longer kept as a ${e.priest ? 'priest' : 'physician'}`,
    sums: e.owed > 0 ? [`still owed ${gold(e.owed)}`] : [],
  }),
  noted: (e, dateSystem) => ({
    text: `${e.text ? (e.deadline ? 'Deadline' : 'Note') : 'Note removed'} for ${dateName(dateSystem, e.day)}`,
    sums: e.text ? [e.text] : [],
  }),
  monstersKept: (e) => ({
    text: `${e.count > 1 ? counted(e.count, 'monster') : e.first} saved to the bestiary`,
  }),
  monsterDropped: (e) => ({ text: `${e.name} removed from the bestiary` }),
  conditionKept: (e) => ({ text: `Condition kept: ${e.name}` }),
  conditionDropped: (e) => ({ text: `Condition no longer kept: ${e.name}` }),
  fightPrepared: (e) => ({ text: `Fight prepared: ${e.name}` }),
  preparedFightDropped: (e) => ({ text: `Prepared fight removed: ${e.name}` }),
};
