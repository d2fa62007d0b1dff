// Actions as large as the limits allow. `npm run bench -- freezes` has the timings.

import { monthsInYear } from '@vigil/rules/calendar/layout';
import { apply, type Outcome } from '@vigil/rules/commands/apply';
import type { Command } from '@vigil/rules/commands/commands';
import { tableDice } from '@vigil/rules/dice/sources';
import { oddsByRound } from '@vigil/rules/forecast/odds';
import { forecast } from '@vigil/rules/forecast/recovery';
import { entryOf } from '@vigil/rules/history/entry';
import { replay } from '@vigil/rules/history/replay';
import { wardHeadline } from '@vigil/rules/text/ward-words';
import { describe, expect, it } from 'vitest';
import { heroes, poisons, vastCalendar } from './crowds';
import { Table } from './table';

const TOO_MANY_DICE = { kind: 'refused', reason: expect.stringContaining('20,000 dice at most') };

function outcomeOf(table: Table, line: string): Outcome {
  return apply(table.state, table.read(line).command, tableDice(table.state.dice));
}

describe('dice in one action', () => {
  it.each(['real', 'automatic'])('refuses %s dice for 497 monsters of 100 HD', (dice) => {
    expect(outcomeOf(new Table({ dice }), '497x gob 100 hd')).toEqual(TOO_MANY_DICE);
  });

  it('asks for 20,000 at once', () => {
    expect(outcomeOf(new Table({ dice: 'real' }), '200x gob 100 hd')).toHaveProperty('asks.length', 20_000);
  });

  it('rolls 20,000, and then initiative', () => {
    expect(outcomeOf(new Table(), '200x gob 100 hd')).toHaveProperty('rolls.length', 20_001);
  });

  it('counts every troop’s dice before it asks for any', () => {
    const { state } = new Table({ dice: 'real' });
    const [troop] = new Table().read('150x gob 100 hd').command.troops;
    const troops = [troop, { ...troop, id: 'troop-more' }];
    expect(apply(state, { type: 'addMonsters', troops }, tableDice(state.dice))).toEqual(TOO_MANY_DICE);
  });

  it('refuses a cure of 100 dice for 500', () => {
    expect(outcomeOf(new Table().type('497x gob 5'), 'all +100d8')).toEqual(TOO_MANY_DICE);
  });
});

describe('running the rounds', () => {
  it('stops early for 200 characters with 30 poisons each, says why, and can go on', () => {
    const table = new Table({ party: heroes(200) });
    for (const poison of poisons(200)) table.run(poison);
    table.run({ type: 'runRounds' });
    expect(table.events.length).toBeLessThan(10_000);
    expect(table.said.at(-1)).toMatch(/stops after 10,000 turns, effects and log lines/);
    expect(table.run({ type: 'runRounds' }).who('Hero 200').hp).toBe(9999 - 60);
  });

  it('runs all 100 for 30 characters with a poison each', () => {
    const table = new Table({ party: heroes(30) }).type('party poison').run({ type: 'runRounds' });
    expect(table.said.at(-1)).toMatch(/^100 rounds run/);
  });

  it('counts an effect in the odds for just as long as it lasts', () => {
    const table = new Table({ rules: 'minus-ten', party: heroes(1, { hp: 6 }) });
    const alive = (lasting: number): number | undefined =>
      oddsByRound(table.state, table.type(`hero 1 poison ${lasting}`).who('Hero 1'), 30).at(-1)?.alive;
    expect([alive(5), alive(31)]).toEqual([1, 0]);
  });
});

describe('days for a large party', () => {
  const ward = (size: number): Table => new Table({ party: heroes(size, { hp: 1 }) });

  it('advances 27 characters ten years, and 200 as far as it names', () => {
    expect(ward(27).endDays(3660).state.day).toBe(3661);
    expect(() => ward(200).endDays(501)).toThrow('With 200 characters, one advance can be 500 days at most.');
    expect(ward(200).endDays(500).state.day).toBe(501);
  });

  it('foresees as far, and says so', () => {
    const { state } = ward(200);
    const foreseen = forecast(state);
    expect(foreseen.prognoses.get('pc-0')?.records).toHaveLength(500);
    expect(wardHeadline(state, foreseen).text).toMatch(/not be fit in 500 days/);
  });

  it('keeps a longer advance that is already in the history through a correction', () => {
    const { state } = ward(200);
    const command: Command = { type: 'endDays', days: 501, watchful: false };
    const done = apply(state, command, { ...tableDice(state.dice), replayed: true });
    if (done.kind !== 'done') throw new Error(done.kind);
    const corrected = replay(state, done.state, [{ ...entryOf(state, command, done), n: 1, at: 0 }], {
      n: 1,
      change: { kind: 'insert', command: { type: 'rename', name: 'Other' } },
      faces: {},
      leaveUnaided: false,
    });
    expect(corrected).toMatchObject({ dropped: [], state: { day: 502 } });
  });
});

describe('a fight of 500', () => {
  it('spoils each spell of one band, and parts its casters', () => {
    const table = new Table({ party: heroes(1) }).type('499x gob 9').type('foes cast sleep 9');
    table.space(1).type('foes 1');
    const bands = Object.values<{ spellLost: boolean }>(table.state.fight.bands);
    expect(bands.filter(({ spellLost }) => spellLost)).toHaveLength(499);
  });

  it('numbers monsters on through the troops of one action', () => {
    const table = new Table().type('2x gob');
    const [troop] = table.read('2x gob').command.troops;
    table.run({ type: 'addMonsters', troops: [troop, { ...troop, id: 'troop-more' }] });
    expect(table.read('gob1-6').named).toHaveLength(6);
  });
});

it('lays a year out once, however many dates ask for it', () => {
  const { calendar } = vastCalendar(1000);
  expect(monthsInYear(calendar, 7)).toBe(monthsInYear(calendar, 7));
});
