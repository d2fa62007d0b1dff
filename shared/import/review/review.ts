import type { Id } from '../../base/fields';
import { capitalised, listOf } from '../../base/phrases';
import type { Command } from '../../commands/commands';
import type { Campaign } from '../../model/campaign-schema';
import type { Troop } from '../../model/fight-schema';
import { isBlank } from '../fields/cell';
import { LABELS, type Field, type RowKind } from '../fields/columns';
import type { Column, Draft } from '../fields/draft';
import { quoted } from '../fields/wording';
import { hpFields } from '../rows/character';
import type { Reading } from '../rows/reading';
import { bestiaryVerdicts } from './bestiary';
import { fightVerdicts } from './fight';
import { partyVerdicts } from './party';
import type { Choices, Verdict } from './verdict';

/** With no campaign, as for `inspect`, the rows are compared only with each other. */
export function verdictsOn(
  kind: RowKind,
  readings: Reading[],
  choices: Choices,
  campaign: Campaign | null,
): Verdict[] {
  if (kind === 'party') return partyVerdicts(readings, choices, campaign);
  const bestiary = campaign?.bestiary ?? {};
  return kind === 'bestiary'
    ? bestiaryVerdicts(readings, choices, bestiary)
    : fightVerdicts(readings, choices, Object.values(bestiary));
}

export function troopsOf(verdicts: Verdict[]): Troop[] {
  return verdicts.flatMap(({ monster, numbers }) =>
    monster && numbers ? { monster, ...numbers, side: 'foes' as const } : [],
  );
}

/** One command, and so one undo. Null if no row comes in. */
export function commandFor(kind: RowKind, verdicts: Verdict[], mint: (kind: string) => Id): Command | null {
  const coming = verdicts.filter(({ fate }) => fate === 'in');
  if (coming.length === 0) return null;
  if (kind === 'statlines')
    return {
      type: 'addMonsters',
      troops: troopsOf(coming).map((troop) => ({ ...troop, id: mint('troop') })),
    };
  if (kind === 'party') {
    const characters = coming.flatMap(({ sheet }) => (sheet ? { id: mint('pc'), sheet } : []));
    return { type: 'addCharacters', characters };
  }
  const monsters = coming.flatMap(({ monster, replaces }) =>
    monster ? { id: replaces ?? mint('monster'), monster } : [],
  );
  return { type: 'keepMonsters', monsters };
}

/** The headers that are needed and that no column stands for. Stat lines have no columns, and so lack none. */
export function missingColumns({ kind, columns }: Draft, readings: Reading[]): string[] {
  const has = (field: Field): boolean => columns.some((column) => column.field === field);
  const needs: [Field, boolean][] =
    kind === 'party'
      ? [
          ['className', has('group')],
          ['level', readings.some(({ texts }) => /\d/.test(texts.className ?? ''))],
          ['maxHp', has('hp')],
          ['con', false],
        ]
      : [['hitDice', has('hp')]];
  return [['name', false] as const, ...needs].flatMap(([field, met]) =>
    met || has(field) ? [] : LABELS[field],
  );
}

function columnNamed({ place, heading }: Column): string {
  return heading ? `${place} (${quoted(heading).slice(1, -1)})`.trim() : place;
}

/** Sentences about the file as a whole. */
export function notesOn({ kind, columns, leftOut }: Draft, readings: Reading[]): string[] {
  const gives = (field: Field): boolean =>
    readings.some(({ texts }) => !isBlank({ text: texts[field] ?? '' }));
  const has = (field: Field): boolean => columns.some((column) => column.field === field);
  const notes = [...leftOut];

  const unread = columns.filter(({ field }) => !field);
  if (unread.length === 1 && unread[0]) notes.push(`${capitalised(columnNamed(unread[0]))} is left out.`);
  else if (unread.length > 1)
    notes.push(
      `These columns are left out: ${listOf(unread.map(({ heading, place }) => heading.slice(0, 40) || place))}.`,
    );

  if (kind === 'party') {
    const [current, maximum] = hpFields(has);
    if (!has(current) && readings.some(({ texts, sheet }) => sheet && !texts[maximum]?.includes('/')))
      notes.push(
        'There is one column of hit points, so a single figure is read as both current and maximum.',
      );
    if (has('hp') && current !== 'hp' && maximum !== 'hp')
      notes.push('The plain HP column is left out, because there are columns for current and maximum hp.');
  }
  if (kind === 'bestiary' && gives('count'))
    notes.push('Counts are left out, since a bestiary holds kinds of monster.');
  if (kind === 'bestiary' && readings.some(({ texts }) => texts.hp && texts.hitDice))
    notes.push('Hit points are left out where Hit Dice are given, since each monster rolls its own.');
  return notes;
}
