import { expect, test } from 'vitest';
import { Stored } from './stored';

async function correct(stored, change, faces = {}) {
  const preview = await stored.campaign.previewCorrection({ change, faces });
  await stored.campaign.correct(preview.token);
  return preview;
}

const endRound = async (stored, ...faces) =>
  stored.answer(await stored.run({ type: 'endRound', round: stored.state.round }), faces);

test('that hit was on gnoll 4: deaths are shown first, and what no longer applies is named', async () => {
  const stored = await Stored.begin();
  await stored.type('4x gnoll 9');
  const command = stored.read('gn4 9');
  await stored.type('gn3 9');
  const at = stored.tip;
  await stored.type('gn4 2');
  await stored.type('bra 5');
  const before = stored.state;

  const preview = await correct(stored, { kind: 'replace', at, command });
  expect(preview.changes.slice(0, 2).map(({ text }) => text)).toEqual([
    'Gnoll 4 now dies of wounds',
    'Gnoll 3 no longer dies',
  ]);
  expect(preview.dropped).toEqual([
    { action: 'Gnoll 4 takes 2: 9 → 7', reason: 'Gnoll 4 is dead, and past hurting or healing.' },
  ]);
  expect(['Gnoll 3', 'Gnoll 4', 'Brannoc'].map((name) => stored.who(name).hp)).toEqual([9, 0, 57]);

  const after = stored.state;
  await (await stored.reopen()).campaign.undo();
  expect(stored.state).toEqual(before);
  await stored.campaign.redo();
  expect(stored.state).toEqual(after);
});

test('he drank a potion: later rolls keep their owners, and only the potion’s dice are new', async () => {
  const stored = await Stored.begin({ dice: 'party' });
  await stored.type('kin 17', 1);
  await stored.type('bra 66', 20, 1);
  await endRound(stored, 5, 77, 99);
  expect(stored.who('Kinthalas').death).not.toBeNull();

  const preview = await correct(stored, {
    kind: 'insert',
    at: stored.tip,
    command: stored.read('kin potion'),
  });
  expect(preview.changes[0].text).toBe('Kinthalas no longer dies');
  expect(preview.dice).toMatchObject([
    { sides: 4, fresh: true },
    { sides: 4, fresh: true },
  ]);
  expect(stored.who('Kinthalas').hp).toBe(-5 + 2 + preview.dice[0].face + preview.dice[1].face);
  const replayed = await stored.campaign.reader.entry(stored.campaign.saved.history, stored.tip - 1);
  expect(replayed.rolls).toMatchObject([
    { key: expect.stringContaining('pc-1|shockRisk'), face: 77, real: true },
  ]);
  expect(stored.state.dice.count).toBe(2);
});

test('a die can be changed', async () => {
  const stored = await Stored.begin({ dice: 'party' });
  await stored.type('kin 17', 91);
  const change = { kind: 'dice', at: stored.tip };
  const [die] = (await stored.campaign.previewCorrection({ change, faces: {} })).dice;
  expect(die).toMatchObject({ name: 'Kinthalas', face: 91 });
  await expect(correct(stored, change, { [die.id]: 101 })).rejects.toThrow('1 to 100');
  const { changes } = await correct(stored, change, { [die.id]: 19 });
  expect(changes.slice(0, 2).map(({ text }) => text)).toEqual([
    'Kinthalas no longer dies',
    'Kinthalas is left dying at −5',
  ]);
  expect(stored.who('Kinthalas')).toMatchObject({ hp: -5, death: null });
});

test('striking out a round leaves the later rounds their own dice', async () => {
  const stored = await Stored.begin({ dice: 'party' });
  await stored.type('bra 63', 20, 1);
  await endRound(stored, 31);
  const at = stored.tip;
  await endRound(stored, 42);
  await endRound(stored, 53);
  expect(await correct(stored, { kind: 'strike', at })).toMatchObject({ dropped: [], dice: [] });
  const { entries } = stored.campaign.saved.history;
  expect(entries.slice(-3, -1).map(({ rolls }) => rolls[0].face)).toEqual([42, 53]);
  expect(stored.who('Brannoc').hp).toBe(-3);
});

