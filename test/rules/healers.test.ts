import { apply } from '@vigil/rules/commands/apply';
import { tableDice } from '@vigil/rules/dice/sources';
import { curesAtHand } from '@vigil/rules/forecast/outlook';
import { readImport } from '@vigil/rules/import/read';
import { cureListOf } from '@vigil/rules/rules/character/spell-slots';
import { owedBy } from '@vigil/rules/rules/recovery/bill';
import { describe, expect, test } from 'vitest';
import { cleric, cures, endDay, fighter, hpOf, paladin, physician, priest, ward } from './ward';

const left = ({ state }) =>
  curesAtHand(state, false).map(({ name, remedy, left }) => `${name} ${left} ${remedy.cure}`);

describe('a proposed list', () => {
  const listOf = (sheet) => cureListOf(ward([cleric('Odo', null, sheet)]).who('Odo'));
  // prettier-ignore
  const PRIEST = [
    [1], [2], [2, 1], [3, 2], [3, 3, 1], [3, 3, 2], [3, 3, 2, 1], [3, 3, 3, 2], [4, 4, 3, 2, 1], [4, 4, 3, 3, 2],
    [5, 4, 4, 3, 2, 1], [6, 5, 5, 3, 2, 2], [6, 6, 6, 4, 2, 2], [6, 6, 6, 5, 3, 2], [6, 6, 6, 6, 4, 2],
    [7, 7, 7, 6, 4, 3], [7, 7, 7, 7, 5, 3], [8, 8, 8, 8, 6, 4], [9, 9, 8, 8, 6, 4], [9, 9, 9, 8, 7, 5], [9, 9, 9, 8, 7, 5],
  ];

  test.each(['Cleric', 'Druid'])('follows a %s’s slots, and has heal only from Wisdom 17', (className) => {
    for (const [i, [light, , , serious = 0, critical = 0, heal = 0]] of PRIEST.entries()) {
      expect(listOf({ className, level: i + 1, wis: 12 })).toEqual(cures({ light, serious, critical }));
      expect(listOf({ className, level: i + 1, wis: 17 })).toEqual(
        cures({ light: light + 2, serious, critical, heal }),
      );
    }
  });

  // prettier-ignore
  test.each([
    [13, 1, 0, 0, 0], [14, 2, 0, 0, 0], [15, 2, 0, 0, 0], [16, 2, 0, 0, 0], [17, 2, 0, 0, 0], [18, 2, 1, 0, 0], [19, 3, 1, 0, 0],
    [20, 3, 2, 0, 0], [21, 3, 2, 1, 0], [22, 3, 3, 2, 0], [23, 4, 3, 2, 1], [24, 4, 3, 3, 2], [25, 4, 3, 3, 3],
  ])('adds the slots of Wisdom %i, at the spell levels that he can already cast', (wis, first, fourth, fifth, sixth) => {
    expect(listOf({ level: 11, wis })).toEqual(
      cures({ light: 5 + first, serious: 3 + fourth, critical: 2 + fifth, heal: wis < 17 ? 0 : 1 + sixth }),
    );
    expect(listOf({ level: 6, wis })).toEqual(cures({ light: 3 + first }));
  });

  // prettier-ignore
  test.each([
    [1, 0, 0], [8, 0, 0], [9, 1, 0], [10, 2, 0], [13, 2, 0], [14, 3, 0], [15, 3, 1], [18, 3, 1], [19, 3, 2], [20, 3, 3], [25, 3, 3],
  ])('gives a paladin of level %i his hands and his slots, and nothing for Wisdom', (level, light, serious) => {
    expect(listOf({ className: 'Paladin', group: 'warrior', level, wis: 18 })).toEqual(cures({ light, serious, hands: 1 }));
  });

  test('goes by a multi-class’s level as a priest', () => {
    const sheet = { group: 'warrior', level: 9, levels: [9, 7], wis: 13 };
    expect(listOf({ ...sheet, className: 'Fighter/Cleric' })).toEqual(cures({ light: 4, serious: 1 }));
    expect(listOf({ ...sheet, className: 'Cleric/Ranger' })).toEqual(
      cures({ light: 5, serious: 2, critical: 1 }),
    );
  });

  test('is empty for a ranger, and at level 0', () => {
    expect(listOf({ className: 'Ranger', group: 'warrior', level: 16, wis: 18 })).toEqual(cures());
    expect(listOf({ level: 0, wis: 18 })).toEqual(cures());
    expect(listOf({ className: 'Paladin', group: 'warrior', level: 0 })).toEqual(cures());
  });

  test('follows a drained level, and gives way to a list of his own', () => {
    const table = ward([cleric('Odo', null, { level: 7 })]);
    expect(left(table)).toEqual(['Odo 3 light', 'Odo 1 serious']);
    expect(left(table.type('odo drain', 4))).toEqual(['Odo 3 light']);
    expect(left(table.overrule('Odo', { cures: cures({ moderate: 2 }) }))).toEqual(['Odo 2 moderate']);
  });

  test('is made for an import, unless the table gives one', () => {
    const { characters } = readImport(
      'Name,Class,Level,HP,Con,Wis,Cures\nOdo,Cleric,7,30,12,18,\nAna,F/C,5/4,30,12,13,\nUlf,Druid,9,30,12,18,"2 clw, csw"',
      'party',
    );
    expect(left(ward(characters))).toEqual([
      'Odo 5 light',
      'Odo 2 serious',
      'Ana 4 light',
      'Ulf 2 light',
      'Ulf 1 serious',
    ]);
  });

  test('is not made for an import whose cures are “none”, as Vigil exports an empty list', () => {
    const { characters } = readImport('Name,Class,Level,HP,Con,Cures\nEva,Cleric,3,9,12,none', 'party');
    expect(left(ward(characters))).toEqual([]);
  });
});

