import { previousStep } from '@vigil/rules/commands/next-step';
import { formatExpression } from '@vigil/rules/dice/expression';
import { parseHitDice } from '@vigil/rules/model/hit-dice';
import { describe, expect, test } from 'vitest';
import { Table } from './table';

/** Kinthalas on 2, Brannoc on 4, a bannerman on 6 and Odo on 8, with Kinthalas acting. */
function rolled(setting = {}) {
  return new Table(setting).type('1x bannerman 20', 6).space(2, 4, 8);
}

describe('counts', () => {
  test.each([
    ['use two-handed sword', 15],
    ['use long sword +2', 8],
    ['use dagger +3', 5],
    ['use maul 9', 14],
    ['cast fireball 3', 8],
    ['use wand', 8],
    ['use breath', 6],
    ['will csw odo', 12],
    ['will potion', 9],
    ['do flee -1', 4],
    ['deep water', 9],
    ['haste', 3],
    ['slow', 7],
  ])('a die of 5 with "%s" acts on %i', (action, count) => {
    expect(new Table().startFight().type(`kin ${action}`).space(5, 10, 10).order).toContain(
      `${count} Kinthalas`,
    );
  });

  test('a monster adds its size, and the log shows the sum', () => {
    expect(new Table().type('2x ogre 20', 4).said).toContain('Ogre 1–2: d10 4 + 6 large attacker = 10');
  });

  test('group initiative is a die a side with each one’s modifiers', () => {
    const table = new Table({ options: { initiative: 'group' } })
      .type('1x orc 5', 3)
      .type('kin dagger')
      .type('bra wading');
    expect(table.space(5).order).toEqual(['5 Odo', '6 Orc', '7 Kinthalas', '7 Brannoc']);
  });

  test('side initiative counts only what the whole side shares', () => {
    const table = new Table({ options: { initiative: 'side' } })
      .type('1x orc 5', 3)
      .type('kin dagger')
      .type('bra wading')
      .type('party higher ground');
    expect(table.space(5).order).toEqual(['3 Orc', '4 Kinthalas', '4 Brannoc', '4 Odo']);
  });

  test('dice are rolled again each round, and actions are kept', () => {
    const table = new Table().startFight().type('kin spear').space(1, 2, 3).endRound();
    expect(table.state.fight.phase).toBe('declare');
    expect(table.space(3, 2, 1).order).toEqual(['1 Odo', '2 Brannoc', '9 Kinthalas']);
  });

  test('rolled once a fight, the dice stand but a new action moves the count', () => {
    const table = rolled({ options: { initiativeOnce: true } })
      .endRound()
      .type('kin spear');
    const { count } = table.state.dice;
    expect(table.space().order).toEqual(['4 Brannoc', '6 Bannerman', '8 Kinthalas', '8 Odo']);
    expect(table.state.dice.count).toBe(count);
  });

  test('a weapon is remembered for the next fight', () => {
    expect(rolled().type('kin spear').run({ type: 'endFight' }).startFight().space(1, 9, 9).order[0]).toBe(
      '7 Kinthalas',
    );
  });
});

