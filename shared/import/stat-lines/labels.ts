import type { Field } from '../fields/columns';

export interface Label {
  /** Null for what goes in the monster's notes. */
  field: Field | null;
  start: number;
  end: number;
  /** It follows punctuation or starts a line, so it is not a word in a sentence. */
  setApart: boolean;
}

const NUMBER = '(?=-?\\d)';

// Longer spellings come first. A label counts only before the sort of value that it takes.
const LABELS: [field: Label['field'], spellings: string, value: string][] = [
  ['ac', 'armou?r class|ac', NUMBER],
  ['hitDice', 'hit dice|hd', NUMBER],
  ['hp', 'hit points|hps?', NUMBER],
  ['thac0', 'thac[0oø]', NUMBER],
  ['attacks', 'no\\. of attacks|# ?att?(?:acks)?|attacks|att?', '(?=\\d|nil|see )'],
  ['damage', 'damage/attack|damage|dmg|dam|d', '(?=\\d|d\\d|by |nil|see |special)'],
  ['size', 'size|sz', '(?=(?:[tsmlhg]|tiny|small|medium|large|huge|gargantuan)\\b)'],
  [null, 'movement|move|mv|morale|ml|xp value|xp|save', ''],
  [null, 'special (?:attacks|defen[sc]es)|magic resistance|alignment|intelligence|s[adw]|mr|al|int', ''],
];

const LABEL = new RegExp(
  `(?<![\\p{L}\\d#'’/])(?:${LABELS.map(([, words, value]) => `(${words})(?![\\p{L}'’])[.:=]?\\s{0,3}${value}`).join('|')})`,
  'giu',
);

export function labelsIn(text: string): Label[] {
  return [...text.matchAll(LABEL)].flatMap((match) => {
    const at = match.slice(1).findIndex(Boolean);
    const field = LABELS[at]?.[0] ?? null;
    const word = match[at + 1] ?? '';
    const setApart = /(?:^|[;,:.(\n]) ?$/.test(text.slice(Math.max(0, match.index - 3), match.index));
    // "damage", "at" and "Al" are also plain words, and "D" ends many a name.
    const abbreviated = /^(?:[A-Z#0]{2,5}|hp|Dmg)$/.test(word);
    const named = field !== null || match[0].includes(':') || (word.length <= 3 && word !== 'Al');
    if (!abbreviated && !(setApart && named)) return [];
    return { field, start: match.index, end: match.index + match[0].length, setApart };
  });
}

/** The figures that each monster has once, so that a second marks the next monster. */
export function isVital({ field }: Label): boolean {
  return field === 'ac' || field === 'hitDice' || field === 'hp';
}

export function holdsStatLines(text: string): boolean {
  return labelsIn(text.slice(0, 50_000)).some(isVital);
}