describe('the casting at a day’s end', () => {
  /** Active days bring no natural healing, so that only the cures show. */
  function tended(party, hired = []) {
    const table = ward(party, hired).type('odo tends');
    const { party: who, day: from } = table.state;
    return table.run({ type: 'plan', who, from, to: null, care: { activity: 'active' } });
  }

  test('spends nothing unasked', () => {
    expect(hpOf(endDay(ward([fighter('Hob', 10), cleric('Odo', { light: 3 })])))).toEqual([11, 30]);
  });

  test('goes from the greatest cure to the least, each to whoever then lacks most', () => {
    const list = { heal: 1, critical: 1, serious: 1, moderate: 1, light: 1 };
    const table = tended([fighter('Hob', 10), fighter('Pip', 5), fighter('Wat', 15), cleric('Odo', list)]);
    // Pip is healed. Then 3d8+3 for Hob, 2d8+1 for Wat, 1d10+1 for Hob and 1d8 for Wat.
    expect(hpOf(endDay(table, 1, 2, 3, 4, 4, 10, 7))).toEqual([10 + 9 + 11, 40, 15 + 9 + 7, 30]);
  });

  test('is told in one line a patient, with the dice beneath', () => {
    const { said } = endDay(tended([fighter('Hob', 10), cleric('Odo', { light: 3 })]), 2, 5, 8);
    expect(said.filter((line) => /cure/i.test(line) && /Odo/.test(line)).slice(0, 2)).toEqual([
      '3 cures for Hob by Odo: 10 → 25',
      'Odo, cure light wounds, 1d8: 2 + 5 + 8',
    ]);
  });

  test('takes the lowest of the fallen before one who lacks more', () => {
    const table = tended([
      fighter('Hob', 1),
      fighter('Pip', 0, 6),
      fighter('Wat', -2, 6),
      cleric('Odo', { light: 2 }),
    ]);
    expect(hpOf(endDay(table, 5, 4))).toEqual([1, 4, 3, 30]);
  });

  test('gives heal to the diseased before the wounded', () => {
    const table = tended([fighter('Hob', 1), fighter('Pip', 40), cleric('Odo', { heal: 1 })]).type('pip rot');
    expect(endDay(table).who('Pip').conditions).toEqual([]);
    expect(hpOf(table)).toEqual([1, 40, 30]);
  });

  test('breaks ties by party order, counts the healer in, and casts no needless cure', () => {
    const party = [fighter('Hob', 37), cleric('Odo', { light: 9 }, { hp: 27 })];
    expect(hpOf(endDay(tended(party).overrule('Odo', { cures: cures({ light: 1 }) }), 2))).toEqual([39, 27]);
    expect(endDay(tended(party), 8, 8).outcome.rolls).toHaveLength(2);
  });

  test('passes over the dead, the away and one who would be refused it', () => {
    const table = tended([
      ...['Hob', 'Pip', 'Wat'].map((name) => fighter(name, 5)),
      fighter('Nim', 30),
      cleric('Odo', { light: 1 }),
    ]);
    table.type('hob slay').type('pip away').type('wat rot');
    expect(hpOf(endDay(table, 6)).slice(1)).toEqual([5, 5, 36, 30]);
  });

  test.each([
    ['pip cured first', [10, 36]],
    ['hob cured never', [10, 36]],
    ['hob cured first', [16, 30]],
  ])('heeds “%s”', (line, hp) => {
    const table = tended([fighter('Hob', 10), fighter('Pip', 30), cleric('Odo', { light: 1 })]);
    expect(hpOf(endDay(table.type(line), 6))).toEqual([...hp, 30]);
  });

  test.each(['odo bed 3', 'odo away', 'odo 30', 'odo held 3 days', 'odo stops tending'])(
    'does not happen after “%s”',
    (line) => {
      const table = tended([fighter('Hob', 10), cleric('Odo', { light: 3 })]);
      expect(endDay(table.type(line)).who('Hob').hp).toBe(10);
    },
  );

  test('leaves one whose spells are lost only his hands, until he has tended for a fed day', () => {
    const table = tended([fighter('Hob', 1, 99), paladin('Odo', 9)]).overrule('Odo', { spellsLost: true });
    expect(endDay(table.type('odo unfed 1')).who('Hob').hp).toBe(19);
    expect(endDay(table).who('Hob').hp).toBe(37);
    expect(endDay(table, 5).who('Hob').hp).toBe(60);
  });

  test('is the same over many days as day by day', () => {
    const party = [fighter('Hob', 1, 99), fighter('Pip', 3), cleric('Odo', { light: 2, serious: 1 })];
    const byOnes = [1, 2, 3, 4].reduce((table) => endDay(table), tended(party));
    expect(tended(party).endDays(4).state).toEqual(byOnes.state);
    expect(byOnes.state.dice.count).toBe(16);
  });
});

