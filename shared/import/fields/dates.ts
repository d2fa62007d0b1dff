// A spreadsheet takes `1-1`, `3/2` and `12/30` for dates. The date keeps the two numbers but not their order, which
// went by the country, so each field says which of them comes first.

import { refuse } from '../../base/refusal';
import { figuresIn, noteReading, type Cell } from './cell';

// English, German, French, Spanish, Italian and Dutch. Any three letters or more from the start will do.
const MONTHS = [
  'january januar janvier enero gennaio januari',
  'february februar février febrero febbraio februari',
  'march märz mrz mars marzo maart mrt',
  'april avril abril aprile',
  'may mai mayo maggio mei',
  'june juni juin junio giugno',
  'july juli juillet julio luglio',
  'august août agosto augustus',
  'september septembre septiembre settembre',
  'october oktober octobre octubre ottobre',
  'november novembre noviembre',
  'december dezember décembre diciembre dicembre',
].map((names) => names.split(' '));

function monthOf(word = ''): number {
  return 1 + MONTHS.findIndex((names) => names.some((name) => name.startsWith(word.toLowerCase())));
}

/** Spreadsheets count days from 30 December 1899. Those from 1982 to 2036 have a leap year in every four. */
function ofSerial(serial: number): number[] {
  let day = (serial - 1) % 1461;
  for (let month = 0; ; month++) {
    const days = month % 12 === 1 ? 28 + Number(month === 1) : 31 - (((month % 12) % 7) % 2);
    if (day < days) return [(month % 12) + 1, day + 1];
    day -= days;
  }
}

function numbersOf(text: string): number[] {
  const dayFirst = /^(\d\d?)[-/. ]{1,2}(\p{L}{3,10})\.?(?:[-/ ]\d{2,4})?$/u.exec(text);
  if (dayFirst) return [Number(dayFirst[1]), monthOf(dayFirst[2])];
  const monthFirst = /^(\p{L}{3,10})\.?[-/ ](?:\d\d)?(\d\d?)(?:, \d{4})?$/u.exec(text);
  if (monthFirst) return [monthOf(monthFirst[1]), Number(monthFirst[2])];
  if (/^[34]\d{4}$/.test(text)) return ofSerial(Number(text));
  const [, year, ...yearFirst] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T][\d:.Z APM]*)?$/.exec(text) ?? [];
  const [, ...yearLast] =
    /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?: [\d: APM]*)?$/.exec(text) ??
    /^(0\d|\d\d(?=.0))[-/.](\d\d)[-/.](\d\d)$/.exec(text) ??
    [];
  const [one = 0, other = 0, inYear = 0] = (year ? [...yearFirst, year] : yearLast).map(Number);
  // No month has a 48th, so 4-48 became the first of April 1948.
  return inYear >= 1900 && inYear < 2000 && Math.min(one, other) === 1
    ? [Math.max(one, other), inYear % 100]
    : [one, other];
}

/** What was typed, given its two numbers. Null if that cannot be told. */
export type Recovery = (low: number, high: number) => string | null;

export const asRange: Recovery = (low, high) => (low < high ? `${low}-${high}` : null);

/** A cell's figures as they were typed. A date that cannot be undone is refused. */
export function undated(cell: Cell, recover: Recovery = () => null): string {
  const numbers = /\d/.test(cell.text) ? numbersOf(cell.text) : [0];
  if (numbers.includes(0)) return figuresIn(cell);
  const typed =
    recover(Math.min(...numbers), Math.max(...numbers)) ??
    refuse('The spreadsheet seems to have turned it into a date. Type it again.');
  noteReading(cell, `${typed}: the spreadsheet seems to have turned it into a date`);
  return typed;
}
