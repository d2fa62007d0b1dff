import { nextCount, previousStep, stepIn, waitStep } from '@vigil/rules/commands/next-step';
import { sceneOf } from '@vigil/rules/players/scene';
import { turnOrder } from '@vigil/rules/rules/combat/turn-order';
import { earliestHold } from '@vigil/rules/rules/combat/waiting';
import { describe, expect, test } from 'vitest';
import { migrate } from '../../electron/storage/migrations';
import { Table } from './table';

/** Three bannermen on 1 and acting, then Kinthalas on 5, Brannoc on 6 and Odo on 7. */
const bannermen = () => new Table().type('3x bannerman 5', 1).space(5, 6, 7);
/** Kinthalas on 2 and acting, Brannoc at 32 hp on 4, and Odo on 8. */
const party = () => new Table().type('bra 30').startFight().space(2, 4, 8);
const back = (table) => table.run(previousStep(table.state));

describe('a row that parts on its turn', () => {
  test.each(['haste', 'slow', 'use halberd', 'do flee +9', 'wading', 'split', 'cast gate 1r'])(
    'has had that turn, after "%s"',
    (deed) => {
      const table = bannermen().type(`ban2 ${deed}`);
      expect(table.order.slice(0, 2)).toEqual(['1 Bannerman 1, 3', '1 Bannerman 2']);
      expect(table.restOfRound()).toEqual(['Bannerman 1–3', 'Kinthalas', 'Brannoc', 'Odo']);
    },
  );

  test('is gone back to as one', () => {
    const table = back(bannermen().type('ban2 haste').space());
    expect(previousStep(table.state)).toBeNull();
    expect(table.restOfRound()).toEqual(['Bannerman 1–3', 'Kinthalas', 'Brannoc', 'Odo']);
  });

  test('moves to the count of a corrected die', () => {
    expect(party().type('kin init 9').order).toEqual(['4 Brannoc', '8 Odo', '9 Kinthalas']);
  });
});

test('going back to a row does not name those who have died since', () => {
  expect(back(bannermen().space().type('ban2 9')).said).toEqual(['Bannerman 1, 3’s turn, on 1']);
});

test('when one of a row loses its haste, the others keep theirs', () => {
  const table = new Table().type('2x bannerman 5', 4).type('ban* haste').type('ban2 end haste');
  expect(table.space(9, 9, 9).order.slice(0, 2)).toEqual(['2 Bannerman 1', '4 Bannerman 2']);
});

describe('aid declared after the roll', () => {
  test('is given at once on his own turn, and once only', () => {
    const table = party().type('kin will clw bra', 8);
    expect(table.who('Brannoc').hp).toBe(40);
    expect(table.type('kin pass').type('kin will clw bra').endRound().who('Brannoc').hp).toBe(40);
  });

  test('is for the next round once his turn is over', () => {
    const table = party().space().type('kin will clw bra');
    expect(table.said).toEqual([
      'Kinthalas: cure light wounds on Brannoc next round, having had this one’s turn',
    ]);
    expect(table.endRound().who('Brannoc').hp).toBe(32);
    expect(table.space(1, 10, 10, 8).who('Brannoc').hp).toBe(40);
  });

  test('is not dropped without a word when the fight ends, or the giver leaves it', () => {
    const owed = () => party().type('odo will clw bra');
    expect(owed().run({ type: 'endFight' }).said).toContain('Odo’s aid comes to nothing. The fight is over.');
    expect(owed().type('odo leave').said.join()).toContain('Odo’s aid comes to nothing.');
    expect(party().type('kin will clw bra').run({ type: 'endFight' }).said).toHaveLength(1);
  });

  test('is dropped as its giver leaves, and not charged to a dead comrade', () => {
    const table = new Table()
      .type('2x acolyte 9 ally')
      .type('kin 5')
      .type('aco2 9')
      .type('aco1 will clw kin');
    expect(table.type('aco1 leave').said.join()).toContain('Acolyte 1’s aid comes to nothing');
    expect(table.run({ type: 'endFight' }).said.join()).not.toContain('comes to nothing');
  });

  test('is said to have failed, if the giver never has his turn', () => {
    const table = party().type('odo will clw bra').type('odo held 3').endRound();
    expect(table.said[0]).toBe('Odo’s aid comes to nothing. Odo is held.');
  });
});