describe('turns', () => {
  test('ties are each visited, and can be reordered', () => {
    const table = new Table().startFight().space(3, 3, 3);
    table.run({ type: 'reorderTie', who: 'pc-1', by: -1 });
    expect(table.restOfRound()).toEqual(['Brannoc', 'Kinthalas', 'Odo']);
    expect(() => rolled().run({ type: 'reorderTie', who: 'pc-1', by: -1 })).toThrow(
      'Nobody before Brannoc shares that count',
    );
  });

  test('second attacks follow everyone’s first, and the extra one of 3/2 and 5/2 falls in even rounds', () => {
    const table = new Table().startFight().type('kin dart 5/2').type('bra dagger 3/2');
    expect(table.space(1, 2, 9).restOfRound()).toEqual(['Kinthalas', 'Brannoc', 'Odo', 'Kinthalas']);
    expect(table.space(1, 2, 9).restOfRound()).toEqual([
      'Kinthalas',
      'Brannoc',
      'Odo',
      'Kinthalas',
      'Brannoc',
      'Kinthalas',
    ]);
  });

  test('like monsters share a die and a turn until they are split', () => {
    const table = new Table().type('3x bannerman 5', 1).space(5, 6, 7);
    expect(table.order[0]).toBe('1 Bannerman 1–3');
    expect(table.space().type('ban2 split').restOfRound()).toEqual(['Kinthalas', 'Brannoc', 'Odo']);
    expect(table.space(5, 6, 7, 1, 9).order).toEqual([
      '1 Bannerman 1, 3',
      '5 Kinthalas',
      '6 Brannoc',
      '7 Odo',
      '9 Bannerman 2',
    ]);
  });

  test('one who falls on his own count still acts, and one who falls earlier does not', () => {
    expect(new Table().startFight().space(3, 3, 4).type('bra, odo slay').restOfRound()).toEqual([
      'Kinthalas',
      'Brannoc',
    ]);
  });

  test('one who is healed after his count has passed has missed it', () => {
    expect(rolled().type('bra 62', 20).space().type('bra +5').restOfRound()).toEqual(['Bannerman', 'Odo']);
  });

  test('under Minus Ten a cure on the fallen needs no die, and he is then too feeble to swing a sword', () => {
    const table = new Table({ rules: 'minus-ten' }).startFight().type('kin dagger').type('kin 15');
    const { count } = table.state.dice;
    expect(table.type('kin clw').state.dice.count).toBe(count);
    expect(table.space(1, 2).order).toEqual(['1 Brannoc', '2 Odo']);
  });

  test('the held get no turn', () => {
    expect(rolled().type('bra held 1').restOfRound()).toEqual(['Kinthalas', 'Bannerman', 'Odo']);
  });

  test('those in bed or away stay out, and joining makes the day active', () => {
    const table = new Table().type('kin bed 3').type('bra away').startFight();
    expect(table.space(1).order).toEqual(['1 Odo']);
    table.type('kin 6').type('kin join', 4).run({ type: 'endFight' });
    expect(table.endDays(1).who('Kinthalas').hp).toBe(6);
    expect(table.endDays(1).who('Kinthalas').hp).toBe(9);
  });

  test('fighting on the first day back is allowed, with a warning', () => {
    const table = new Table().type('kin 13', 1).type('kin +5').startFight();
    expect(table.said).toEqual(['A fight begins']);
    table.type('kin join');
    expect(table.said).toContain('Kinthalas is fighting on the first day back, fit only to ride');
    expect(table.space(2, 3, 1).acting).toBe('Kinthalas');
  });
});

describe('surprise', () => {
  const surprise = (modifier, ...faces) =>
    new Table()
      .type('1x bannerman 5', 6)
      .type('kin dagger 3/2')
      .run({ type: 'rollSurprise', modifiers: { party: 0, foes: modifier } }, ...faces);

  test('gives the other side a free round, which does not count as an even one', () => {
    const table = surprise(-1, 4, 4);
    expect(table.space(1, 5, 6).restOfRound()).toEqual(['Kinthalas', 'Brannoc', 'Odo']);
    expect(table.state.round).toBe(1);
  });

  test.each([
    [3, 3],
    [4, 4],
  ])('is nobody’s on %i and %i', (party, foes) => {
    expect(surprise(0, party, foes).state).toMatchObject({ round: 1, fight: { surprised: null } });
  });
});