describe('nursing', () => {
  const nurse = (name, more = {}) => ({ ...fighter(name, 40), healingSlots: 2, ...more });

  test.each([
    ['rest', {}, 1 + 1],
    ['rest', { herbalism: true }, 1 + 1],
    ['bed', {}, 3 + 2],
    ['bed', { herbalism: true }, 3 + 3],
    ['active', {}, 0],
    ['unfed', {}, 0],
    ['away', {}, 1],
    ['under leech', {}, 5],
  ])('with “%s” and %o, the day gives %i', (line, more, gain) => {
    const table = ward([fighter('Hob', 10), nurse('Eva', more)], [physician('Leech', 5, 0)]);
    expect(endDay(table.type('eva tends').type(`hob ${line}`)).who('Hob').hp).toBe(10 + gain);
  });

  test('needs two slots', () => {
    expect(() => ward([nurse('Eva', { healingSlots: 1 })]).type('eva tends')).toThrow(
      'neither cures nor the Healing proficiency',
    );
  });

  test('is for the six others who lack most, and a second nurse takes the rest', () => {
    const party = [
      ...[17, 10, 11, 12, 13, 14, 15].map((hp) => fighter(`Man ${hp}`, hp)),
      nurse('Eva', { hp: 1 }),
      nurse('Ulf'),
    ];
    expect(hpOf(endDay(ward(party).type('eva tends')))).toEqual([18, 12, 13, 14, 15, 16, 17, 2, 40]);
    expect(hpOf(endDay(ward(party).type('eva, ulf tends')))).toEqual([19, 12, 13, 14, 15, 16, 17, 3, 40]);
  });
});

describe('cures during the day', () => {
  const small = () => ward([fighter('Pip', 10), cleric('Odo', { light: 3 }), paladin('Ala', 4)]);

  test('one “by” a healer comes off his list until dawn, and any other does not', () => {
    const table = small().type('pip clw by odo', 4).type('pip clw', 1).type('pip hands by ala');
    expect(table.who('Pip').hp).toBe(10 + 4 + 1 + 8);
    expect(left(table)).toEqual(['Odo 2 light']);
    expect(endDay(table.type('odo tends'), 1, 1).outcome.rolls).toHaveLength(2);
    expect(left(table)).toEqual(['Odo 3 light', 'Ala 1 hands']);
  });

  test('one that he has not got is refused', () => {
    expect(() => small().type('pip csw by odo')).toThrow('Odo has no cure serious wounds left today');
    expect(() => small().type('odo 30').type('pip clw by odo')).toThrow('can cure nobody');
  });

  test('several stop at the number, at full health, or at the end of the list', () => {
    expect(small().type('pip clw x3', 1, 2, 3).who('Pip').hp).toBe(16);
    expect(left(small().type('pip hp 30').type('pip clw x3 by odo', 8, 8))).toEqual([
      'Odo 1 light',
      'Ala 1 hands',
    ]);
    expect(small().type('pip clw by odo x9', 2, 2, 2).who('Pip').hp).toBe(16);
  });

  test('“cures now” casts what is left, once, and passes no time', () => {
    const table = small();
    const { minute } = table.state;
    expect(table.type('odo cures now', 1, 2, 3).who('Pip').hp).toBe(16);
    expect(table.state.minute).toBe(minute);
    expect(() => table.type('odo cures now')).toThrow('Odo has no cures left today.');
    expect(() => small().type('pip heal').type('odo cures now')).toThrow('Nobody needs a cure');
  });

  test('in a fight they come one at a time, and a declared one comes off the list when it lands', () => {
    const table = small().startFight();
    expect(() => table.type('pip clw x3')).toThrow('each cure takes a round');
    expect(() => table.type('odo cures now')).toThrow('many rounds');
    expect(left(table.type('odo will clw pip'))[0]).toBe('Odo 3 light');
    table.restOfRound();
    expect(table.who('Pip').hp).toBeGreaterThan(10);
    expect(left(table)[0]).toBe('Odo 2 light');
  });
});

