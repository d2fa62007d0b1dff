// Sorts an entry's figures into the cells of its row.

import { specialOf, type Power } from '../fields/special';
import { quoted } from '../fields/wording';
import { damageInAttacks, damageInRemarks } from './blows';
import type { Entry, Figure } from './entry';
import { listedHp, partHitDice } from './hit-points';
import { isPlural, nameOfOne } from './plurals';
import { valueAt } from './tiers';
import type { LabelField } from './vocabulary';

export type StatField = Exclude<LabelField, 'magicResistance'>;
export type StatCells = Partial<Record<StatField, string>>;

const NIL = /^(?:nil|none|no|n\/?a|-+|standard|normal|0%?|nil\/nil)\.?$/i;
const BY_HIT_DICE = { thac0: 'THAC0', attacks: 'Attacks', damage: 'Damage', morale: 'Morale', xp: 'XP' };
const WORST_AC = 10;

export function cellsOf({ name, count, figures }: Entry, doubts: Set<string>): StatCells {
  const cells: StatCells = {};
  if (count) cells.count = count;
  const notes = new Set<string>();
  const powers: Power[] = [];
  const note = ({ printed, value }: Figure): unknown => notes.add(`${printed} ${value}`.trim());

  for (const figure of figures) {
    const { value } = figure;
    const field = figure.label?.field ?? 'notes';
    if (value === '' || field === 'name') continue;
    if (field === 'special' || field === 'magicResistance') {
      if (!NIL.test(value)) powers.push({ heading: figure.printed.replace(/:$/, ''), text: value });
    } else if (field === 'notes') {
      if (!NIL.test(value) || value === '0') note(figure);
    } else if (isDexterity(figure, figures)) {
      note(figure);
    } else if (cells[field] === undefined) {
      cells[field] =
        field === 'xp' && /^(?:level|cl)/i.test(figure.printed)
          ? value.replace(/^(?:[IVX]+|\d+) ?[/|] ?(?=\d)/, '')
          : value;
    } else if (cells[field] !== value) {
      note(figure);
      if (field !== 'count')
        doubts.add(`It has a second ${quoted(figure.printed)}, which is kept only as a note.`);
    }
  }

  // Basic D&D gives a number for dungeons, and in brackets one for the wilds.
  const inTheWilds = /^0 \((.+)\)$/.exec(cells.count ?? '')?.[1];
  if (inTheWilds) {
    notes.add(`No. appearing: ${cells.count}`);
    cells.count = inTheWilds;
  }
  readHitPoints(cells, notes, doubts, !cells.count && !isPlural(name));
  readTiers(cells, notes, doubts);
  readXpByHp(cells, notes, doubts);
  const ac = parseInt(cells.ac ?? '');
  if (ac > WORST_AC && !/\[-?\d\]/.test(cells.ac ?? ''))
    doubts.add(`AC ${ac} is worse than no armour. If it is ascending, change it to ${20 - ac}.`);
  const damage =
    cells.damage ?? damageInAttacks(cells.attacks ?? '', doubts) ?? damageInRemarks([...notes], doubts);
  if (damage) cells.damage = damage;
  // “Orcs: hp 5, 4, 3” has no count to show that its name is a plural.
  if (name) cells.name = nameOfOne(name, !count && /,|each/.test(cells.hp ?? ''));
  const special = specialOf(powers);
  if (special) cells.special = special;
  if (notes.size > 0) cells.notes = [...notes].join('; ');
  return cells;
}

/** A lone “D 16” at the head of a stat line that gives its damage later. */
function isDexterity(figure: Figure, figures: Figure[]): boolean {
  if (figure !== figures[0] || figure.printed !== 'D' || !/^\d+$/.test(figure.value)) return false;
  return figures.findLast(({ label }) => label === figure.label) !== figure;
}

function readHitPoints(cells: StatCells, notes: Set<string>, doubts: Set<string>, alone: boolean): void {
  if (cells.hitDice !== undefined) {
    const { hitDice, hp } = partHitDice(cells.hitDice);
    cells.hitDice = hitDice.replace(/ ?hit points?$/i, ' hp');
    if (hp !== null) cells.hp ??= hp;
    if (hp !== null && cells.hp !== hp) notes.add(`HD ${hitDice} (${hp} hp)`);
  }
  if (cells.hp === undefined) return;
  if (/\((?![x×] ?\d)/.test(cells.hp)) notes.add(`hp ${cells.hp}`);
  const [, current, most] = /^(\d+) ?\/ ?(\d+)$/.exec(cells.hp) ?? [];
  if (alone && most && Number(current) <= Number(most)) {
    notes.add(`hp ${cells.hp}`);
    doubts.add(`Its hp, ${quoted(cells.hp)}, are read as ${most} at full health.`);
    cells.hp = most;
  }
  const chosen: string[] = [];
  cells.hp = listedHp(cells.hp, cells.count ?? null, chosen);
  if (alone && chosen.length === 0 && /^\d+, \d/.test(cells.hp))
    chosen.push(`It has no count, and its hp, ${quoted(cells.hp)}, are read as those of several.`);
  for (const doubt of chosen) doubts.add(doubt);
}

/** Of Hit Dice that vary the first are taken, and so are the figures that go with them. */
function readTiers(cells: StatCells, notes: Set<string>, doubts: Set<string>): void {
  const hitDice = parseInt(cells.hitDice ?? '');
  for (const field of Object.keys(BY_HIT_DICE) as (keyof typeof BY_HIT_DICE)[]) {
    const value = valueAt(hitDice, cells[field] ?? '');
    if (value === null) continue;
    notes.add(`${BY_HIT_DICE[field]} ${cells[field]}`);
    doubts.add(
      `${BY_HIT_DICE[field]} varies with Hit Dice, and is read as ${quoted(value)} for ${hitDice} HD.`,
    );
    cells[field] = value;
  }
}

/** The first edition's `28 + 2/hp`. */
function readXpByHp(cells: StatCells, notes: Set<string>, doubts: Set<string>): void {
  const [, base, each] =
    /^([\d,]{1,9}) ?\+ ?(\d{1,4})(?: ?\/ ?| per )hp(?: each)?$/i.exec(cells.xp ?? '') ?? [];
  const listed = (cells.hp ?? '')
    .replace(/ each$/, '')
    .split(', ')
    .map(Number);
  if (!base || !listed.every((hp) => hp > 0)) return;
  const average = listed.reduce((sum, hp) => sum + hp) / listed.length;
  const xp = Math.round(Number(base.replaceAll(',', '')) + Number(each) * average);
  notes.add(`XP ${cells.xp}`);
  if (listed.some((hp) => hp !== average)) doubts.add(`Its XP is read as ${xp} each, for their average hp.`);
  cells.xp = String(xp);
}
