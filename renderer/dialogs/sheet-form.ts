import { levelOf, type ClassGroup } from '@vigil/rules/model/classes';
import { sheetOf } from '@vigil/rules/model/creature';
import type { Creature, Sheet } from '@vigil/rules/model/creature-schema';
import { hitDiceTyped } from '@vigil/rules/model/hit-dice';
import { formatScore, parseStrength } from '@vigil/rules/rules/character/scores';
import { levelWords } from '@vigil/rules/text/figure-words';
import { dequal } from 'dequal';
import { asText, numberOrBlank, numberTyped } from '../ui/typed';
import { cureListForm, cureListFrom, type CureListForm } from '../widgets/cure-list-form';

const REQUIRED = ['level', 'maxHp', 'con'] as const;
const OPTIONAL = ['ac', 'thac0', 'dex', 'int', 'wis', 'cha'] as const;
const COUNTS = [
  'tempHp',
  'burns',
  'saveBonus',
  'healingSlots',
  'conLostToShock',
  'bedDaysOwed',
  'bedStreak',
  'bedDays',
] as const;
/** Left blank, these follow from others. */
const FOLLOWING = ['hp', 'originalCon'] as const;
const FIGURES = [...REQUIRED, ...OPTIONAL, ...COUNTS, ...FOLLOWING];

type Figure = (typeof FIGURES)[number];

/** A sheet as it is typed: figures are text until they are sent. */
export type SheetForm = Omit<
  Sheet,
  | Figure
  | 'str'
  | 'strPercentile'
  | 'group'
  | 'injuries'
  | 'levels'
  | 'cures'
  | 'cast'
  | 'priority'
  | 'hitDice'
  | 'damage'
  | 'saves'
> &
  Record<Figure | 'str' | 'damage' | 'saves', string> & {
    group: ClassGroup | null;
    cures: CureListForm | null;
  };

export function formOf(of: Creature | null): SheetForm {
  const creature = of && { ...of, ...sheetOf(of) };
  const figures = Object.fromEntries(FIGURES.map((field) => [field, asText(creature?.[field])])) as Record<
    Figure,
    string
  >;
  return {
    ...figures,
    level: of ? levelWords(of) : '',
    damage: creature?.damage ?? '',
    saves: creature?.saves ?? '',
    herbalism: creature?.herbalism ?? false,
    cures: creature?.cures ? cureListForm(creature.cures) : null,
    race: creature?.race ?? '',
    str: creature?.str ? formatScore(creature, 'str', creature.str) : '',
    name: creature?.name ?? '',
    player: creature?.player ?? '',
    role: creature?.role ?? 'pc',
    className: creature?.className ?? '',
    group: creature?.group ?? null,
    notes: creature?.notes ?? '',
    nearDeath: creature?.nearDeath ?? true,
    away: creature?.away ?? false,
    hidden: creature?.hidden ?? false,
    retired: creature?.retired ?? false,
    woundsOpen: creature?.woundsOpen ?? false,
    spellsLost: creature?.spellsLost ?? false,
    tables: structuredClone(creature?.tables ?? []),
    weaknesses: structuredClone(creature?.weaknesses ?? []),
    death: creature?.death ? { ...creature.death } : null,
  };
}

export function sheetFrom({ damage, ...form }: SheetForm): Partial<Sheet> {
  const hitDice = hitDiceTyped(form.level);
  const read = (fields: readonly Figure[], reader: (text: string) => unknown): object =>
    Object.fromEntries(fields.map((field) => [field, reader(form[field])]));
  const levels = /^\d+( ?\/ ?\d+)+$/.test(form.level.trim()) ? form.level.split('/').map(Number) : [];
  return {
    ...(form as unknown as Sheet),
    ...read(REQUIRED, numberTyped),
    levels,
    cures: form.cures && cureListFrom(form.cures),
    ...(levels.length > 0 && { level: levelOf(levels) }),
    ...read(OPTIONAL, numberOrBlank),
    ...read(COUNTS, (text) => numberOrBlank(text) ?? 0),
    ...read(FOLLOWING, (text) => numberOrBlank(text) ?? undefined),
    ...(parseStrength(form.str) ?? { str: numberOrBlank(form.str), strPercentile: null }),
    ...(hitDice && { hitDice, damage, level: 0, group: form.group ?? 'warrior' }),
  };
}

/** The fields that differ, as they were typed. Null if none does. */
export function typedOver(before: SheetForm, after: SheetForm): Partial<SheetForm> | null {
  const typed = Object.entries(after).filter(
    ([field, value]) => !dequal(value, before[field as keyof SheetForm]),
  );
  return typed.length > 0 ? Object.fromEntries(typed) : null;
}

/** Only what the GM touched, so that the rest can follow from it. */
export function changesBetween(before: SheetForm, after: SheetForm): Partial<Sheet> {
  const [was, now] = [sheetFrom(before), sheetFrom(after)];
  now.hp ??= now.maxHp;
  now.originalCon ??= now.con;
  return Object.fromEntries(
    Object.entries(now).filter(
      ([field, value]) => value !== undefined && !dequal(value, was[field as keyof Sheet]),
    ),
  );
}
