import { recapOf } from '@vigil/rules/export/recap';
import { forecast } from '@vigil/rules/forecast/recovery';
import { fallingDue } from '@vigil/rules/rules/clock/deadlines';
import { itemsOwed, owedBy } from '@vigil/rules/rules/recovery/bill';
import { standingsOn } from '@vigil/rules/text/deadline-words';
import { describe, expect, test } from 'vitest';
import { cleric, fighter, hpOf, physician, priest, ward } from './ward';

const items = ({ state }) => Object.fromEntries(itemsOwed(state).map(({ name, amount }) => [name, amount]));
const pair = (hired = []) => ward([fighter('Hob', 10), fighter('Pip', 30)], hired);

describe('the bill', () => {
  test('has 5 sp for the inn and 3 sp for meals, for each day that the living lodge', () => {
    const table = pair().endDays(2).type('hob, pip lodges').type('pip unfed 1').endDays(3);
    expect(items(table)).toEqual({ Lodging: 3, Food: 1.5 });
    expect(items(table.type('hob camps').type('pip slay').endDays(3))).toEqual({ Lodging: 3, Food: 1.5 });
  });

  test('takes new prices from the day that they are set', () => {
    const table = pair().type('hob lodges').endDays(1).run({ type: 'setPrices', lodging: 2, food: 0.07 });
    expect(items(table.endDays(3))).toEqual({ Lodging: 6.5, Food: 0.51 });
    expect(() => table.run({ type: 'setPrices', lodging: -1, food: 0 })).toThrow('Lodging must be');
  });

  test('is foreseen to the copper where no die is involved, and is paid all at once', () => {
    const table = ward(
      [fighter('Hob', 10), fighter('Pip', 30), fighter('Wat', 40)],
      [physician('Leech', 5, 2.5), priest('Abbot', { heal: 1 }, 3, true)],
    );
    for (const line of ['hob under leech', 'pip under abbot', 'hob, pip lodges 4', 'wat trains 9 5 gp'])
      table.type(line);
    const { plays, bill } = forecast(table.state);
    expect(items(table.endDays(30))).toEqual({
      Lodging: 4,
      Food: 2.4,
      'Training and other activities': 45,
      Leech: 15,
      Abbot: 503,
    });
    expect([plays, bill.toCome, bill.daily, owedBy(table.state)]).toEqual([1, 569.4, 0, 569.4]);
    expect(table.run({ type: 'payBill' }).said.join()).toContain('569');
    expect(items(table)).toEqual({});
    expect(() => table.run({ type: 'payBill' })).toThrow('Nothing is owed.');
  });

  test('is foreseen as a daily sum once lodging is all that goes on', () => {
    const table = pair().type('hob, pip lodges').endDays(2);
    const [{ bill }, before] = [forecast(table.state), owedBy(table.state)];
    expect(bill).toEqual({ toCome: 44.8, days: 28, daily: 1.6 });
    expect(owedBy(table.endDays(28 + 10).state)).toBeCloseTo(before + 44.8 + 16);
  });
});

describe('an activity', () => {
  test('of training is active, and research or the GM’s own is rest', () => {
    expect(hpOf(pair().type('hob trains 3').type('pip researches 1 week').endDays(5))).toEqual([12, 35]);
    expect(hpOf(pair().type('hob busy carousing 4').endDays(5))).toEqual([15, 35]);
  });

  test('needs a length, and stops an advance when it is over', () => {
    expect(() => pair().type('hob trains')).toThrow('Add how long it takes');
    const table = pair().type('hob trains 2 weeks');
    expect(fallingDue(table.state)).toMatchObject([{ day: 14, text: 'The last day of Hob’s training' }]);
    expect(table.endDays(30, true).state.day).toBe(15);
    expect(fallingDue(table.state)).toEqual([]);
  });
});

