import { readFileSync } from 'node:fs';
import { unmended } from '@vigil/rules/import/read';
import { unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, it } from 'vitest';
import { openImport } from '../../electron/files/read-import';

const bytesOf = (name: string) => readFileSync(new URL(`files/${name}`, import.meta.url));

function rewritten(name: string, part: string, change: (xml: string) => string) {
  const parts = unzipSync(bytesOf(name));
  return Buffer.from(
    zipSync({ ...parts, [part]: Buffer.from(change(Buffer.from(parts[part]).toString())) }, { level: 1 }),
  );
}

// Saved by LibreOffice, with a title sheet, a print header, grouped rows, a comment, and colour down to the last row.
describe.each(['fenmarch.xlsx', 'fenmarch.ods'])('%s', (name) => {
  it('opens at its first table, and has its dates undone', async () => {
    const { found, sheets, sheet } = await openImport(bytesOf(name), { kind: null });
    expect([sheets, sheet]).toEqual([['Read me', 'Monsters', 'Party'], 'Monsters']);
    expect(unmended(found).monsters).toMatchObject([
      { name: 'Slag imp', hitDice: '1-1', damage: '1-6' },
      { name: 'Marl ox', hitDice: '4+1', ac: -1, damage: '2-12', morale: 12, xp: 1400 },
      { name: 'Mire rat', hitDice: '1/2', damage: '1' },
    ]);
  });

  it.each([{ kind: 'party' }, { kind: null, sheet: 'Party' }] as const)(
    'gives the party for %j',
    async (wishes) => {
      const { found } = await openImport(bytesOf(name), wishes);
      expect(unmended(found).characters).toMatchObject([{ name: 'Éowyn', player: 'Sam', hp: 12, maxHp: 30 }]);
    },
  );

  it('is refused if it is cut short', async () => {
    await expect(openImport(bytesOf(name).subarray(0, 2000), { kind: null })).rejects.toThrow(/as CSV/);
  });
});

it('undoes a range that became a month of a year', async () => {
  const rows = [
    ['Name', 'HD', 'Damage'],
    ['Ox', 4, null],
  ];
  const cells = new Map([['1,2', { value: new Date('2018-03-01'), style: { numFmt: 'mmm-yy' } }]]);
  const { found } = await openImport(await writeXlsx({ sheets: [{ name: 'A', rows, cells }] }), {
    kind: null,
  });
  expect(unmended(found).monsters[0].damage).toBe('3-18');
});

it(
  'refuses a workbook that unpacks past the limit, whatever it says of its size',
  { timeout: 30_000 },
  async () => {
    const part = 'xl/worksheets/sheet2.xml';
    const swollen = rewritten('fenmarch.xlsx', part, (xml) => xml + ' '.repeat(51e6));
    await expect(openImport(swollen, { kind: null })).rejects.toThrow('more than 50 MB');
    swollen.writeUInt32LE(1000, swollen.indexOf(part) - 8);
    await expect(openImport(swollen, { kind: null })).rejects.toThrow('more than 50 MB');
  },
);

it('refuses a row that is written once and repeated past the limit', async () => {
  const row =
    '<table:table-row table:number-rows-repeated="19000"><table:table-cell table:number-columns-repeated="900" office:value-type="float" office:value="1"/></table:table-row>';
  const repeated = rewritten('fenmarch.ods', 'content.xml', (xml) =>
    xml.replace('</table:table>', `${row}$&`),
  );
  await expect(openImport(repeated, { kind: null })).rejects.toThrow('1,000,000 cells');
});

// Saved by LibreOffice, with a hidden first sheet, merged cells, number formats, and a formula whose result is empty.
describe.each(['formats.xlsx', 'formats.ods'])('%s', (name) => {
  it('opens at a sheet that is shown, and reads its cells as they are shown', async () => {
    const { found, ...opening } = await openImport(bytesOf(name), { kind: null });
    expect(opening).toMatchObject({
      sheets: ['Monsters', 'Party', 'Old'],
      hidden: ['Old'],
      sheet: 'Monsters',
    });
    expect(unmended(found)).toMatchObject({
      monsters: [
        { name: 'Slag imp', hitDice: '1/2', attacks: '3/2', damage: '3-18', special: 'magic resistance 90%' },
        { name: 'Marl ox', ac: 6, attacks: '2', damage: '', xp: 200 },
        { name: 'Mire rat' },
      ],
      leftOut: [
        'Row 1 is left out: “Fen beasts”.',
        expect.stringContaining('into a date'),
        expect.stringContaining('Damage holds “#N/A”'),
      ],
    });
  });

  it('has a header of two rows, and percentiles', async () => {
    const { found } = await openImport(bytesOf(name), { kind: 'party' });
    expect(unmended(found).characters).toMatchObject(
      [76, 100, 100].map((strPercentile) => ({ hp: 12, maxHp: 40, str: 18, strPercentile })),
    );
  });
});

it.each([
  ['formats.xlsx', 'xl/worksheets/sheet2.xml', /<v>200<\/v>/, ''],
  [
    'formats.ods',
    'content.xml',
    / office:value-type="float" office:value="200".*?<\/table:table-cell>/,
    '/>',
  ],
])('marks a formula with no stored result in %s', async (name, part, result, rest) => {
  const { found } = await openImport(
    rewritten(name, part, (xml) => xml.replace(result, rest)),
    { kind: null },
  );
  expect(unmended(found).leftOut.join()).toMatch(/\(Marl ox\): XP .* no stored result/);
});
