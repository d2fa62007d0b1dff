import { groupOf, type ClassGroup } from './classes';

/** Five figures in the order of the book's table, or the class and level to save as. */
export type OwnSaves = { figures: number[] } | { group: ClassGroup; level: number };

/** `13/15/14/16/16`, `F4`, `as wizard 9` or `8 HD`. */
export function parseSaves(printed: string): OwnSaves | null {
  const source = printed.trim().replace(/^as (?:an? )?/i, '');
  if (/^\d{1,2}(?:[/, ]+\d{1,2}){4}$/.test(source)) return { figures: source.split(/\D+/).map(Number) };
  const [, dice] = /^(\d{1,2}) ?hd$/i.exec(source) ?? [];
  if (dice) return { group: 'warrior', level: Number(dice) };
  const [, className = '', level] = /^(\D{1,30}?)[ :]{0,2}(\d{1,2})$/.exec(source) ?? [];
  const group = groupOf(className);
  return group && { group, level: Number(level) };
}
