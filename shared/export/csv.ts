import { papa } from '../import/table/papa';
import { markAsText } from '../import/table/text-mark';
import { ABILITIES, ABILITY_NAMES } from '../model/abilities';
import type { Creature } from '../model/creature-schema';
import type { Monster } from '../model/fight-schema';
import { hasScores, statsOf } from '../rules/character/saves';
import { formatScore } from '../rules/character/scores';
import { levelWords } from '../text/figure-words';
import { listWords } from '../text/healer-words';

type Value = string | number | null;
type Column<Item> = [header: string, value: (item: Item) => Value];

const PARTY: Column<Creature>[] = [
  ['Name', ({ name }) => name],
  ['Player', ({ player }) => player],
  ['Role', ({ role }) => (role === 'pc' ? 'PC' : role)],
  ['Class', ({ className }) => className],
  ['Class group', (creature) => (statsOf(creature) ? null : creature.group)],
  [
    'Level',
    (creature) => (creature.levels.length > 1 || statsOf(creature) ? levelWords(creature) : creature.level),
  ],
  ['HP', ({ hp }) => hp],
  ['Max HP', ({ maxHp }) => maxHp],
  ['AC', ({ ac }) => ac],
  ...ABILITIES.map((ability): Column<Creature> => [
    ABILITY_NAMES[ability],
    (creature) =>
      creature[ability] && hasScores(creature) ? formatScore(creature, ability, creature[ability]) : null,
  ]),
  ['Healing slots', ({ healingSlots }) => healingSlots],
  ['Notes', ({ notes }) => notes],
];

const MARKS: Column<Creature>[] = [
  ['Race', ({ race }) => race],
  ['THAC0', ({ thac0 }) => thac0 ?? null],
  ['Saves', ({ saves }) => saves || null],
  ['Save bonus', ({ saveBonus }) => saveBonus || null],
  ['Beast’s damage', (creature) => statsOf(creature)?.damage ?? null],
  ['Herbalism', ({ herbalism }) => (herbalism ? 'yes' : null)],
  ['Cures', ({ cures }) => cures && (listWords(cures, true) || 'none')],
  ['Away', ({ away }) => (away ? 'yes' : null)],
  ['Hidden', ({ hidden }) => (hidden ? 'yes' : null)],
  ['Retired', ({ retired }) => (retired ? 'yes' : null)],
  ['Dead', ({ death }) => death && 'yes'],
];

const BESTIARY: Column<Monster>[] = [
  ['Name', ({ name }) => name],
  ['AC', ({ ac }) => ac],
  ['HD', ({ hitDice }) => hitDice],
  ['THAC0', ({ thac0 }) => thac0],
  ['Attacks', ({ attacks }) => attacks],
  ['Damage', ({ damage }) => damage],
  ['Size', ({ size }) => size],
  ['Regenerates', ({ regenerates }) => regenerates],
  ['Notes', ({ notes }) => notes],
];

const POWERS: Column<Monster>[] = [
  ['Special', ({ special }) => special || null],
  ['Saves', ({ saves }) => saves || null],
  ['Morale', ({ morale }) => morale ?? null],
  ['XP', ({ xp }) => xp ?? null],
  ['Mindless', ({ mindless }) => (mindless ? 'yes' : null)],
];

/** Scores are the permanent ones, without the penalties now in force. */
export function partyCsv(creatures: Creature[]): string {
  return csvOf(PARTY, MARKS, creatures);
}

export function bestiaryCsv(monsters: Monster[]): string {
  return csvOf(BESTIARY, POWERS, monsters);
}

/** Each of the `rare` columns is written only if someone has it. */
function csvOf<Item>(usual: Column<Item>[], rare: Column<Item>[], items: Item[]): string {
  const columns = [...usual, ...rare.filter(([, value]) => items.some((item) => (value(item) ?? '') !== ''))];
  const safe = (value: Value): Value => (typeof value === 'string' ? markAsText(value.trim()) : value);
  const rows = items.map((item) => columns.map(([, value]) => safe(value(item))));
  // Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
  return `\uFEFF${papa.unparse([columns.map(([header]) => header), ...rows])}\r\n`;
}