describe('a spell', () => {
  test('outlasts a blow that temporary hp absorb', () => {
    const table = party().type('odo cast 1').type('odo temp 5');
    expect(table.type('odo 5').said.join()).not.toContain('casting');
    expect(table.type('odo 1').said.join()).toContain('casting');
  });

  test('of several rounds is lost to poison', () => {
    const table = new Table().startFight().type('odo cast gate 2r').type('odo poison 1').space().endRound();
    expect(table.said).toContain('Odo is hit while casting, and loses gate, over 2 rounds');
    expect(table.space().endRound().said.join()).not.toContain('finishes');
  });

  test.each(['cast sleep 1', 'use potion'])('or a potion is not declared again: "%s"', (deed) => {
    const table = new Table().startFight().type('kin spear').type(`kin ${deed}`).space().endRound();
    expect(table.space(1, 9, 9).order[0]).toBe('7 Kinthalas');
  });
});

test('one of a row who falls on its count still acts', () => {
  const table = new Table().type('3x bannerman 5', 3).space(3, 6, 7).type('ban2 9');
  expect(table.restOfRound()).toEqual(['Kinthalas', 'Bannerman 1–3', 'Brannoc', 'Odo']);
  expect(table.space(3, 6, 7, 1).said).toContain('Bannerman 1, 3: d10 1');
});

test.each(['kin', 'odo'])('%s, healed on his side’s count, acts wherever he stands in the party', (name) => {
  const table = new Table({ options: { initiative: 'side' } }).startFight().type(`${name} hp 0`).space(4);
  expect(table.type(`${name} +5`).restOfRound().sort()).toEqual(['Brannoc', 'Kinthalas', 'Odo']);
});

