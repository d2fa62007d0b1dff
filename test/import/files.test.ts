import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
import { afterAll, describe, expect, it } from 'vitest';
import { decodeImport, openImport, readImportFile } from '../../electron/files/read-import';
import { simpleCalendar } from './calendar-files';
import { sample } from './reading';

const folder = mkdtempSync(join(tmpdir(), 'vigil-import-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('a file', () => {
  it.each(['Éowyn', 'Zoë', 'Do’Urden', 'Søren'])('holds %s in each of Excel’s encodings', (name) => {
    const text = `Name,HD\n${name},1\n`;
    const encodings = [
      Buffer.from(text),
      Buffer.from(`\uFEFF${text}`),
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
      Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
      Buffer.from(text, 'utf16le'),
      Buffer.from(text.replace('’', '\x92'), 'latin1'),
    ];
    expect(encodings.map((bytes) => decodeImport(bytes)[0])).toEqual(encodings.map(() => text));
  });

  it.each([
    ['macintosh', '\x83owyn', 'Éowyn'],
    ['macintosh', 'Fran\x8dois \x81sa', 'François Åsa'],
    ['windows-1250', '\xa3ukasz \x8da\x9dko', 'Łukasz Ťaťko'],
    ['windows-1251', '\xc1\xe0\xe1\xe0-\xff\xe3\xe0', 'Баба-яга'],
  ] as const)('names the code page assumed, and is read again in %s', (codePage, written, name) => {
    const bytes = Buffer.from(`Name,HD\r${written},1\r`, 'latin1');
    expect(decodeImport(bytes)[1]).toBe('windows-1252');
    expect(decodeImport(bytes, codePage)).toEqual([`Name,HD\r${name},1\r`, codePage]);
  });

  it.each(['Orc,1', 'Éowyn,1'])('has no code page if it is Unicode: %s', (text) => {
    expect(decodeImport(Buffer.from(text), 'macintosh')).toEqual([text, null]);
  });

  it('is refused if it is binary, missing, a folder or too large', async () => {
    const oldExcel = Buffer.from(`d0cf11e0a1b11ae1${'00'.repeat(16)}3e000300feff`, 'hex');
    await expect(openImport(oldExcel, { kind: null })).rejects.toThrow(/as .xlsx, .ods or CSV/);
    await expect(readImportFile(join(folder, 'gone.csv'))).rejects.toThrow('cannot find gone.csv');
    await expect(readImportFile(folder)).rejects.toThrow('not a file');
    const huge = saved('huge.csv', '');
    truncateSync(huge, IMPORT_LIMITS.size + 1);
    await expect(readImportFile(huge)).rejects.toThrow('16 MB');
  });
});

describe('inspect', () => {
  const inspect = (...words: string[]) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/inspect.ts', ...words], {
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: folder },
    });

  it('prints a party with the scenarios’ field names', () => {
    saved('party.csv', sample('party.csv'));
    const [first] = JSON.parse(inspect('party', 'party.csv').stdout);
    expect(first).toMatchObject({ name: 'Kinthalas', class: 'warrior', level: 2, maxHp: 12, con: 11 });
  });

  it('prints dates', () => {
    expect(JSON.parse(inspect('calendar', saved('vale.json', simpleCalendar()), '10', '-1').stdout)).toEqual([
      { year: 10, month: 'Feast', day: 1, weekday: null },
      { year: 9, month: 'Frost', day: 10, weekday: 'Ash' },
    ]);
  });

  it('fails with the refusal', () => {
    const { status, stdout, stderr } = inspect('statlines', saved('letter.txt', 'Dear Odo'));
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^Vigil finds no stat line/);
  });
});