describe('spells and declared aid', () => {
  test('a spell of two rounds lands at the end of the second', () => {
    const table = new Table().startFight().type('kin cast gate 2r');
    expect(table.space(2, 3).restOfRound()).toEqual(['Brannoc', 'Odo']);
    expect(table.space(2, 3).restOfRound()).toEqual(['Brannoc', 'Odo', 'Kinthalas']);
    expect(table.said).toContain('Kinthalas finishes casting gate');
  });

  test('a caster who is hit first loses his cure, unless the GM lets it stand', () => {
    const hit = () =>
      new Table().type('kin 9').startFight().type('odo will clw kin').space(1, 2, 1).type('odo 1');
    expect(hit().said).toContain('Odo is hit while casting, and loses cure light wounds');
    expect(hit().endRound().who('Kinthalas').hp).toBe(3);
    expect(hit().type('odo keep').endRound(4).who('Kinthalas').hp).toBe(7);
  });

  test('a caster who is hit on or after his count keeps the spell', () => {
    const table = new Table().startFight().type('kin, odo cast 1').space(1, 3, 2).space();
    expect(table.type('kin, odo 1').said.join()).not.toContain('casting');
  });

  test('a declared cure lands on its turn, once, and is not cast again next round', () => {
    const table = new Table().type('bra 30').startFight().type('odo will clw bra').space(1, 9, 1).space(8);
    table.run(previousStep(table.state)).space().endRound().space(1, 2, 3).restOfRound();
    expect(table.who('Brannoc').hp).toBe(40);
  });

  test('heal lands at the end of the round, before the bleeding', () => {
    const table = new Table().startFight().type('kin 22', 1).type('odo will heal kin').space(1).endRound();
    expect(table.who('Kinthalas')).toMatchObject({ hp: 12, death: null });
  });

  test('aid for one who has died meanwhile does not stop the round', () => {
    const table = new Table()
      .startFight()
      .type('odo will bind kin')
      .space(1, 2, 3)
      .type('kin slay')
      .space()
      .space();
    expect(table.said[1]).toMatch(/Odo’s aid comes to nothing. Kinthalas is dead/);
  });

  test('under Death’s Door a fight allows one binding and one draught a round', () => {
    const table = new Table({ rules: 'deaths-door' })
      .startFight()
      .type('kin 22')
      .type('kin bind by odo', 20)
      .type('kin spirits');
    expect(() => table.type('kin bind waived')).toThrow('already had a binding');
    expect(() => table.type('kin potion')).toThrow('already had a draught');
    expect(table.endRound(1).type('kin spirits').who('Kinthalas').hp).toBe(-8);
  });
});

describe('faults that other trackers have', () => {
  test.each([
    ['the first, while acting', 0, 'kin', ['Brannoc', 'Bannerman', 'Odo']],
    ['a middle one, while acting', 2, 'ban', ['Odo']],
    ['the last, while acting', 3, 'odo', []],
    ['the first, after acting', 2, 'kin', ['Bannerman', 'Odo']],
    ['a middle one, after acting', 2, 'bra', ['Bannerman', 'Odo']],
    ['the last, before acting', 1, 'odo', ['Brannoc', 'Bannerman']],
  ])('removing %s neither skips nor repeats a turn', (_, turns, name, rest) => {
    const table = rolled();
    for (let i = 0; i < turns; i++) table.space();
    expect(table.type(`${name} leave`).restOfRound()).toEqual(rest);
  });

  test('reinforcements get a roll, and nobody else is rerolled', () => {
    const table = rolled().space().type('2x jackal 9', 1);
    expect(table.order).toEqual(['1 Jackal 1–2', '2 Kinthalas', '4 Brannoc', '6 Bannerman', '8 Odo']);
    expect(table.restOfRound()).toEqual(['Brannoc', 'Jackal 1–2', 'Bannerman', 'Odo']);
  });

  test('starting the round keeps dice that were already given', () => {
    expect(new Table().startFight().type('bra init 7').space(1, 2).order).toEqual([
      '1 Kinthalas',
      '2 Odo',
      '7 Brannoc',
    ]);
  });

  test('editing initiative or going back a turn runs neither bleeding nor timers', () => {
    const table = rolled().type('kin 14', 1).type('bra bless 3').space().space();
    table.run(previousStep(table.state)).type('odo init 5').type('bra init 9');
    expect(table.who('Kinthalas').hp).toBe(-2);
    table.endRound(100);
    expect([
      table.who('Kinthalas').hp,
      table.who('Brannoc').conditions[0].endsAt - table.state.minute,
    ]).toEqual([-3, 2]);
  });

  test('the dead get no turn, and the dying get none but still bleed', () => {
    const table = rolled().type('ban 20').type('bra 64', 20, 1);
    expect(table.space().acting).toBe('Odo');
    expect(table.space(100).who('Brannoc').hp).toBe(-3);
  });

  test('preparing a fight leaves the paused one as it was', () => {
    const table = rolled().space();
    const { fight, creatures, bestiary } = table.state;
    table.run({
      type: 'prepareFight',
      id: 'fight-next',
      fight: { name: 'Next', troops: [{ monster: bestiary['monster-orc'], count: 3, hp: [], side: 'foes' }] },
    });
    expect(table.state).toMatchObject({ fight, creatures, prepared: { 'fight-next': { name: 'Next' } } });
    expect(() => table.startFight()).toThrow('already running');
  });

  test('ending a fight remembers whoever is still bleeding', () => {
    const table = rolled().type('kin 14', 1).run({ type: 'endFight' });
    expect(table.said).toContain('Still dying: Kinthalas.');
    expect(() => table.endDays(1)).toThrow('Kinthalas is losing ground');
    expect(table.endRound(100).who('Kinthalas').hp).toBe(-3);
  });
});

