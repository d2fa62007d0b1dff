import { statRowsIn } from '@vigil/rules/import/stat-lines/stat-rows';
import { describe, expect, it } from 'vitest';
import { cellsIn, doubtsIn, namesIn } from './stat-text';

const headed = (...headings: string[]): string => headings.map((one) => `${one}: AC 7; HD 1`).join('\n');
const counted = (text: string): string[] => cellsIn(text).map(({ name, count = '' }) => `${count}|${name}`);

describe('a name and its count', () => {
  it.each([
    ['Newt (keeper of 6 eggs)', '|Newt (keeper of 6 eggs)'],
    ['Newts (8, 2 with slings)', '8|Newt'],
    ['Newts (6 hunters)', '6|Newt'],
    ['Newts (5-20 in lair)', '5-20|Newt'],
    ['Reavers (12, F1)', '12|Reaver'],
    ['10 newts (6 bulls, 4 cows)', '10|Newt'],
    ['Newts, 6', '6|Newt'],
    ['Newt (5 heads)', '|Newt (5 heads)'],
    ['3 newts (5 heads)', '3|Newt (5 heads)'],
    ['Newt 2', '|Newt 2'],
    ['Meg Two Knives', '|Meg Two Knives'],
    ['Nine Toes', '|Nine Toes'],
    ['Four Newts', '4|Newt'],
    ['Sleeper in the Mud', '|Sleeper in the Mud'],
    ['Sleeper under the weir', '|Sleeper under the weir'],
    ['Corporal\nWick', '|Corporal Wick'],
    ['Hall of the Marsh King\nNewt', '|Newt'],
    ['They are led by Corporal\nWick', '|Corporal Wick'],
    ['PUMP ROOM:4 newts', '4|Newt'],
    ['2 cyclopes', '2|Cyclops'],
    ['2 mud octopuses', '2|Mud octopus'],
    ['2 marl oxen', '2|Marl ox'],
    ['Newts on toads (2)', '2|Newt on toads'],
  ])('in %j are %s', (heading, read) => {
    expect(counted(headed(heading))).toEqual([read]);
    expect(doubtsIn(headed(heading))).toBe('');
  });

  it.each([
    ['Newts (6 bulls, 4 cows)', '10|Newt'],
    ['Newts (10 or 12)', '10|Newt'],
    ['Newts 6', '6|Newt'],
    ['Marshfolk (6 hunters)', '|Marshfolk (6 hunters)'],
    ['PUMP ROOM:0/4 newts', '4|Newt'],
    ['4 toads, 2 newts', '2|Newt'],
    ['It is dark. Marl\nOx', '|Marl Ox'],
  ])('in %j are %s, with a doubt', (heading, read) => {
    expect(counted(headed(heading))).toEqual([read]);
    expect(doubtsIn(headed(heading))).not.toBe('');
  });

  it('leave the rest of their brackets in the notes', () => {
    expect(cellsIn(headed('Newts (8, 2 with slings)'))).toMatchObject([{ notes: '8, 2 with slings' }]);
  });
});

describe('numbers down the side', () => {
  it.each([
    [
      ['1 Newts', '2 Toad', '4 Eel'],
      ['|Newt', '|Toad', '|Eel'],
    ],
    [
      ['1-2 Toad', '3-6 Newts (2d4)'],
      ['|Toad', '2d4|Newt'],
    ],
    [
      ['01-40 Newts', '41-00 Toad'],
      ['|Newt', '|Toad'],
    ],
    [
      ['1 2d4 newts', '2 Toad'],
      ['2d4|Newt', '|Toad'],
    ],
    [
      ['1 toad', '2 newts', '3 eels'],
      ['1|Toad', '2|Newt', '3|Eel'],
    ],
  ])('of %j give %j, and a word on die rolls', (headings, read) => {
    expect(counted(headed(...headings))).toEqual(read);
    expect(doubtsIn(headed(...headings))).toMatch(/die roll/);
  });

  it('are plain counts if no die could give them', () => {
    const text = headed('1 toad', '2 newts', '5 eel', '3 crabs');
    expect(counted(text)).toEqual(['1|Toad', '2|Newt', '5|Eel', '3|Crab']);
    expect(doubtsIn(text)).toBe('');
  });
});

describe('the headings of columns', () => {
  const FIGURES = 'ARMOR CLASS: 7 6 5\nHIT DICE: 1 2 3\nTHAC0: 19 19 17';

  it.each([
    ['Eel, Giant\nGiant Mud Reef', ['Eel, Giant', 'Eel, Giant (Mud)', 'Eel, Giant (Reef)']],
    ['Eel\nEel Moon Eel Elver', ['Eel', 'Moon Eel', 'Eel, Elver']],
    ['Eel\nMud eel Reef eel Elver', ['Mud eel', 'Reef eel', 'Eel, Elver']],
    ['Fish\nMud Eel Reef Eel Pike', ['Fish, Mud Eel', 'Fish, Reef Eel', 'Fish, Pike']],
    ['Fish\nPike Giant Carp Gar', ['Fish, Pike', 'Fish, Giant Carp', 'Fish, Gar']],
  ])('in %j name %j', (above, names) => {
    expect(namesIn(`${above}\n${FIGURES}`)).toEqual(names);
  });

  it('leave the title as the name if they cannot be parted', () => {
    const rows = statRowsIn(`Fish\nMud Pike Reef Carp Gar\n${FIGURES}`);
    expect(rows.map(({ cells }) => cells.name)).toEqual(['Fish', 'Fish', 'Fish']);
    expect(rows[0]?.doubts.join()).toMatch(/“Mud Pike Reef Carp Gar” cannot be parted/);
  });
});