describe('holding an action', () => {
  test.each([
    ['wait', ['Brannoc', 'Odo', 'Kinthalas']],
    ['wait 6', ['Brannoc', 'Kinthalas', 'Odo']],
    ['wait +3', ['Brannoc', 'Kinthalas', 'Odo']],
    ['do wait +10', ['Brannoc', 'Odo', 'Kinthalas']],
  ])('"%s" passes the turn on, and it comes back', (line, turns) => {
    const table = party().type(`kin ${line}`);
    expect(table.restOfRound()).toEqual(turns);
    expect(table.space(2, 4, 8).restOfRound()).toEqual(['Kinthalas', 'Brannoc', 'Odo']);
  });

  test('he steps in on the present count, and no other count goes by', () => {
    const table = party().type('odo held 1').type('1x jackal 9', 9);
    table.run(waitStep(table.state)).run(stepIn(table.state, []));
    expect(table.said).toEqual(['Kinthalas’s turn, on 4']);
    expect(table.type('odo end held').restOfRound()).toEqual(['Kinthalas', 'Odo', 'Jackal']);
  });

  test.each([
    ['kin', 'odo'],
    ['odo', 'kin'],
  ])('%s steps in after the last count, and is in time to spoil a spell of %s’s', (waiter, caster) => {
    const table = new Table().startFight().type(`${caster} cast gate 1r`).type(`${waiter} init 1`);
    table.type('bra init 5').space().type(`${waiter} wait`).type(`${waiter} act`);
    expect(table.type(`${caster} 1`).said.join()).toContain('hit while casting');
  });

  test.each(['wait', 'wait 20'])(
    'after "%s", his second attack follows the count on which he steps in',
    (line) => {
      const table = party().type('kin dart x2').type('odo dart x2').type(`kin ${line}`);
      expect(sceneOf(table.state).turns.filter(({ note }) => note === 'waiting')).toHaveLength(1);
      expect(table.type('kin act').order).toEqual([
        '4 Kinthalas',
        '4 Brannoc',
        '10 Odo',
        '4 Kinthalas',
        '10 Odo',
      ]);
    },
  );

  test('a spell of a round that he begins while waiting is not a held action', () => {
    expect(stepIn(party().type('kin wait').type('kin cast gate 1r').state, [])).toBeNull();
  });

  test('one of a row who fell on its count does not wait with the rest', () => {
    const table = bannermen().type('ban2 9');
    expect(() => table.type('ban2 wait')).toThrow('Bannerman 2 is dead.');
    expect(table.run(waitStep(table.state)).order[0]).toBe('1 Bannerman 2');
    expect(table.restOfRound()).toEqual(['Bannerman 2', 'Kinthalas', 'Brannoc', 'Odo', 'Bannerman 1, 3']);
  });

  test('is offered only for the attack in hand, from a count that is still to come', () => {
    const order = turnOrder(party().type('odo dart x2').type('kin wait').state);
    expect(order.map((turn) => earliestHold(order, turn))).toEqual([5, 11, null, 5]);
  });

  test('one of a row holds alone', () => {
    expect(bannermen().type('ban2 wait').restOfRound()).toEqual([
      'Bannerman 1, 3',
      'Kinthalas',
      'Brannoc',
      'Odo',
      'Bannerman 2',
    ]);
  });

  test('a die that is set afterwards leaves him where he stepped in', () => {
    const table = new Table().startFight().space(2, 4, 8).type('kin wait').type('kin act');
    expect(table.type('kin init 1').order).toEqual(['4 Kinthalas', '4 Brannoc', '8 Odo']);
  });

  test('a caster who waits can still lose the spell', () => {
    expect(party().type('kin cast 0').type('kin wait').type('kin 1').said.join()).toContain(
      'hit while casting',
    );
  });

  test('is refused when it makes no sense', () => {
    expect(() => party().type('kin wait 2')).toThrow('Name a count after 2.');
    expect(() => party().space().type('kin wait')).toThrow('no turn left to hold');
    expect(() => party().type('kin wait').type('kin wait')).toThrow('no longer than the end');
    expect(() => new Table().startFight().type('kin wait')).toThrow('Roll initiative first.');
  });
});

test('one key passes a whole count, and gives the aid declared on it', () => {
  const table = new Table({ options: { initiative: 'side' } }).type('bra 30').type('1x orc 5', 9);
  table.type('odo will clw bra').space(1).run(nextCount(table.state), 8);
  expect([table.acting, table.who('Brannoc').hp]).toEqual(['Orc', 40]);
  expect(nextCount(table.state).type).toBe('endRound');
  expect(back(table).acting).toBe('Odo');
});

test('haste doubles his attacks with a weapon, and slow halves them', () => {
  const turns = (spell) => {
    const table = new Table({ party: [{ name: 'Hob', maxHp: 9, con: 10 }] }).startFight();
    return table.type('hob use dart x2').type(`hob ${spell}`).space().restOfRound().length;
  };
  expect(['bless', 'haste', 'slow'].map(turns)).toEqual([2, 4, 1]);
});

test('a fight of format 1 keeps its place', () => {
  const bands = { 'band-1': { members: ['a-1', 'a-2'] }, 'band-2': { members: ['pc-0'] } };
  const fight = { bands, turn: 'band-2:4', taken: ['band-1:1'], parting: ['band-2:4'] };
  expect(migrate('state', { ...new Table().state, creatures: {}, fight }, 1).fight).toMatchObject({
    turn: { acted: ['pc-0:1'] },
    taken: [{ acted: ['a-1:1', 'a-2:1'] }],
    parting: ['pc-0:1'],
  });
  expect(migrate('command', { type: 'turnTo', who: 'pc-0', pass: 4 }, 1).pass).toBe(1);
});
