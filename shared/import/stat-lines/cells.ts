// Sorts an entry's figures into the cells of its row.

import { quoted } from '../fields/wording';
import type { Entry, Figure } from './entry';
import { nameOfOne } from './names';
import { listedHp, partHitDice } from './hit-points';
import type { LabelField } from './vocabulary';

export type StatField = Exclude<LabelField, 'magicResistance'>;
export type StatCells = Partial<Record<StatField, string>>;

const NIL = /^(?:nil|none|no|n\/?a|-+|standard|normal|0%?|nil\/nil)\.?$/i;
const DICE = '\\d*d\\d+(?:[-+]\\d+)?|\\d+-\\d+';
const BLOW = new RegExp(`^(?:([1-9]) ?[x×]? )?([a-z][a-z -]{1,24}?)(?: for)? \\(?(${DICE})\\)?$`, 'i');
const NO_BLOW = /\b(?:carr|ha[sv]|with|each|regen|heal|surpris|summon|appear|level|in|on|of)/i;

export function cellsOf({ name, count, figures }: Entry, doubts: Set<string>): StatCells {
  const cells: StatCells = {};
  if (count) cells.count = count;
  const [special, notes] = [new Set<string>(), new Set<string>()];
  const note = ({ printed, value }: Figure): unknown => notes.add(`${printed} ${value}`.trim());

  for (const figure of figures) {
    const { value } = figure;
    const field = figure.label?.field ?? 'notes';
    if (value === '' || field === 'name') continue;
    if (field === 'special' || field === 'magicResistance') {
      if (!NIL.test(value)) special.add(field === 'special' ? value : `magic resistance ${value}`);
    } else if (field === 'notes') {
      if (!NIL.test(value) || value === '0') note(figure);
    } else if (isDexterity(figure, figures)) {
      note(figure);
    } else if (cells[field] === undefined) {
      cells[field] =
        field === 'xp' && /^level/i.test(figure.printed)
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
  readHitPoints(cells, notes, doubts);
  if (cells.damage === undefined) readBlows(cells, notes);
  // “Orcs: hp 5, 4, 3” has no count to show that its name is a plural.
  if (name) cells.name = nameOfOne(name, !count && /,/.test(cells.hp ?? ''));
  if (special.size > 0) cells.special = [...special].join('; ');
  if (notes.size > 0) cells.notes = [...notes].join('; ');
  return cells;
}

/** A lone “D 16” at the head of a stat line that gives its damage later. */
function isDexterity(figure: Figure, figures: Figure[]): boolean {
  if (figure !== figures[0] || figure.printed !== 'D' || !/^\d+$/.test(figure.value)) return false;
  return figures.findLast(({ label }) => label === figure.label) !== figure;
}

function readHitPoints(cells: StatCells, notes: Set<string>, doubts: Set<string>): void {
  if (cells.hitDice !== undefined) {
    const { hitDice, hp } = partHitDice(cells.hitDice);
    cells.hitDice = hitDice.replace(/ ?hit points?$/i, ' hp');
    if (hp !== null) cells.hp ??= hp;
    if (hp !== null && cells.hp !== hp) notes.add(`HD ${hitDice} (${hp} hp)`);
  }
  if (cells.hp === undefined) return;
  if (/\((?![x×] ?\d)/.test(cells.hp)) notes.add(`hp ${cells.hp}`);
  const chosen: string[] = [];
  cells.hp = listedHp(cells.hp, cells.count ?? null, chosen);
  for (const doubt of chosen) doubts.add(doubt);
}

/** With no label for damage, it may be given blow by blow: `2 × claw (1d4), bite (1d8)`, or a bare `bite 1d6`. */
function readBlows(cells: StatCells, notes: Set<string>): void {
  const inAttacks = damageOf(cells.attacks ?? '');
  if (inAttacks) {
    cells.damage = inAttacks;
    return;
  }
  for (const remark of notes) {
    const damage = /^[a-z\d]/.test(remark) && !NO_BLOW.test(remark) ? damageOf(remark) : null;
    if (!damage) continue;
    cells.damage = damage;
    return;
  }
}

function damageOf(blows: string): string | null {
  const choices = blows.split(/,? or /).map((choice) =>
    choice.split(/, | and | ?\/ ?/).flatMap((blow) => {
      const [, times = '1', , dice] = BLOW.exec(blow) ?? [];
      return dice ? Array<string>(Number(times)).fill(dice) : [null];
    }),
  );
  return choices.flat().includes(null) ? null : choices.map((dice) => dice.join('/')).join(' or ');
}
