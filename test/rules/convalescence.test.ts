import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
import { dateName } from '@vigil/rules/calendar/date-system';
import { forecast } from '@vigil/rules/forecast/recovery';
import { whatIf } from '@vigil/rules/forecast/what-if';
import { describe, expect, test } from 'vitest';
import { Table } from './table';

const keep = (table, more = {}) =>
  table.run({
    type: 'keepPhysician',
    physician: { id: 'physician-a', name: 'Leech', slots: 5, fee: 2, member: null, ...more },
  });
const plan = (table, who, care, from = table.state.day, to = null) =>
  table.run({ type: 'plan', who: who.map((name) => table.who(name).id), from, to, care });
const prognosis = (table, name) => forecast(table.state).prognoses.get(table.who(name).id);

describe('plans', () => {
  test('a range changes only its own days, and only what it names', () => {
    const table = plan(new Table().type('bra 60', 20).type('bra bed 4'), ['Brannoc'], { fed: false }, 2, 2);
    expect(
      prognosis(table, 'Brannoc')
        .records.slice(0, 6)
        .map(({ hp }) => hp),
    ).toEqual([5, 5, 8, 11, 12, 13]);
  });

  test('bed until healed ends by itself, and a later wound does not renew it', () => {
    const table = new Table().type('kin 7').type('kin bed').endDays(5);
    expect(table.who('Kinthalas')).toMatchObject({ hp: 12, bedDays: 3 });
    expect(table.type('kin 7').endDays(1).who('Kinthalas').hp).toBe(6);
  });

  test('bed until healed leaves a day of fighting active, and a plan for that very day changes it back', () => {
    const fought = () => new Table().startFight().type('kin 7').run({ type: 'endFight' });
    expect(
      prognosis(fought().type('kin bed'), 'Kinthalas')
        .records.slice(0, 2)
        .map(({ hp }) => hp),
    ).toEqual([5, 8]);
    expect(whatIf(fought().state, null)[2].forecast.allFitOn).toBe(5);
    expect(fought().type('kin bed 1').endDays(1).who('Kinthalas').hp).toBe(8);
  });

  test('the past cannot be planned', () => {
    expect(() => plan(new Table().endDays(2), ['Odo'], { fed: false }, 1)).toThrow('That day is over');
  });

  test('changing the calendar or the date moves nobody’s recovery', () => {
    const table = new Table().type('bra 40').type('bra bed 9').endDays(2);
    const before = forecast(table.state);
    table.run({
      type: 'setToday',
      today: { calendar: BUILT_IN_CALENDARS.harptos.calendar, date: { year: 1372, month: 0, day: 30 } },
    });
    expect(forecast(table.state)).toEqual(before);
    expect(dateName(table.endDays(1).state.dateSystem, table.state.day)).toBe('Midwinter');
    expect(table.endDays(4).said).toContain('Brannoc earns +2 for a week in bed');
  });
});

describe('physicians', () => {
  test('fewer than five slots are refused, with the reason', () => {
    expect(() => keep(new Table(), { slots: 4 })).toThrow(
      'A physician needs 5 Healing slots or more, and Leech has 4.',
    );
    expect(() => keep(new Table(), { member: 'pc-2' })).toThrow('Odo has 3');
  });

  test('the fee falls due once a day, and the forecast totals it', () => {
    const table = plan(keep(new Table().type('kin 10').type('bra 20')), ['Kinthalas', 'Brannoc'], {
      activity: 'bed',
      untilHealed: true,
      physician: 'physician-a',
    });
    expect(forecast(table.state).bill.toCome).toBe(8);
    expect(table.endDays(30).state.physicians['physician-a'].owed).toBe(8);
    expect(table.run({ type: 'payPhysician', id: 'physician-a' }).said).toEqual(['Leech is paid 8 gp']);
  });

  test('one is assigned by typing', () => {
    expect(keep(new Table().type('bra 40')).type('bra under lee 2').endDays(3).who('Brannoc').hp).toBe(33);
  });

  test('a party member attends only while he is up', () => {
    const table = plan(
      keep(new Table().overrule('Odo', { healingSlots: 6 }).type('bra 40'), { member: 'pc-2' }),
      ['Brannoc'],
      { physician: 'physician-a' },
    );
    expect(table.endDays(1).who('Brannoc').hp).toBe(28);
    expect(table.type('odo 36').endDays(2).who('Brannoc').hp).toBe(35);
  });
});

