import { BUILT_IN_CALENDARS } from '../calendar/built-in';
import { apply } from '../commands/apply';
import type { Command } from '../commands/commands';
import { createCampaign } from '../commands/new-campaign';
import { flat } from '../dice/expression';
import { tableDice } from '../dice/sources';
import type { Campaign, CampaignSetup } from '../model/campaign-schema';
import type { NewSheet } from '../model/creature-schema';
import type { Action, Troop } from '../model/fight-schema';
import { proposedList } from '../rules/character/spell-slots';
import { startingBestiary } from '../rules/combat/starting-bestiary';
import { entryOf, type NewEntry } from './entry';

const { calendar } = BUILT_IN_CALENDARS.harptos;
const MIRTUL = calendar.months.findIndex(({ name }) => name === 'Mirtul');

const SETUP: CampaignSetup = {
  name: 'The Barrow Road',
  rules: 'redemption',
  dice: 'automatic',
  today: { calendar, date: { year: 1372, month: MIRTUL, day: 11 } },
};

// prettier-ignore
const PARTY: Record<string, NewSheet> = {
  'pc-kinthalas': { name: 'Kinthalas', className: 'Fighter', group: 'warrior', level: 2, maxHp: 12, ac: 4, str: 16, dex: 12, con: 11, int: 9, wis: 10, cha: 11 },
  'pc-brannoc': { name: 'Brannoc', race: 'Dwarf', className: 'Fighter', group: 'warrior', level: 7, maxHp: 62, ac: 2, str: 18, strPercentile: 76, dex: 13, con: 16, int: 8, wis: 9, cha: 12 },
  'pc-odo': { name: 'Odo', className: 'Cleric', group: 'priest', level: 6, maxHp: 36, ac: 3, str: 14, dex: 10, con: 15, int: 11, wis: 17, cha: 13, healingSlots: 3, herbalism: true },
  'pc-maren': { name: 'Maren', className: 'Ranger', group: 'warrior', level: 5, maxHp: 38, hp: 2, ac: 5, str: 15, dex: 14, con: 15, int: 12, wis: 15, cha: 9 },
  'pc-ysolde': { name: 'Ysolde', className: 'Mage', group: 'wizard', level: 6, maxHp: 17, ac: 9, str: 8, dex: 16, con: 9, int: 18, wis: 12, cha: 14 },
  'pc-pip': { name: 'Pip', race: 'Halfling', className: 'Thief', group: 'rogue', level: 7, maxHp: 29, hp: 23, ac: 5, str: 9, dex: 18, con: 12, int: 13, wis: 8, cha: 15 },
};

function troop(name: string, count: number): Troop & { id: string } {
  const monster = Object.values(startingBestiary()).find((entry) => entry.name === name);
  if (!monster) throw new Error(`The starting bestiary has no ${name}.`);
  return { id: `sample-${name.toLowerCase()}`, monster, count, hp: [], side: 'foes' };
}

const declare = (who: string, action: Action): Command => ({ type: 'declare', who: [who], action });
const wield = (who: string, name: string, speed: number, plus = 0, rate: '1' | '3/2' = '1'): Command =>
  declare(who, { kind: 'weapon', name, speed, plus, rate });

function opening(): Command[] {
  return [
    { type: 'addCharacters', characters: Object.entries(PARTY).map(([id, sheet]) => ({ id, sheet })) },
    {
      type: 'keepPhysician',
      physician: { id: 'physician-abbey', name: 'The abbey’s infirmarer', slots: 6, fee: 5, member: null },
    },
    {
      type: 'keepPhysician',
      physician: {
        id: 'priest-abbey',
        name: 'The abbot',
        slots: 0,
        fee: 0,
        member: null,
        priest: { level: 9, cures: proposedList('cleric', 9, 16), byTheBook: true },
      },
    },
    { type: 'keepNote', id: 'note-barge', note: { day: 10, text: 'The barge leaves', deadline: true } },
    {
      type: 'plan',
      who: ['pc-maren'],
      from: 1,
      to: null,
      care: { activity: 'bed', untilHealed: true },
    },
    { type: 'plan', who: ['pc-maren'], from: 1, to: 9, care: { lodged: true } },
    { type: 'endDays', days: 3, watchful: false },
    { type: 'startFight', name: 'Ambush at the ford', troops: [troop('Gnoll', 4), troop('Ogre', 1)] },
    wield('pc-kinthalas', 'long sword', 5),
    wield('pc-brannoc', 'battle axe', 7, 1, '3/2'),
    wield('pc-odo', 'footman’s mace', 7),
    wield('pc-pip', 'short sword', 3),
    declare('pc-ysolde', { kind: 'spell', name: 'magic missile', time: 1, rounds: 0 }),
    { type: 'rollInitiative', round: 1 },
    { type: 'damage', who: ['sample-ogre-1'], amount: flat(4), kind: 'cut', halved: [] },
    { type: 'damage', who: ['pc-pip'], amount: flat(28), kind: 'blunt', halved: [] },
    { type: 'endRound', round: 1 },
    declare('pc-ysolde', { kind: 'spell', name: 'magic missile', time: 1, rounds: 0 }),
    { type: 'rollInitiative', round: 2 },
  ];
}

/** A campaign in mid-fight, played through the real rules. Its seed is one under which Pip is still alive. */
export function playSample(): { state: Campaign; newEntries: NewEntry[] } {
  let state = createCampaign(SETUP, '5a3d1c0e9b7f42a68d21e4c7b0f39a56');
  const newEntries = opening().map((command) => {
    const done = apply(state, command, tableDice(state.dice));
    if (done.kind !== 'done') throw new Error(`The sample campaign stopped at ${command.type}.`);
    const entry = entryOf(state, command, done);
    state = done.state;
    return entry;
  });
  return { state, newEntries };
}
