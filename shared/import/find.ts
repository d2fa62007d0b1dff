import { LIMITS } from '../base/limits';
import { withCommas } from '../base/phrases';
import { refuse } from '../base/refusal';
import { readCalendar } from './calendar/read-calendar';
import { FIELDS, FIVE_SAVES, LABELS, type RowKind } from './fields/columns';
import type { Draft } from './fields/draft';
import { parseJson } from './fields/json';
import { IMPORT_LIMITS, matchesMoreThan, TOO_LARGE } from './fields/limits';
import type { Found, ImportKind } from './imported';
import { isRuleSetFile, readRuleSet } from './rule-set';
import type { StatField } from './stat-lines/cells';
import { holdsStatLines, statRowsIn } from './stat-lines/stat-rows';
import { isSection } from './stat-lines/titles';
import { labelFor } from './stat-lines/vocabulary';
import { DELIMITERS, gridOf, isRule, topOfGrid, withinLimits, type Grid } from './table/grid';
import { fieldHeaded } from './table/headers';
import type { BookWords } from './table/headings';
import { jsonDraft } from './table/json-list';
import { layoutOf, unknownLayoutOf, type Layout } from './table/layout';
import { tableDraft } from './table/table';

/** One way of cutting a file into cells. */
interface Split {
  delimiter: string | null;
  top: Grid;
  whole: () => Grid;
}

type LaidOut = Split & { layout: Layout };

const BOOK_WORDS: BookWords = { isSection, isLabel: (heading) => !!labelFor(heading) };

const EXAMPLE = '“Orcs (4): AC 6; HD 1; hp 5 each”';

const NOTHING_FOUND: Record<RowKind | 'any', string> = {
  party: 'Vigil finds no header row. A party needs columns headed Name, Class, Level, Max HP and Con.',
  bestiary: `Vigil finds no monster in that. It reads a table with columns headed Name and HD, a JSON list, and stat lines such as ${EXAMPLE}.`,
  statlines: `Vigil finds no stat line in that. One looks like ${EXAMPLE}.`,
  any:
    'Vigil cannot tell what that is. It imports a party or a bestiary from a table with a header row, ' +
    `stat lines such as ${EXAMPLE}, Vigil’s rule sets, and calendars from Simple Calendar or Fantasy-Calendar.`,
};