describe('the forecast', () => {
  test('dates the waking, the end of weakness, the bonus and full health', () => {
    const table = plan(keep(new Table().type('bra 66', 20, 1)), ['Brannoc'], { activity: 'bed' });
    plan(table, ['Brannoc'], { physician: 'physician-a' }, 1, 1);
    expect(prognosis(table, 'Brannoc')).toMatchObject({
      aided: true,
      fitOn: 21,
      milestones: [
        [1, 'woke'],
        [3, 'weaknessEnded'],
        [7, 'weeklyBonus'],
        [14, 'weeklyBonus'],
        [20, 'fullyHealed'],
      ].map(([day, what]) => ({ day, what })),
    });
  });

  test('takes one at Death’s Door to be brought to 0, with the weakness that follows', () => {
    expect(
      prognosis(new Table({ rules: 'deaths-door' }).type('kin 16'), 'Kinthalas').milestones.slice(0, 2),
    ).toEqual([
      { day: 1, what: 'woke' },
      { day: 4, what: 'weaknessEnded' },
    ]);
  });

  test('says when someone will die, or never heal', () => {
    const table = new Table().type('kin 20 fire', 1).type('bra 5').type('bra unfed');
    expect(prognosis(table, 'Kinthalas').death).toMatchObject({ chance: 1, day: 3 });
    expect(forecast(table.state)).toMatchObject({ allFitOn: null, settled: true });
  });

  test('gives a chance where the days roll dice', () => {
    const table = plan(
      keep(new Table({ options: { dailyShock: true } }).type('kin 17 fire', 1)),
      ['Kinthalas'],
      { physician: 'physician-a' },
      3,
    );
    // The exact chance that he lives, within three standard errors of 200 plays.
    expect(Math.abs(1 - prognosis(table, 'Kinthalas').death.chance - 0.90342424)).toBeLessThan(0.063);
  });

  test('what if compares the ways, and leaving early, without changing anything', () => {
    const { state } = keep(new Table().type('bra 30'));
    const fit = (leaveOn) =>
      whatIf(state, leaveOn).map(({ name, forecast }) => [name, forecast.allFitOn, forecast.bill.toCome]);
    expect(fit(null)).toEqual([
      ['As planned', 31, 0],
      ['Rest or travel', 31, 0],
      ['Bed', 11, 0],
      ['Bed, while Odo tends', 3, 0],
      ['Bed, under Leech', 7, 12],
    ]);
    expect(fit(3).slice(2)).toEqual([
      ['Bed', 27, 0],
      ['Bed, while Odo tends', 3, 0],
      ['Bed, under Leech', 23, 4],
    ]);
  });
});

describe('a watchful advance', () => {
  test.each([
    ['a death', () => new Table().type('kin 20 fire', 1), '3 days on, it is Day 4. Stopped: Kinthalas dies'],
    ['a waking', () => new Table().type('kin 12'), '1 day on, it is Day 2. Stopped: Kinthalas wakes'],
    [
      'a roll',
      () => new Table({ options: { dailyShock: true } }).type('bra 63 fire', 20, 1),
      '1 day on, it is Day 2. Stopped: Brannoc rolls',
    ],
    ['nothing else', () => new Table().type('kin 3'), '10 days on, it is Day 11'],
  ])('stops at %s', (_, table, summary) => expect(table().endDays(10, true).said).toContain(summary));
});