describe('monsters', () => {
  test.each([
    ['1-1', '1d8−1'],
    ['4+1', '4d8+1'],
    ['1/2', '1d4'],
    ['½', '1d4'],
    ['1-4 hp', '1d4'],
    ['2–8 hp', '2d4'],
    ['45 hp', '45'],
    ['12+1-2', '12d8+1d2'],
  ])('Hit Dice %s are %s', (printed, dice) => expect(formatExpression(parseHitDice(printed))).toBe(dice));

  test.each(['', 'abc', '0', '3-8', '1-Jan', '500'])('Hit Dice "%s" are not read', (printed) =>
    expect(parseHitDice(printed)).toBeNull(),
  );

  test('each rolls its own hp, and has at least 1', () => {
    const table = new Table().type('2x gob', 1, 8, 5);
    expect([table.who('Goblin 1').hp, table.who('Goblin 2').hp]).toEqual([1, 7]);
  });

  test('a regenerating one is down at 0 and rises again; without it, it is dead', () => {
    const table = new Table().type('1x troll 10').type('tro 11');
    expect(table.endRound().endRound().endRound().who('Troll')).toMatchObject({ hp: -1, death: null });
    expect(table.endRound().who('Troll')).toMatchObject({ hp: 2, death: null });
    expect(table.type('tro 5').type('tro end reg').who('Troll').death).not.toBeNull();
  });

  test('one given the near-death rules bleeds, and outlasts the fight', () => {
    const table = new Table()
      .type('2x bannerman 5')
      .overrule('Bannerman 2', { nearDeath: true, con: 9 })
      .type('ban2 7', 1)
      .run({ type: 'endFight' });
    expect(table.who('Bannerman 1')).toBeUndefined();
    expect(table.endRound(100).who('Bannerman 2').hp).toBe(-3);
  });
});

describe('effects', () => {
  test('run down by the round, and say when they end', () => {
    const table = new Table().type('bra effect burning 2 -3').endRound().endRound();
    expect(table.said).toContain('Burning ends for Brannoc');
    expect(table.endRound().who('Brannoc').hp).toBe(56);
  });

  test('come before the bleeding, and with no length outlast the night', () => {
    const table = new Table().type('kin 13', 1).type('kin regen').endRound();
    expect(table.who('Kinthalas').hp).toBe(0);
    expect(
      table
        .endDays(1)
        .who('Kinthalas')
        .conditions.map(({ name }) => name),
    ).toContain('Regeneration');
  });

  test('running the rounds sees a poison out', () => {
    expect(new Table().type('bra poison 7').run({ type: 'runRounds' }).who('Brannoc')).toMatchObject({
      hp: 55,
      conditions: [],
    });
  });

  test('temporary hp go first, and a blow that they absorb opens no wound', () => {
    const table = new Table().type('kin temp 5').type('kin 4');
    expect(table.who('Kinthalas')).toMatchObject({ hp: 12, tempHp: 1, woundsOpen: false });
    expect(table.type('kin 4').who('Kinthalas')).toMatchObject({ hp: 9, tempHp: 0 });
  });
});
