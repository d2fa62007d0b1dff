import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { exportArchive } from '../../electron/library/export-archive';
import { decodeHead, encodeHead } from '../../electron/storage/head';
import { thaw } from './frozen';
import { newLibrary, scratchFolder, Stored } from './stored';

async function exportOf({ campaign }) {
  const file = join(scratchFolder(), 'Test.vigil');
  return { file, lacking: await exportArchive(campaign.saved, campaign.places(), file) };
}

async function exported() {
  const stored = await Stored.begin({ dice: 'party' });
  await stored.busywork(420);
  await stored.campaign.undo();
  await stored.type('kin 17');
  return { stored, ...(await exportOf(stored)) };
}

const editLines = (file, change) =>
  writeFileSync(file, gzipSync(change(gunzipSync(readFileSync(file)).toString().split('\n')).join('\n')));

async function expectRefused(file, reason) {
  const library = newLibrary();
  await expect(library.import(file)).rejects.toThrow(reason);
  expect(readdirSync(join(library.root, 'campaigns'))).toEqual([]);
}

async function imported(file) {
  const library = newLibrary();
  const { id, lacking } = await library.import(file);
  return { copy: await new Stored(library, id).open(), lacks: lacking.map(({ holds }) => holds) };
}

test('a campaign arrives on another computer equal in every field, and never overwrites one', async () => {
  const { stored, file } = await exported();
  const elsewhere = newLibrary();
  const [first, second] = [await elsewhere.import(file), await elsewhere.import(file)];
  expect(first.id).not.toBe(second.id);
  const copy = await new Stored(elsewhere, first.id).open();
  expect(copy.campaign.saved).toEqual(stored.campaign.saved);
  expect(await copy.search()).toEqual(await stored.search());
});

const label = '{"vigil":"campaign","format":1}\n';
test.each([
  ['text', () => 'Name,Con', 'not an exported Vigil campaign'],
  ['nothing', () => '', 'not an exported Vigil campaign'],
  ['half an export', (bytes) => bytes.subarray(0, bytes.length / 2), 'cut short'],
  ['a newer version’s', () => gzipSync('{"vigil":"campaign","format":99}\n'), 'newer version'],
  ['endless zeros', () => gzipSync(Buffer.alloc(50e6)), 'not an exported Vigil campaign'],
  [
    'deep nesting',
    () => gzipSync(`${label}${'['.repeat(1e5)}${']'.repeat(1e5)}\n`),
    'its main file is of the wrong shape',
  ],
  ['an endless head', () => gzipSync(`${label}${' '.repeat(51e6)}`), 'more than 50 MB'],
])('a file of %s is refused and leaves nothing behind', async (_, spoil, reason) => {
  const { file } = await exported();
  writeFileSync(file, spoil(readFileSync(file)));
  await expectRefused(file, reason);
});

test('an export says what it lacks, and so does importing it', async () => {
  const { stored } = await exported();
  await stored.close();
  rmSync(stored.library.placesOf(stored.id).backups.path, { recursive: true });
  rmSync(stored.path(stored.campaign.saved.history.index.segments[1].file));
  const { file, lacking } = await exportOf(await stored.open());
  const { copy, lacks } = await imported(file);
  expect(lacking).toMatchObject([{ holds: 'entries 201 to 400 of the log' }]);
  expect([lacks, copy.state]).toEqual([['entries 201 to 400 of the log'], stored.state]);
});

test('a copy and an export take nothing from a damaged shelf', async () => {
  const stored = await Stored.begin();
  writeFileSync(stored.path(stored.campaign.written.head.shelves.bestiary[0]), '');
  const copy = await stored.library.duplicate(stored.campaign.saved, stored.campaign.places());
  for (const id of [copy, (await stored.library.import((await exportOf(stored)).file)).id])
    expect((await new Stored(stored.library, id).open()).state).toEqual(stored.state);
});

