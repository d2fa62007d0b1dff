// What the .ods reader does not take from content.xml.

import { refuse } from '@vigil/rules/base/refusal';
import { NO_RESULT } from '@vigil/rules/import/fields/cell';
import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
import { TOO_MANY_CELLS } from '@vigil/rules/import/table/grid';
import { asTyped } from './sheet-grid';

function attribute(tag: string, name: string): string | undefined {
  return tag.split(` ${name}="`, 2)[1]?.split('"', 1)[0];
}

/** For each sheet, in order. */
export function hiddenSheets(xml: string): boolean[] {
  const styles = xml.matchAll(
    /(<style:style [^<>]*>)\s*<style:table-properties[^<>]* table:display="false"/g,
  );
  const hidden = new Set(Array.from(styles, ([, tag = '']) => attribute(tag, 'style:name')));
  return Array.from(xml.matchAll(/<table:table [^<>]*>/g), ([tag]) =>
    hidden.has(attribute(tag, 'table:style-name')),
  );
}

const SHOWN_CELL =
  /<table:table-cell( [^<>]*[^<>/])>\s*<text:p>((?:[^<]|<text:s(?: [^<>]*)?\/>){1,40})<\/text:p>/g;
const BARE_CELL = /<table:table-cell( [^<>]*?)(?:\/>|><\/table:table-cell>)/g;

function textCell(attributes: string, text: string): string {
  const others = attributes.replace(/ office:value-type="\w*"/, '');
  return `<table:table-cell office:value-type="string"${others}><text:p>${text}</text:p>`;
}

/** The reader gives a cell's value and not how it is shown, so those whose look matters are made text. */
export function withTypedCells(xml: string): string {
  return xml
    .replace(SHOWN_CELL, (cell, attributes: string, shown: string) => {
      const [date, number] = [
        attribute(attributes, 'office:date-value'),
        attribute(attributes, 'office:value'),
      ];
      const value = date ? new Date(date.slice(0, 10)) : number && number !== shown ? Number(number) : null;
      const typed = value === null ? null : asTyped(value, shown.replace(/<[^>]*>/g, ' '));
      return typed ? textCell(attributes, typed) : cell;
    })
    .replace(BARE_CELL, (cell, attributes: string) =>
      attributes.includes(' table:formula=') && !attributes.includes('value-type=')
        ? `${textCell(attributes, NO_RESULT)}</table:table-cell>`
        : cell,
    );
}

/**
 * The reader skips rows that are grouped or repeated on each printed page, and spells out a format that runs to the
 * foot of the sheet. So groups and formats go, and what is written as a repeat is counted first.
 */
export function plainContent(xml: string): string {
  const plain = xml.replace(
    /<\/?table:table-(?:header-rows|row-group|rows)(?: [^<>]*)?>| (?:table:style-name|text:c)="[^"<]*"/g,
    '',
  );
  let [cells, emptyRows] = [0, 0];
  for (const row of plain.split(/<table:table(?=-row[ />]| )/)) {
    const times = Number(/^[^<>]*rows-repeated="(\d+)"/.exec(row)?.[1] ?? 1);
    const filled = row.slice(
      0,
      1 + Math.max(...['value-type', '<text:p', 'spanned', 'formula'].map((mark) => row.lastIndexOf(mark))),
    );
    const repeats = [...filled.matchAll(/columns-repeated="(\d+)"/g)];
    const width = repeats.reduce(
      (sum, [, count]) => sum + Number(count),
      filled.split('table-cell').length / 2,
    );
    if (filled) cells += emptyRows + times * width;
    emptyRows = filled || !row.startsWith('-row') ? 0 : emptyRows + times;
  }
  return cells > IMPORT_LIMITS.cells * 2 ? refuse(TOO_MANY_CELLS) : plain;
}
