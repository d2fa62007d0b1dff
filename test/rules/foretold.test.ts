import { LIMITS } from '@vigil/rules/base/limits';
import { apply } from '@vigil/rules/commands/apply';
import { commandSchema } from '@vigil/rules/commands/commands';
import { recordAhead } from '@vigil/rules/forecast/reading';
import { forecast } from '@vigil/rules/forecast/recovery';
import { adoptionOf, whatIf } from '@vigil/rules/forecast/what-if';
import { isFit } from '@vigil/rules/model/creature';
import { physiciansOf } from '@vigil/rules/rules/recovery/physicians';
import { billText, wardHeadline } from '@vigil/rules/text/ward-words';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from './random-play';
import { Table } from './table';

const LEECH = { id: 'physician-leech', name: 'Leech', slots: 5, fee: 10, member: null };
const ODO = { id: 'physician-odo', name: 'Odo', slots: 6, fee: 1, member: 'pc-1' };
const PARTY = [
  { name: 'Hob', maxHp: 40, hp: 10, con: 10 },
  { name: 'Odo', className: 'Monk', group: 'priest', maxHp: 30, con: 15, healingSlots: 6 },
  { name: 'Pip', maxHp: 20, con: 17 },
];
const keep = (table, physician) => table.run({ type: 'keepPhysician', physician });
const ward = (more = {}) => keep(new Table({ party: PARTY, ...more }), LEECH);
const owed = ({ physicians }) => Object.values(physicians).reduce((sum, one) => sum + one.owed, 0);
const bill = ({ state }) => billText(state, forecast(state));

describe('the bill', () => {
  test('a physician goes at full health, and a later wound does not bring him back', () => {
    const table = ward().type('hob under lee');
    expect(bill(table)).toBe('The bill: 0 gp so far and 60 gp to come, 60 gp in all.');
    expect(owed(table.endDays(21).state)).toBe(60);
    expect(owed(table.type('hob 9').endDays(3).state)).toBe(60);
  });

  test('engaged for set days, he stays for all of them', () => {
    const table = ward().type('hob under lee 21');
    expect(bill(table)).toContain('210 gp in all');
    expect(owed(table.endDays(30).state)).toBe(210);
  });

  test('painting later days as rest does not bring him back', () => {
    const table = ward().type('hob bed').type('hob under lee');
    table.run({ type: 'plan', who: ['pc-0'], from: 10, to: 15, care: { activity: 'rest' } });
    expect(owed(table.endDays(9).type('hob 9').endDays(12).state)).toBe(60);
  });

  test('he is not paid for a day on which he can do nothing', () => {
    const table = ward().type('hob under lee').type('hob active 2');
    expect(owed(table.endDays(2).state)).toBe(0);
    expect(owed(table.endDays(20).state)).toBe(60);
  });

  test('one that has no end says so', () => {
    const table = ward().overrule('Hob', { hp: -2 }).type('hob under lee').type('hob unfed');
    expect(bill(table)).toBe('The bill: 0 gp so far and 10 gp a day to come.');
  });

  test('the dismissed are owed until they are paid', () => {
    const dismiss = { type: 'dismissPhysician', id: LEECH.id };
    const table = ward().type('hob under lee').endDays(2).run(dismiss);
    expect(table.said).toEqual(['Leech is no longer kept as a physician', 'still owed 20 gp']);
    expect(bill(table.endDays(2))).toContain('20 gp in all');
    expect(physiciansOf(table.state)).toEqual([]);
    expect(() => table.run(dismiss)).toThrow('has been dismissed');
    expect(table.run({ type: 'payPhysician', id: LEECH.id }).state.physicians).toEqual({});
  });

  test('so is a party member who is removed', () => {
    const table = keep(ward(), ODO).type('hob under odo').endDays(2).run({ type: 'remove', who: 'pc-1' });
    expect(table.run({ type: 'payPhysician', id: ODO.id }).said).toEqual(['Odo is paid 2 gp']);
  });

  test('one who is away attends nobody', () => {
    const table = keep(ward(), ODO).type('hob under odo').overrule('Odo', { away: true }).endDays(1);
    expect([table.who('Hob').hp, owed(table.state)]).toEqual([11, 0]);
  });
});