describe('a deadline', () => {
  test('stops a watchful advance on its morning, once, where a plain note does not', () => {
    const table = pair()
      .type('deadline the ship sails 6')
      .run({ type: 'keepNote', id: 'note-a', note: { day: 3, text: 'Rain' } });
    expect(table.endDays(21, true).state.day).toBe(7);
    expect(table.said.join('\n')).toMatch(/Stopped: The ship sails/);
    expect(table.endDays(21, true).state.day).toBe(28);
  });

  test('is still told by an advance that stops for nothing', () => {
    const table = pair().type('deadline the ship sails 1 week').endDays(21);
    expect(table.state.day).toBe(22);
    expect(table.said.filter((line) => line.includes('The ship sails'))).toHaveLength(1);
  });

  test('stops the passing of hours too', () => {
    const table = pair();
    const { minute } = table.state;
    expect(table.type('deadline the ship sails 1').type('time 40 hours').state.minute).toBe(minute + 24 * 60);
  });

  test.each([
    ['hob slay', 'The last day to raise Hob'],
    ['hob drain', 'The last day to restore Hob'],
  ])('follows from “%s”, and an advance stops for it', (line, text) => {
    const table = ward([{ ...fighter('Hob', 40), level: 5 }]).type(line);
    const [due] = fallingDue(table.state);
    expect(due.text).toBe(text);
    expect(table.endDays(100, true).state.day).toBe(due.day);
  });

  test('to raise him is the last day on which a priest of the ninth level can', () => {
    const stopped = () => pair().type('hob slay').endDays(21, true);
    expect(stopped().type('hob raise 9', 1).who('Hob').death).toBeNull();
    expect(() => stopped().endDays(1).type('hob raise 9')).toThrow(/10 days/);
  });

  test('is the day on which a disease kills', () => {
    const table = ward([{ ...fighter('Hob', 40), cha: 18 }]).type('hob rot', 1);
    const [{ day, text }] = fallingDue(table.state);
    expect(text).toBe('Mummy rot kills Hob');
    expect(table.endDays(100, true).state.day).toBe(day);
    expect(table.who('Hob').death).toBeNull();
    expect(table.endDays(2).who('Hob').death).toMatchObject({ day });
  });

  test('comes with how each will stand on the day', () => {
    const { state } = pair();
    const foreseen = forecast(state, { mornings: [7, 11, 31] });
    expect([7, 11, 31].map((day) => standingsOn(state, foreseen, day))).toEqual([
      'Hob 16/40 · Pip 36/40',
      'Hob 20/40 · the rest fit',
      'Everyone is fit.',
    ]);
  });
});

describe('the recap', () => {
  function campaign() {
    const table = ward([fighter('Hob', 10), fighter('Pip', 30), cleric('Odo', { light: 2 })]);
    const entries = [];
    const play = (step, ...faces) => {
      const { day } = table.state;
      const command = typeof step === 'string' ? table.read(step).command : step;
      entries.push({ day, command, events: table.run(command, ...faces).events });
    };
    return { play, recap: (sinceMark) => recapOf(table.state, entries, 1, table.state.day, sinceMark) };
  }
  const night = { type: 'endNight', note: 'The duke is the traitor' };

  test('sums up the routine healing', () => {
    const { play, recap } = campaign();
    play('odo tends');
    play({ type: 'endDays', days: 2, watchful: false }, 1, 2, 3, 4);
    expect(recap(false)).toContain(
      '## Healing\n\n- Hob: 10 hp from 4 cures by Odo, and 2 hp from 2 days of rest\n- Pip: 2 hp from 2 days of rest\n',
    );
    expect(recap(false).match(/cure/gi)).toHaveLength(1);
  });

  test('starts from the last mark, even within a day, and never shows the GM’s note', () => {
    const { play, recap } = campaign();
    for (const step of ['pip slay', night, 'hob slay']) play(step);
    expect(recap(false)).toMatch(/Pip dies[^]*Hob dies/);
    expect(recap(true)).toContain('Hob dies');
    expect(recap(true)).not.toContain('Pip dies');
    expect(recap(false) + recap(true)).not.toContain('traitor');
  });

  test('of a night that has just been marked is of that night', () => {
    const { play, recap } = campaign();
    for (const step of ['pip slay', night, 'hob slay', night]) play(step);
    expect(recap(true)).toContain('Hob dies');
    expect(recap(true)).not.toContain('Pip dies');
  });
});
