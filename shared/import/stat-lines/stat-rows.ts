// Monsters out of text. Full stat blocks are lifted out first, line by line, and what is left is read as
// running text for stat lines.

import { LIMITS } from '../../base/limits';
import { withCommas } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { IMPORT_LIMITS } from '../fields/limits';
import { quoted } from '../fields/wording';
import { blocksIn } from './blocks/blocks';
import { cellsOf, type StatCells } from './cells';
import { columnsOf } from './blocks/columns';
import type { Entry } from './entry';
import { statLinesIn, type StatLines } from './lines/lines';
import { BLANK, linesOf } from './page';
import { isSection } from './titles';

export type { StatField } from './cells';

export interface StatRow {
  line: number;
  /** The text that it came from, cut short. */
  source: string;
  cells: StatCells;
  /** A sentence for each reading that had to be chosen. */
  doubts: string[];
}

const MOST_DOUBTS = 10;
const PASSAGES_NAMED = 5;

/** `leftOut` is told of the prose that is passed over. */
export function statRowsIn(text: string, leftOut: string[] = []): StatRow[] {
  if (text.length > IMPORT_LIMITS.statLineText)
    refuse(
      `Stat lines and blocks can be ${withCommas(IMPORT_LIMITS.statLineText)} characters at most. Paste fewer at once.`,
    );
  const { entries, prose } = entriesIn(text, LIMITS.bestiary);
  if (entries.length > LIMITS.bestiary)
    refuse(`Vigil reads ${withCommas(LIMITS.bestiary)} stat lines and blocks at most at once.`);
  nameProse(prose, leftOut);
  return entries.map((entry) => {
    const doubts = new Set(entry.doubts);
    const cells = cellsOf(entry, doubts);
    return { line: entry.line, source: entry.source, cells, doubts: [...doubts].slice(0, MOST_DOUBTS) };
  });
}

export function holdsStatLines(text: string): boolean {
  const holds = (length: number): boolean => entriesIn(text.slice(0, length), 0).entries.length > 0;
  // Nearly always the first pages tell, but a rulebook keeps its monsters at the back.
  return holds(20_000) || (text.length > 20_000 && holds(IMPORT_LIMITS.statLineText));
}

/** Stops soon after it has more than `most`. */
function entriesIn(text: string, most: number): StatLines {
  const lines = linesOf(text);
  const rest = [...lines];
  const entries: Entry[] = [];
  let top = 0;
  for (const block of blocksIn(lines)) {
    const columns = columnsOf(lines, block, top);
    entries.push(...columns.entries);
    if (entries.length > most) return { entries, prose: [] };
    top = block.last + 1;
    rest.fill(BLANK, columns.first, top);
    if (columns.title !== null) rest[columns.title] = BLANK;
  }
  const running = statLinesIn(rest, most);
  return { entries: [...entries, ...running.entries].sort((a, b) => a.line - b.line), prose: running.prose };
}

function nameProse(prose: string[], leftOut: string[]): void {
  const passages = prose
    .flatMap((text) => text.split('\n\n'))
    .filter((text) => /\p{L}{4}/u.test(text) && !(text.length < 30 && isSection(text)));
  const hasFigures = (text: string): boolean => /\b(?:AC|HD|hp|hit dice)\b/i.test(text);
  const named = passages
    .filter((text, at) => at < PASSAGES_NAMED || hasFigures(text))
    .slice(0, 2 * PASSAGES_NAMED);
  for (const text of named)
    leftOut.push(`This text is left out: ${quoted(text.replace(/^[^\p{L}\d]+/u, '').trim())}`);
  if (passages.length > named.length)
    leftOut.push(`More prose is left out: ${withCommas(passages.length - named.length)} passages.`);
}