test('a headline for part of the party tells nothing of the rest', () => {
  const { state } = ward().overrule('Pip', { hp: -2 });
  const shown = ['pc-0', 'pc-1'].map((id) => state.creatures[id]);
  expect(wardHeadline(state, forecast(state)).text).toContain('Pip will die');
  expect(wardHeadline(state, forecast(state, { among: ['pc-0', 'pc-1'] }), shown)).toEqual({
    text: 'Everyone is fit on Day 31, in 30 days.',
    sums: [],
  });
});

describe('what if', () => {
  const names = ({ state }) => whatIf(state, null).map(({ name }) => name);

  test('everyone leaves town, the fit too', () => {
    const table = ward().type('pip bed 22').type('pip under lee 22');
    const [course] = whatIf(table.state, 3);
    expect(course.forecast.bill.toCome).toBe(20);
    table.run(adoptionOf(course)).endDays(22);
    expect([owed(table.state), table.who('Pip').bedDays]).toEqual([20, 2]);
  });

  test('a physician of the party travels with it', () => {
    const [asPlanned, travelling] = whatIf(keep(ward(), ODO).type('hob under odo').state, 2);
    expect([asPlanned.forecast.allFitOn, travelling.forecast.allFitOn]).toEqual([6, 6]);
  });

  test('nobody is offered his own care, or that of one who is away', () => {
    const table = keep(ward(), ODO);
    expect(names(table)).toContain('Bed, under Odo');
    expect(names(table.overrule('Odo', { away: true }))).not.toContain('Bed, under Odo');
    table.overrule('Odo', { away: false, hp: 3 }).overrule('Hob', { hp: 40 });
    expect(names(table)).not.toContain('Bed, under Odo');
  });

  test('a day of leaving that is past, or out of sight, is refused', () => {
    const { state } = ward().endDays(4);
    expect(() => whatIf(state, 4)).toThrow('That day is over');
    expect(() => whatIf(state, 9000)).toThrow('3,660 days ahead at most');
  });

  test('physicians have a limit, and three are weighed at a time', () => {
    const table = ward();
    for (let i = 1; i < LIMITS.physicians; i++) keep(table, { ...LEECH, id: `physician-${i}` });
    expect(() => keep(table, ODO)).toThrow('30 physicians and priests at most');
    expect(names(keep(table, { ...LEECH, fee: 3 })).slice(3)).toEqual([
      'Bed, while Odo tends',
      ...Array(3).fill(`Bed, under ${LEECH.name}`),
    ]);
  });

  test('a hiring whose plan is refused does not happen', () => {
    const table = new Table({ party: PARTY });
    const plans = [{ who: ['pc-1'], from: 1, to: null, care: { physician: ODO.id } }];
    expect(() => table.run({ type: 'adoptPlans', hire: ODO, plans })).toThrow('both physician and patient');
    expect(table.state.physicians).toEqual({});
  });
});