const FORMATS = {
  1: async () => thaw('redemption', scratchFolder()).exported,
  2: async () => {
    const frozen = thaw('redemption', scratchFolder());
    return (await exportOf(await new Stored(newLibrary(frozen), frozen.id).open())).file;
  },
};

/** As a faulty program would write it: with a checksum that fits. */
const withHead = (change) => (lines) => {
  const stored = JSON.parse(lines[1]);
  const head = stored.format === 1 ? stored : decodeHead(lines[1]).head;
  change(head);
  return lines.with(1, stored.format === 1 ? JSON.stringify(head) : encodeHead(head).text.toString());
};
const stranger = (size) =>
  JSON.stringify({ name: 'log-0123456789abcdef.json', content: { entries: Array(size).fill({}) } });
const lineOf = (lines, text) => lines.findIndex((line) => line.includes(text));

const SPOILED = [
  [
    'has an id twice in the party',
    withHead(({ state }) => state.party.push(state.party[0])),
    'twice in the party',
  ],
  [
    'has a combatant in two bands',
    withHead(({ state: { fight } }) =>
      fight.bands[fight.order[0]].members.push(...fight.bands[fight.order[1]].members),
    ),
    'twice in the fight',
  ],
  [
    'has a band twice in the order',
    withHead(({ state: { fight } }) => fight.order.push(fight.order[0])),
    'order does not match',
  ],
  ['has a lowered count', withHead((head) => (head.next -= 40)), 'count of entries does not match'],
  [
    'would redo what it does not hold',
    withHead(({ redo }) => redo[0].ranges.push([9000, 9001])),
    'names entries that its log does not hold',
  ],
  [
    'lacks its notes',
    (lines) => lines.toSpliced(lineOf(lines, '"content":{"note-first"'), 1),
    'cut short: it lacks the notes',
  ],
  ['stops in mid-line', (lines) => [...lines.slice(0, -2), lines.at(-2).slice(0, 500)], 'cut short'],
  ['holds a file that it does not name', (lines) => lines.toSpliced(4, 0, stranger(1)), 'no part of it'],
  ['holds 30 MB that it does not name', (lines) => [...lines, stranger(10e6)], 'no part of it'],
  ['is padded with blank lines', (lines) => [...lines, '\n'.repeat(1e6)], 'not an exported Vigil campaign'],
  [
    'has 30 MB of nothing under a name that it lists',
    (lines) => lines.with(-2, lines.at(-2).replace('"entries":[', `"entries":[${'{},'.repeat(10e6)}`)),
    'not an exported Vigil campaign',
  ],
  ['holds a file twice', (lines) => lines.toSpliced(4, 0, lines[3]), 'holds one twice'],
  [
    'has a log that skips an entry',
    (lines) => lines.with(-2, lines.at(-2).replace(/"n":\d+/, '"n":7')),
    /the file of entries \d+ to \d+ of the log/,
  ],
];

test.each(Object.keys(FORMATS).flatMap((format) => SPOILED.map((row) => [format, ...row])))(
  'an export of format %s that %s is refused with the cause',
  async (format, _, spoil, reason) => {
    const file = await FORMATS[format]();
    editLines(file, spoil);
    await expectRefused(file, reason);
  },
);

test.each(Object.keys(FORMATS))(
  'an export of format %s without its last newline loses nothing',
  async (format) => {
    const file = await FORMATS[format]();
    const whole = await (await imported(file)).copy.search();
    editLines(file, (lines) => lines.slice(0, -1));
    const { copy, lacks } = await imported(file);
    expect([lacks, await copy.search()]).toEqual([[], whole]);
  },
);

test('a missing log file is a cut in format 2; format 1 left lost ones out, so that comes in and says so', async () => {
  const [old, fresh] = [await FORMATS[1](), await FORMATS[2]()];
  for (const file of [old, fresh]) editLines(file, (lines) => lines.slice(0, -2));
  await expectRefused(fresh, /cut short: it lacks entries \d+ to \d+ of the log/);
  expect((await imported(old)).lacks).toEqual([expect.stringMatching(/^entries \d+ to \d+ of the log$/)]);
});
