import { Refusal } from '@vigil/rules/base/refusal';
import { commandSchema } from '@vigil/rules/commands/commands';
import { pastDaysIn } from '@vigil/rules/history/past-days';
import fc from 'fast-check';
import { applyPatches } from 'immer';
import { describe, expect, test } from 'vitest';
import { commandFor, move, SEEDED, settings } from '../rules/random-play';
import { Stored } from './stored';

const unlessRefused = (error) => (error instanceof Refusal ? null : Promise.reject(error));

test('random doing, undoing, redoing, going back, correcting and reopening match a simple model', async () => {
  const kinds = fc.constantFrom(
    ...Array(12).fill('do'),
    'undo',
    'undo',
    'redo',
    'redo',
    'back',
    'strike',
    'insert',
    'reopen',
    'crash',
    'fill',
  );
  const steps = fc.array(fc.noBias(fc.tuple(kinds, move, fc.nat())), {
    minLength: 40,
    maxLength: 70,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(settings, steps, async (setting, someSteps) => {
      const stored = await Stored.begin(setting);
      // The model: the states that undo leads back through, and the stacks that redo brings back.
      let past = [{ n: stored.tip, state: stored.state }];
      let future = [];
      let shown = stored.state;
      const see = (update) => update && (shown = applyPatches(shown, update.patches));
      const did = (update) =>
        see(update) && ([past, future] = [[...past, { n: stored.tip, state: stored.state }], []]);
      const backTo = (length, jumped) =>
        ([past, future] = [past.slice(0, length), [...future, { past, jumped }]]);

      for (const [kind, one, pick] of someSteps) {
        const { campaign } = stored;
        const command = commandSchema.safeParse(commandFor(stored.state, one)).data;
        const live = past.filter(({ n }) =>
          campaign.saved.history.live.some(([first, last]) => first <= n && n <= last),
        );
        const earlier = live[pick % live.length];
        if (kind === 'do' && command) did(await campaign.run(command).catch(unlessRefused));
        if (kind === 'fill')
          for (let i = 0; i < 8; i++)
            did(
              await stored.run({
                type: 'keepNote',
                id: 'note-big',
                note: { day: 1, text: `${pick} ${i} `.repeat(700) },
              }),
            );
        if (kind === 'undo' && future.at(-1)?.jumped && see(await campaign.undo())) past = future.pop().past;
        else if (kind === 'undo' && past.length > 1 && see(await campaign.undo()))
          backTo(past.length - 1, false);
        if (kind === 'redo' && future.length > 0 && see(await campaign.redo())) past = future.pop().past;
        if (kind === 'back' && earlier !== past.at(-1) && see(await campaign.goBack({ n: earlier.n })))
          backTo(past.indexOf(earlier) + 1, true);
        if ((kind === 'strike' || kind === 'insert') && command && earlier !== past[0]) {
          const preview = await campaign
            .previewCorrection({ change: { kind, at: earlier.n, command }, faces: {} })
            .catch(unlessRefused);
          expect(stored.state).toStrictEqual(past.at(-1).state);
          if (preview) did(await campaign.correct(preview.token));
        }
        if (kind === 'reopen') await stored.reopen();
        if (kind === 'crash') await stored.open();
        expect(stored.state).toStrictEqual(past.at(-1).state);
        expect(shown).toStrictEqual(stored.state);
        expect((await stored.campaign.opened()).canRedo).toBe(future.length > 0);
      }
      await stored.close();
    }),
    { ...SEEDED, numRuns: 25 },
  );
});

test('undoing and doing again gives the same dice', async () => {
  const stored = await Stored.begin();
  const command = stored.read('6x ogre');
  const first = await stored.run(command);
  await stored.campaign.undo();
  expect((await stored.run(command)).log.entries[0].events).toEqual(first.log.entries[0].events);
});

describe('real dice', () => {
  test('a waiting command survives a restart with the dice that it has, and holds others off', async () => {
    const stored = await Stored.begin({ dice: 'party' });
    await stored.type('kin 17', 1);
    await stored.type('bra 65', 20, 1);
    const { waiting } = await stored.run({ type: 'endRound', round: 1 });
    expect(waiting.asks).toMatchObject([
      { name: 'Kinthalas', target: 12 },
      { name: 'Brannoc', target: 8 },
    ]);
    await stored.answer({ waiting }, [12, 50]);
    await stored.open();
    await expect(stored.type('odo 1')).rejects.toThrow('A roll is waiting');
    const resumed = await stored.campaign.opened();
    expect(resumed.waiting.asks).toMatchObject([{ name: 'Kinthalas', reason: 'systemShock', target: 63 }]);
    await expect(stored.answer(resumed, [101])).rejects.toThrow('Kinthalas’s d100 shows 1 to 100, not 101.');
    await stored.answer(resumed, [64]);
    expect([stored.who('Kinthalas').death.cause, stored.who('Brannoc').hp]).toEqual(['shock', -4]);
  });

  test('cancelling changes nothing and spends no dice', async () => {
    const stored = await Stored.begin({ dice: 'party' });
    const before = stored.state;
    expect((await stored.type('kin 1d2+13')).waiting.asks).toHaveLength(1);
    await stored.campaign.cancel();
    expect((await stored.open()).state).toEqual(before);
  });

  test.each([
    ['automatic', []],
    ['party', ['Kinthalas', 'Brannoc', 'Odo']],
    ['real', ['Kinthalas', 'Brannoc', 'Odo', 'Bandit']],
  ])('%s dice ask for %j', async (mode, names) => {
    const stored = await Stored.begin();
    await stored.type('1x bandit 5');
    await stored.run({ type: 'endRound', round: 1 });
    await stored.run({ type: 'setDiceMode', mode });
    expect(
      (await stored.run({ type: 'rollInitiative', round: 2 })).waiting?.asks.map(({ name }) => name) ?? [],
    ).toEqual(names);
  });
});

describe('the log', () => {
  async function longCampaign() {
    const stored = await Stored.begin();
    await stored.type('1x Žižka 9');
    await stored.type('odo 3 acid');
    await stored.run({ type: 'endFight' });
    await stored.run({ type: 'endDays', days: 30, watchful: false });
    await stored.busywork(450);
    return stored;
  }

  test('is searched, and filtered by character, fight and date, across sealed segments', async () => {
    const stored = await (await longCampaign()).reopen();
    const found = async (query) => (await stored.search(query)).headlines;
    expect(stored.campaign.saved.history.index.segments).toHaveLength(2);
    expect(await found({})).toHaveLength(456);
    expect(await found({ text: 'ACID odo' })).toEqual(['Odo takes 3 acid: 36 → 33']);
    expect(await found({ text: 'zizka' })).toEqual(['The fight ends', 'A fight begins']);
    expect(await found({ text: 'nowhere' })).toEqual([]);
    expect(await found({ who: { id: 'pc-2', name: 'Odo' } })).toHaveLength(4);
    expect(await found({ fight: 3 })).toEqual([
      'The fight ends',
      'Odo takes 3 acid: 36 → 33',
      'A fight begins',
    ]);
    expect(await found({ from: 10, to: 12 })).toEqual(['30 days on, it is Day 31']);
  });

  test('gives each past day’s hp, activity and fights', async () => {
    const { campaign, state } = await longCampaign();
    const days = pastDaysIn(
      await campaign.reader.during(campaign.saved.history, 1, 2, state.dateSystem),
      1,
      2,
    );
    expect(days.map(({ fights, records }) => [fights, records[2].activity, records[2].hp])).toEqual([
      [['A fight'], 'active', 33],
      [[], 'rest', 34],
    ]);
  });

  test.each([
    [{ startOf: 'round' }, { day: 6, round: 2 }, 57],
    [{ startOf: 'fight' }, { day: 6, round: 1 }, 59],
    [{ startOf: 'day' }, { day: 6, fight: null }, 60],
    [{ day: 3 }, { day: 3 }, 57],
    [{ day: 6 }, { day: 6 }, 60],
  ])('going back to %o can be redone in one step', async (to, state, hp) => {
    const stored = await Stored.begin();
    for (const step of [
      'bra 7',
      { type: 'endDays', days: 5, watchful: false },
      'bra 1',
      '1x orc',
      'bra 2',
      { type: 'endRound', round: 1 },
      'bra 3',
      'bra 4',
    ]) {
      await (typeof step === 'string' ? stored.type(step) : stored.run(step));
    }
    const tip = stored.state;
    await stored.campaign.goBack(to);
    expect(stored.state).toMatchObject({ ...state, creatures: { 'pc-1': { hp } } });
    await (await stored.reopen()).campaign.redo();
    expect(stored.state).toEqual(tip);
  });
});

test('going back to a day in the middle of an advance, and on again, gives the same dice', async () => {
  const stored = await Stored.begin({ options: { dailyShock: true } });
  await stored.run({ type: 'overrule', who: 'pc-1', changes: { hp: -1 } });
  const facesOf = async (days) => {
    await stored.run({ type: 'endDays', days, watchful: false });
    return stored.campaign.saved.history.entries.at(-1).rolls.map(({ face }) => face);
  };
  const six = await facesOf(6);
  await stored.campaign.goBack({ day: 3 });
  const again = await facesOf(4);
  expect(again).toEqual(six.slice(-again.length));
  expect(again.length).toBeGreaterThanOrEqual(4);
});
