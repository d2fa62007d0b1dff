import { quoted } from '../fields/wording';
import { isSentence } from './names';
import type { Line } from './page';
import { labelFor } from './vocabulary';

export interface Title {
  index: number;
  text: string;
  doubts: string[];
}

const FURTHEST_TITLE = 60;

/** Headings that books put between a monster's name and its figures, or over all their monsters. */
const SECTION =
  /^(?:(?:game |combat |monster |vital )?stat(?:s|istics?| ?blocks?)?(?: value)?|(?:attribute|field|property|trait) value|(?:physical )?description|general information|combat|ecology|habitat\/society|(?:new )?monsters|bestiary|(?:appendix|chapter|page|source)\b.*|(?:advanced dungeons|ad&d)\b.*|.* role-?playing game)$/i;

/** The nearest line above `below`, and no higher than `top`, that names a monster. */
export function titleAbove(lines: Line[], below: number, top: number): Title | null {
  const found: Title[] = [];
  let gap = 0;
  for (
    let index = below - 1;
    index >= Math.max(top, below - FURTHEST_TITLE, 0) && found.length < 2;
    index--
  ) {
    const printed = lines[index]?.text ?? '';
    if (printed === '' || isSection(printed)) continue;
    const text = titleIn(lines, index, index === below - 1);
    if (text !== null) found.push({ index, text, doubts: [] });
    else if (found.length > 0) break;
    else gap++;
  }
  const [nearer, upper] = found;
  if (!nearer) return null;
  const style = lines[nearer.index]?.style;
  if (gap > 3 && style !== 'heading' && !isInTitleCase(nearer.text))
    nearer.doubts.push(`Its name is taken from ${quoted(nearer.text)}, which is well above its figures.`);
  if (!upper || style === 'heading' || style === 'bold') return nearer;

  const stacked = upper.index === nearer.index - 1;
  const marked = lines[upper.index]?.style === 'heading' || lines[upper.index]?.style === 'bold';
  if (style === 'italic' || isSubtitle(nearer.text) || (marked && stacked && !isInTitleCase(nearer.text)))
    return upper;
  if (!stacked && !marked) return nearer;
  const inCapitals = upper.text === upper.text.toUpperCase() && !isInTitleCase(nearer.text);
  const [chosen, other] = inCapitals ? [upper, nearer] : [nearer, upper];
  return {
    ...chosen,
    doubts: [`Its name is taken from ${quoted(chosen.text)}, and not from ${quoted(other.text)}.`],
  };
}

export function isSection(line: string): boolean {
  return SECTION.test(bare(line));
}

function bare(line: string): string {
  return line
    .slice(0, 200)
    .replace(/[|\s]+/g, ' ')
    .trim()
    .replace(/:$/, '');
}

function titleIn(lines: Line[], index: number, nextToFigures: boolean): string | null {
  const { text: printed, style } = lines[index] as Line;
  if (printed.length > 200) return null;
  const text = bare(printed);
  if (!/^["“'‘]?[\p{L}\d]/u.test(text) || !/\p{L}/u.test(text) || labelFor(text)) return null;
  if (style === 'heading' || style === 'bold') return text;
  // Such as “Type | Animal”: a row with a label that Vigil does not know.
  if (/[\p{L}\d] *(?:[|\t]| {3})[|\s]*\p{L}/u.test(printed)) return null;
  if (
    text.length > 70 ||
    /[.,;]["”)]?$|: |[!?<>]|^[^([]*[)\]]|\([^)]*$/.test(text) ||
    (isSentence(text) && !(nextToFigures && text.split(' ').length < 7))
  )
    return null;
  // A short line of a narrow column is no title: it reads on from the line above, or into the one below.
  const readsOn = !nextToFigures && /^\p{Ll}/u.test(lines[index + 1]?.text ?? '') && !isInTitleCase(text);
  const followsOn = /^\p{Ll}/u.test(text) && /[\p{L},]$/u.test(lines[index - 1]?.text.trimEnd() ?? '');
  return readsOn || followsOn ? null : text;
}

function isInTitleCase(text: string): boolean {
  return !/(?:^| )(?!(?:of|the|and|or|in)\b)\p{Ll}/u.test(text.replace(/\([^()]*\)/g, ''));
}

/** Such as “Large aberration, evil” or “7th-level fighter”. */
function isSubtitle(text: string): boolean {
  return (
    /^\d+(?:st|n?d|rd|th)[- ]level|^(?:tiny|small|medium|large|huge) (?:humanoid|beast|animal|undead|monster)\b|^an? /i.test(
      text,
    ) ||
    (!isInTitleCase(text) && text.split(' ').length > 3)
  );
}