/** With no kind given, as for a drop or a paste, the content decides. */
export function findInText(raw: string, kind: ImportKind | null): Found {
  if (raw.length > IMPORT_LIMITS.size) refuse(TOO_LARGE);
  if (matchesMoreThan(IMPORT_LIMITS.lines, '\\r\\n?|\\n', raw))
    refuse(`Vigil imports ${withCommas(IMPORT_LIMITS.lines)} lines at most at once.`);
  const text = unfenced(raw.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n'));
  if (text.trim() === '') refuse('There is nothing in that to import.');

  const isJson = /^(?:\{|\[\s*[[{\]])/.test(text.trimStart());
  if (kind === 'rules' || (!kind && isJson && isRuleSetFile(text)))
    return { kind: 'rules', document: readRuleSet(text), leftOut: [] };
  if (kind === 'calendar' || (!kind && isJson && isCalendarFile(text))) {
    const leftOut: string[] = [];
    return { kind: 'calendar', today: readCalendar(text, leftOut), leftOut: shortened(leftOut) };
  }
  return limited(isJson ? draftOfJson(text, kind) : draftOf(text, splitsOf(text), kind), kind);
}

/** A list of monsters may name its campaign's calendar too. */
function isCalendarFile(json: string): boolean {
  if (/"(?:static_data|monthSettings)"\s*:/.test(json)) return true;
  return /"calendars?"\s*:\s*[[{]/.test(json) && !/"(?:hd|hit[ _]?dice)"\s*:/i.test(json);
}

/** How much a workbook's sheet looks like what is wanted, judged by its first rows. */
export function promiseOf(top: Grid, kind: RowKind | null): number {
  const { found } = layoutOf(top, kindsFor(kind)) ?? {};
  return found ? (kind ? found.size : 1) : 0;
}

export function findInSheet(sheet: Grid, kind: RowKind | null): Draft {
  const grid = withinLimits(sheet);
  const text = grid.map((row) => row.join('\t')).join('\n');
  return limited(draftOf(text, [{ delimiter: null, top: grid, whole: () => grid }], kind), kind);
}

/** Text copied from a chat or a forum often comes as one block of code. */
function unfenced(text: string): string {
  const trimmed = text.trim();
  const fenced = /^```\w*\n/.test(trimmed) && trimmed.indexOf('```', 3) === trimmed.length - 3;
  return fenced ? trimmed.slice(trimmed.indexOf('\n'), -3) : text;
}

function kindsFor(kind: RowKind | null): RowKind[] {
  return kind ? [kind] : ['bestiary', 'party'];
}

function draftOfJson(text: string, kind: RowKind | null): Draft | null {
  const json = parseJson(text, 'Split it in two.');
  if (Array.isArray(json) && json.length > 0 && json.every((row) => Array.isArray(row)))
    return findInSheet(
      json.map((row) => row.map((cell) => String(cell ?? ''))),
      kind,
    );
  return (
    jsonDraft(json, kindsFor(kind)) ??
    refuse('That JSON is not a calendar, a rule set or a list of monsters.')
  );
}

function splitsOf(text: string): Split[] {
  return DELIMITERS.map((delimiter) => ({
    delimiter,
    top: topOfGrid(text, delimiter),
    whole: () => gridOf(text, delimiter),
  }));
}

/** A table whose headers Vigil knows, or else stat lines, or else a table whose columns the GM must name. */
function draftOf(text: string, splits: Split[], kind: RowKind | null): Draft | null {
  const laidOut = (layoutIn: (top: Grid) => Layout | null): LaidOut[] =>
    splits.flatMap((split) => {
      const layout = layoutIn(split.top);
      return layout ? { ...split, layout } : [];
    });
  const [known] = laidOut((top) => layoutOf(top, kindsFor(kind))).sort(
    (a, b) => b.layout.found.size - a.layout.found.size,
  );
  if (kind !== 'party' && (!known || mayBeStatBlocks(known, text)) && holdsStatLines(text)) {
    const draft = statDraft(text, kind ?? 'statlines');
    if (draft.rows.length >= Math.max(1, known ? namesAcross(known) : 0)) return draft;
  }
  const [table] = known
    ? [known]
    : laidOut((top) => unknownLayoutOf(top, kind ?? 'bestiary')).sort(
        (a, b) => b.top.flat().length - a.top.flat().length,
      );
  return table ? tableDraft(table.whole(), table.layout, table.delimiter, BOOK_WORDS) : null;
}

/** A stat block with tabs after its labels looks like a table on its side, and a stat line, or a dragon's table of ages, like a table with no names. */
function mayBeStatBlocks({ layout, top, delimiter }: LaidOut, text: string): boolean {
  const { kind, sideways, header, headerAt, found } = layout;
  if (kind === 'party' && (found.has('className') || found.has('level'))) return false;
  if (!sideways) {
    if (found.has('name')) return false;
    const below = top[headerAt + 1] ?? [];
    const isMarkdown = delimiter === '|' && below.length > 1 && isRule(below);
    const isWhole = isMarkdown && (found.has('hitDice') || found.has('hp'));
    return !isWhole || holdsStatLines(text.split('\n', headerAt).join('\n'));
  }
  const names = header.filter((cell) => fieldHeaded(cell, kind) === 'name');
  return names.length !== 1 || names.some((cell) => cell.includes(':'));
}

/** How many names head a table on its side whose corner is empty. */
function namesAcross({ layout: { sideways, headerAt, header }, top }: LaidOut): number {
  const first = top.find((row) => row.some((cell) => cell.trim())) ?? [];
  if (!sideways || first[headerAt]?.trim() || header.some((cell) => cell.includes(':'))) return 0;
  return first.filter((cell) => cell.trim()).length;
}

function statDraft(text: string, kind: RowKind): Draft {
  const fields = FIELDS.statlines.filter((field) => !FIVE_SAVES.includes(field));
  const leftOut: string[] = [];
  return {
    kind,
    columns: fields.map((field) => ({ place: '', heading: LABELS[field], field })),
    rows: statRowsIn(text, leftOut).map(({ line, source, cells, doubts }) => ({
      place: `Line ${line}`,
      cells: fields.map((field) => cells[field as StatField] ?? ''),
      source,
      doubts,
    })),
    leftOut,
  };
}

function limited(draft: Draft | null, kind: RowKind | null): Draft {
  if (!draft) return refuse(NOTHING_FOUND[kind ?? 'any']);
  if (draft.kind === 'party' && draft.rows.length > LIMITS.characters)
    refuse(`A party can have ${LIMITS.characters} members at most.`);
  if (draft.rows.length > LIMITS.bestiary)
    refuse(
      `Vigil imports ${withCommas(LIMITS.bestiary)} monsters at most, which is all that a bestiary can hold.`,
    );
  return { ...draft, leftOut: shortened(draft.leftOut) };
}

function shortened(sentences: string[]): string[] {
  const unlisted = sentences.length - IMPORT_LIMITS.leftOut;
  return unlisted > 1 ? [...sentences.slice(0, IMPORT_LIMITS.leftOut), `…and ${unlisted} more.`] : sentences;
}