test('they did have food on the third day, in the middle of a long advance', async () => {
  const stored = await Stored.begin();
  for (const line of ['bra 50', 'bra bed', 'bra unfed 3']) await stored.type(line);
  await stored.run({ type: 'endDays', days: 9, watchful: false });
  await stored.type('odo 4');
  expect(stored.who('Brannoc').hp).toBe(30);
  await correct(stored, {
    kind: 'day',
    day: 3,
    command: { type: 'plan', who: ['pc-1'], from: 3, to: 3, care: { fed: true } },
  });
  // Three more points, and now a seventh day in a row.
  expect([stored.state.day, stored.who('Brannoc').hp, stored.who('Odo').hp]).toEqual([10, 35, 32]);
});

test('a preview is not committed once the campaign has moved on', async () => {
  const stored = await Stored.begin();
  await stored.type('bra 5');
  const { token } = await stored.campaign.previewCorrection({
    change: { kind: 'strike', at: stored.tip },
    faces: {},
  });
  await stored.type('bra 1');
  await expect(stored.campaign.correct(token)).rejects.toThrow('moved on');
});

test.each([
  [false, 'Day 1: Kinthalas’s wounds are bound', { hp: -8, death: null }],
  [true, 'Nobody is dying', { death: { day: 1 } }],
])(
  'a change that leaves someone bleeding keeps the later days (unaided: %s)',
  async (leaveUnaided, added, kinthalas) => {
    const stored = await Stored.begin();
    await stored.run({ type: 'overrule', who: 'pc-0', changes: { hp: -3, woundsOpen: true } });
    await stored.type('kin bind');
    const at = stored.tip;
    await stored.run({ type: 'endDays', days: 5, watchful: false });
    const preview = await stored.campaign.previewCorrection({
      change: { kind: 'strike', at },
      faces: {},
      leaveUnaided,
    });
    expect(preview).toMatchObject({ dropped: [], added: [expect.stringContaining(added)] });
    await stored.campaign.correct(preview.token);
    expect(stored.state).toMatchObject({ day: 6, creatures: { 'pc-0': kinthalas } });
  },
);

const changesOf = async (stored, change) =>
  (await stored.campaign.previewCorrection({ change, faces: {} })).changes.flatMap(({ text, sums = [] }) => [
    text,
    ...sums,
  ]);

test('a death that moves earlier is shown, with what that means for raising', async () => {
  const stored = await Stored.begin();
  await stored.run({ type: 'endDays', days: 12, watchful: false });
  await stored.type('kin slay');
  const change = { kind: 'day', day: 3, command: { type: 'slay', who: ['pc-0'] } };
  expect((await changesOf(stored, change)).slice(0, 3)).toEqual([
    'Kinthalas now dies on Day 3, not Day 13',
    'Kinthalas',
    'died of a killing stroke on Day 13 (raise by Day 22) → died of a killing stroke on Day 3 (too late for raise dead)',
  ]);
});

test.each([
  [{ type: 'overrule', who: 'pc-0', changes: { level: 4 } }, ['Kinthalas', 'level: 4 → 1']],
  ['kin poison 6 -2', ['Kinthalas', 'conditions: Poison (−2 hp a round; ends in 6 rounds) → none']],
  [
    { type: 'keepNote', id: 'note-a', note: { day: 4, text: 'The ship' } },
    ['Notes', 'one for Day 4 is gone'],
  ],
  ['kin bind', []],
])('striking out %j shows just what that undoes', async (action, changes) => {
  const stored = await Stored.begin();
  await stored.run(typeof action === 'string' ? stored.read(action) : action);
  expect(await changesOf(stored, { kind: 'strike', at: stored.tip })).toEqual(changes);
});

test('there were four gnolls: the blows on the first three stand', async () => {
  const stored = await Stored.begin();
  const command = stored.read('4x gnoll 9');
  command.troops[0].id = 'troop-retyped';
  await stored.type('3x gnoll 9');
  const at = stored.tip;
  await stored.type('gn2 4');
  expect((await correct(stored, { kind: 'replace', at, command })).dropped).toEqual([]);
  expect([1, 2, 3, 4].map((n) => stored.who(`Gnoll ${n}`).hp)).toEqual([9, 5, 9, 9]);
});

test('adopted plans move with the days before them', async () => {
  const stored = await Stored.begin();
  await stored.run({ type: 'endDays', days: 2, watchful: false });
  const at = stored.tip;
  await stored.run({
    type: 'adoptPlans',
    hire: null,
    plans: [{ who: ['pc-0'], from: 3, to: null, care: { fed: false } }],
  });
  await correct(stored, { kind: 'replace', at, command: { type: 'endDays', days: 5, watchful: false } });
  expect(stored.who('Kinthalas').plan).toMatchObject([{ from: 6, fed: false }]);
});