describe('with real dice', () => {
  const party = [
    fighter('Hob', 1, 99),
    fighter('Pip', 37),
    cleric('Odo', { light: 2, serious: 1 }),
    cleric('Ulf', { light: 1 }),
  ];
  const tending = () => ward(party, [], { dice: 'real' }).type('odo, ulf tends');
  const end = ({ state }, days, answers = {}) =>
    apply(state, { type: 'endDays', days, watchful: false }, tableDice(state.dice, undefined, answers));
  const faces = (asks, face) => Object.fromEntries(asks.map(({ key }) => [key, face]));

  test('a day’s cures are all asked for at once, by whoever casts them', () => {
    const table = tending();
    const { asks } = end(table, 1);
    expect(asks.map(({ name, reason }) => `${name} ${reason}`)).toEqual([
      'Odo serious',
      'Odo serious',
      'Odo light',
      'Odo light',
      'Ulf light',
    ]);
    expect(hpOf(end(table, 1, faces(asks, 4)))).toEqual([1 + 9 + 4 + 4 + 4 + 1, 38, 30, 30]);
  });

  test('faces for cures that turn out needless are not used', () => {
    const table = tending().type('hob hp 90');
    const outcome = end(table, 1, faces(end(table, 1).asks, 8));
    expect(hpOf(outcome)).toEqual([99, 40, 30, 30]);
    expect(outcome.rolls).toHaveLength(3);
  });

  test('they can be left to Vigil for all the days, after the first day’s are typed', () => {
    const table = tending();
    const first = faces(end(table, 3).asks, 1);
    expect(end(table, 3, first).kind).toBe('waiting');
    const { rolls } = end(table, 3, { ...first, cures: 'vigil' });
    expect(rolls.map(({ real }) => real)).toEqual([...Array(5).fill(true), ...Array(10).fill(false)]);
  });

  test('leaving the cures to Vigil leaves the other dice to the table', () => {
    const table = ward([fighter('Hob', -8), cleric('Odo', { light: 1 }), fighter('Pip', 5)], [], {
      dice: 'real',
      options: { dailyShock: true },
    });
    const { asks } = end(table.type('odo tends').type('hob cured never'), 1, { cures: 'vigil' });
    expect(asks.map(({ name, sides }) => [name, sides])).toEqual([['Hob', 100]]);
  });
});

describe('a hired priest', () => {
  const under = (hired, party = [fighter('Hob', 10), fighter('Pip', 5)]) =>
    ward(party, [hired]).type('hob under abbot');

  test.each([
    ['light', [5], 5, 10],
    ['serious', [5, 5], 11, 20],
    ['critical', [5, 5, 5], 18, 40],
    ['heal', [], 30, 50],
  ])('casts %s on his own patients, at the book’s price for each point', (cure, faces, points, price) => {
    const table = endDay(under(priest('Abbot', { [cure]: 1 }, 0, true)), ...faces);
    expect(hpOf(table)).toEqual([Math.min(40, 10 + points + 1), 6]);
    expect(owedBy(table.state)).toBe(points * price);
  });

  test('charges for the points restored and not for those rolled', () => {
    expect(owedBy(endDay(under(priest('Abbot', { light: 1 }, 0, true), [fighter('Hob', 38)]), 8).state)).toBe(
      20,
    );
  });

  test('has his fee once on each day that he casts', () => {
    const table = under(priest('Abbot', { light: 2 }, 7, false), [fighter('Hob', 20)]).type(
      'hob clw by abbot',
      8,
    );
    expect(owedBy(endDay(table, 8).state)).toBe(7);
    expect(owedBy(endDay(table, 8).state)).toBe(14);
    expect(owedBy(table.endDays(5).state)).toBe(14);
  });

  test('comes after the party’s own healers', () => {
    const table = under(priest('Abbot', { heal: 1 }, 0, true), [fighter('Hob', 10), paladin('Ala', 10)]);
    expect(owedBy(endDay(table.type('ala tends'), 1, 1).state)).toBe((30 - 22) * 50);
  });

  test.each([
    ['hob venom a failed', 'slow poison', 50],
    ['hob venom a failed', 'neutralize poison', 100],
    ['hob rot', 'cure disease', 500],
  ])('after “%s”, charges the book’s price for %s', (harm, spell, price) => {
    const table = under(priest('Abbot', { light: 1 }, 0, true)).type(harm);
    expect(owedBy(table.type(`hob ${spell} by abbot`).state)).toBe(price);
  });
});