describe('for any plan and any number of days', () => {
  const care = fc.record(
    {
      activity: fc.constantFrom('active', 'rest', 'bed', 'bed'),
      untilHealed: fc.boolean(),
      fed: fc.constantFrom(true, true, false),
      physician: fc.constantFrom(LEECH.id, LEECH.id, ODO.id, null),
    },
    { requiredKeys: ['physician'] },
  );
  const hp = fc.integer({ min: -8, max: 26 }).map((n) => Math.min(n, 20));
  const scenes = fc.noBias(
    fc.record({
      rules: fc.constantFrom('redemption', 'redemption', 'minus-ten'),
      physician: fc.constantFrom('replaces', 'adds'),
      fee: fc.constantFrom(10, 2.5, 0.333),
      hps: fc.tuple(hp, hp, hp),
      plans: fc.array(
        fc.tuple(
          fc.subarray(['pc-0', 'pc-1', 'pc-2'], { minLength: 1 }),
          fc.nat(9),
          fc.option(fc.nat(15), { freq: 2 }),
          care,
        ),
        { maxLength: 6 },
      ),
      leaveOn: fc.option(fc.integer({ min: 1, max: 12 })),
      days: fc.integer({ min: 1, max: 70 }),
    }),
  );

  function setUp({ rules, physician, fee, hps, plans }, setDays = true) {
    const party = PARTY.map((sheet, i) => ({ ...sheet, maxHp: 20, hp: hps[i] }));
    const table = keep(keep(new Table({ rules, options: { physician }, party }), { ...LEECH, fee }), ODO);
    for (const [who, start, length, change] of plans) {
      if (change.physician === ODO.id && `${who}` === ODO.member) continue;
      const to = setDays && length !== null ? 1 + start + length : null;
      table.run({ type: 'plan', who, from: 1 + start, to, care: change });
    }
    return table;
  }

  /** Plays a day at a time, and holds each against the forecast. */
  function expectAsForetold(table, foreseen, days) {
    const fitOn = {};
    const { bill } = foreseen;
    for (let day = 0; day < Math.max(days, bill.days); day++) {
      for (const one of Object.values(table.state.creatures))
        if (isFit(one)) fitOn[one.id] ??= table.state.day;
      const [{ records }] = table.endDays(1).events;
      expect(records).toEqual(
        table.state.party.map((who) => recordAhead(foreseen, who, foreseen.from + day)),
      );
    }
    const passed = table.state.day - 1;
    expect(owed(table.state)).toBeCloseTo(bill.toCome + bill.daily * (passed - bill.days), 6);
    for (const one of Object.values(table.state.creatures)) {
      expect(foreseen.prognoses.get(one.id)).toMatchObject({
        fitOn: fitOn[one.id] ?? (isFit(one) ? table.state.day : null),
        death: one.death && { chance: 1, day: one.death.day, cause: one.death.cause },
      });
    }
  }

  test('hit points, dates and the bill are as the chart said', () => {
    fc.assert(
      fc.property(scenes, (scene) => {
        const table = setUp(scene);
        expectAsForetold(table, forecast(table.state), scene.days);
      }),
      SEEDED,
    );
  });

  test('they are as What if said, once a single action has adopted its course', () => {
    fc.assert(
      fc.property(scenes, fc.nat(), (scene, pick) => {
        const table = setUp(scene);
        const courses = whatIf(table.state, scene.leaveOn).filter(({ plans }) => plans.length > 0);
        fc.pre(courses.length > 0);
        const course = courses[pick % courses.length];
        expectAsForetold(table.run(adoptionOf(course)), course.forecast, scene.days);
        const afterLeaving = [...course.forecast.prognoses.values()].flatMap(({ records }) =>
          records.slice((scene.leaveOn ?? Infinity) - 1),
        );
        expect(afterLeaving.filter((day) => day.activity === 'bed' || day.physician === 'Leech')).toEqual([]);
      }),
      SEEDED,
    );
  });

  test('a physician with no set days is paid only for days that would have gone worse without him', () => {
    fc.assert(
      fc.property(scenes, (scene) => {
        const { state } = setUp(scene, false);
        const days = commandSchema.parse({ type: 'endDays', days: scene.days, watchful: false });
        const records = apply(state, days, { answer: () => null, drawn: () => 0 }).events.flatMap(
          (event) => event.records ?? [],
        );
        const helped = ({ from, hp }) => hp > from || (scene.rules === 'redemption' && from < 0);
        expect(records.filter((record) => record.physician && !helped(record))).toEqual([]);
      }),
      SEEDED,
    );
  });
});
