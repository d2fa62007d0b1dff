import { ABILITIES } from '@vigil/rules/model/abilities';
import { incapacityOf } from '@vigil/rules/model/creature';
import { modifierOn, scoreOf } from '@vigil/rules/rules/character/scores';
import { describe, expect, test } from 'vitest';
import { PARTY, Table } from './table';

const SCORES = { str: 15, dex: 13, con: 12, int: 11, wis: 9, cha: 14 };
const HOB = { name: 'Hob', maxHp: 100, level: 5, ...SCORES };
const ALA = { name: 'Ala', className: 'Paladin', maxHp: 40, level: 6, con: 12, str: 14, cha: 17 };
const [TURN, HOUR, DAY] = [10, 60, 1440];

const tableOf = (hob = {}, more = {}) => new Table({ party: [{ ...HOB, ...hob }, ALA], ...more });
const pass = (table, minutes) => table.run({ type: 'passTime', minutes, watchful: false });
const hob = (table) => table.who('Hob');
const names = (table, name = 'Hob') => table.who(name).conditions.map(({ name }) => name);
const sides = ({ outcome }) => outcome.rolls.map(({ sides }) => sides);
const canAct = (table) => incapacityOf(hob(table)) === null;

/** What is seen a minute before so many have passed, and once they have. */
const around = (table, minutes, seen) => [
  seen(minutes > 1 ? pass(table, minutes - 1) : table),
  seen(pass(table, 1)),
];

describe('poison', () => {
  const harm = (table) => (hob(table).death ? 'death' : 100 - hob(table).hp);

  // Every die shows its highest face. A warrior of level 5 saves on 11.
  describe.each([
    ['a', [3], 3 * TURN, 15, 0, []],
    ['b', [6, 6], 12, 20, 3, [3]],
    ['c', [4], 5, 25, 8, [4, 4]],
    ['d', [2], 2, 30, 12, [6, 6]],
    ['g', [6, 6], 12 * HOUR, 20, 10, []],
    ['h', [4], 4 * HOUR, 20, 10, []],
    ['i', [6, 6], 12, 30, 15, []],
    ['j', [4], 4, 'death', 20, []],
    ['k', [4, 4], 8, 5, 0, []],
    ['l', [4, 4], 8, 10, 0, []],
    ['m', [4], 4, 20, 5, []],
    ['n', [], 1, 'death', 25, []],
  ])('of class %s', (letter, onset, minutes, failed, saved, dice) => {
    test('lands in full as its onset ends, on one who fails', () => {
      const table = tableOf().type(`hob venom ${letter}`, 10, ...onset);
      expect(sides(table)).toEqual([20, ...onset]);
      expect([...around(table, minutes, harm), names(table)]).toEqual([0, failed, []]);
    });

    test('does less to one who saves, and its own dice are rolled as it lands', () => {
      const table = tableOf().type(`hob venom ${letter}`, 11, ...(saved ? onset : []));
      expect(sides(table)).toEqual([20, ...(saved ? onset : [])]);
      if (minutes > 1) pass(table, minutes - 1);
      expect([harm(table), harm(table.type('time 1', ...dice)), sides(table)]).toEqual([0, saved, dice]);
    });
  });

  test.each([
    ['e', 10, 'death'],
    ['e', 11, 20],
    ['f', 10, 'death'],
    ['f', 11, 0],
  ])('of class %s has no onset, and on a save of %i does %s', (letter, face, result) =>
    expect(harm(tableOf().type(`hob venom ${letter}`, face))).toBe(result),
  );

  test.each(['o', 'p'])('of class %s does nothing to one who saves', (letter) => {
    const table = tableOf().type(`hob venom ${letter}`, 11);
    expect([names(table), sides(table)]).toEqual([[], [20]]);
  });

  test('of class O paralyses after 2d12 rounds for 2d6 hours', () => {
    const table = tableOf().type('hob venom o', 10, 12, 12);
    expect(sides(table)).toEqual([20, 12, 12]);
    expect([canAct(pass(table, 23)), canAct(table.type('time 1', 2, 3))]).toEqual([true, false]);
    expect(sides(table)).toEqual([6, 6]);
    expect(around(table, 5 * HOUR, canAct)).toEqual([false, true]);
  });

  test('its damage is poison, and a death keeps its cause', () => {
    const { events } = tableOf().type('hob venom e saved');
    expect(events.find(({ type }) => type === 'damaged').kind).toBe('poison');
    expect(hob(tableOf().type('hob venom f failed')).death.cause).toMatch(/poison/i);
  });

  describe('of class P', () => {
    const scores = (table) => ABILITIES.map((ability) => scoreOf(hob(table), ability));
    const debilitated = (table) => table.type('hob venom p failed', 1).type('time 1 hour', 2);

    test('halves all six scores after 1d3 hours for 1d3 days', () => {
      const table = tableOf().type('hob venom p failed', 3);
      expect([sides(table), scores(pass(table, 3 * HOUR - 1))]).toEqual([[3], Object.values(SCORES)]);
      expect(sides(table.type('time 1', 2))).toEqual([3]);
      expect(around(table, 2 * DAY, scores)).toEqual([[7, 6, 6, 5, 4, 7], Object.values(SCORES)]);
    });

    test('halves once however many doses, and after other penalties', () => {
      const table = debilitated(debilitated(tableOf()));
      expect(scoreOf(hob(table.type('hob shadow touch').type('hob shadow touch')), 'str')).toBe(6);
    });

    test('lets nothing heal him, and restarts his week in bed', () => {
      const table = debilitated(tableOf({ hp: 50, bedStreak: 4 })).type('hob ring of regeneration');
      for (const cure of ['clw', 'potion', 'heal'])
        expect(() => table.type(`hob ${cure}`)).toThrow(/Poison P/i);
      expect(hob(table.type('hob bed').endDays(1))).toMatchObject({ hp: 50, bedStreak: 0 });
    });

    test('lets aid bring him up to 0 and no further', () => {
      expect(hob(debilitated(tableOf()).type('hob hp -3').type('hob +9')).hp).toBe(0);
    });
  });

  test('slow poison adds an hour a level to every onset that is running', () => {
    const table = tableOf()
      .type('hob venom a failed', 1)
      .type('hob venom k failed', 4, 4)
      .type('hob slow poison 3');
    expect([...around(table, 3 * HOUR + 8, harm), ...around(table, 2, harm)]).toEqual([0, 5, 5, 20]);
  });

  test('neutralize poison ends every poison, and gives back no hp', () => {
    const table = tableOf()
      .type('hob centipede bite failed')
      .type('hob venom e saved')
      .type('hob venom g failed');
    expect([names(table.type('hob neutralize poison')), harm(table)]).toEqual([[], 20]);
  });

  test('cures and heal do nothing to it', () => {
    const table = tableOf({ hp: 50 }).type('hob venom a failed', 1).type('hob clw').type('hob heal');
    expect(harm(pass(table, TURN))).toBe(15);
  });
});

describe('mummy rot', () => {
  test('takes 2 Cha for good as each month ends, and kills after 1d6 of them', () => {
    const table = tableOf().type('hob rot', 2);
    expect(sides(table)).toEqual([6]);
    expect(around(table, 30 * DAY, (now) => hob(now).cha)).toEqual([14, 12]);
    expect(around(table, 30 * DAY, (now) => hob(now).death?.cause)).toEqual([undefined, 'Mummy rot']);
    expect([hob(table).cha, names(table.type('hob raise 9', 1))]).toEqual([10, ['Helpless']]);
  });

  test.each(['clw', 'potion', 'hands 5'])('refuses “%s”', (cure) =>
    expect(() => tableOf({ hp: 50 }).type('hob rot').type(`hob ${cure}`)).toThrow(/rot/i),
  );

  test.each(['heal', 'cure disease', 'cure disease by ala'])(
    'is ended by “%s”, and the Cha stays lost',
    (remedy) => {
      const table = tableOf().type('hob rot', 6).endDays(31).type(`hob ${remedy}`);
      expect([names(table), hob(table).cha]).toEqual([[], 12]);
    },
  );

  test('makes 1 hp of every ten points of rest, and the odd points go with it', () => {
    const table = tableOf({ hp: 50 }).type('hob rot', 6).type('hob bed');
    expect([3, 1, 2].map((days) => hob(table.endDays(days)).hp)).toEqual([50, 51, 51]);
    expect(hob(table.type('hob cure disease').type('hob rot', 6).endDays(1)).hp).toBe(51);
  });

  test('is no worse for a second touch', () => {
    const table = tableOf().type('hob rot', 6);
    const { conditions } = hob(table);
    expect(hob(table.type('hob rot')).conditions).toEqual(conditions);
  });

  test('waits in the dead with its clock stopped, while a poison ends', () => {
    const table = tableOf().type('hob rot', 1).endDays(10).type('hob venom g failed').type('hob slay');
    expect(names(table)).toEqual(['Mummy rot']);
    for (const line of ['cure disease', 'bless']) expect(() => table.type(`hob ${line}`)).toThrow('is dead');
    table.endDays(5).type('hob raise 9', 1);
    expect(around(table, 20 * DAY, (now) => !!hob(now).death)).toEqual([false, true]);
  });
});

describe('the wasting', () => {
  const str = (table) => scoreOf(hob(table), 'str');

  test('comes of 5 rat bites in 100, if he then fails against poison', () => {
    const caught = (...faces) => names(tableOf().type('hob rat bite', ...faces));
    expect([caught(6), caught(5, 11), caught(5, 10)]).toEqual([[], [], ['Wasting']]);
  });

  test('takes 1 Str an hour from its onset, down to 2, and gives it back after 1d3 weeks', () => {
    const table = tableOf().type('hob wasting', 2);
    expect([sides(table), sides(table.type('time 2 turns', 1))]).toEqual([[6], [3]]);
    expect(around(table, HOUR, str)).toEqual([15, 14]);
    expect(around(table, 7 * DAY - HOUR, str)).toEqual([2, 15]);
  });
});

describe('a paladin', () => {
  test('catches no disease but a mummy’s', () => {
    expect(names(tableOf().type('ala wasting').type('ala rot'), 'Ala')).toEqual(['Mummy rot']);
  });

  test.each([
    [5, 1],
    [6, 2],
    [11, 3],
  ])('of level %i cures %i a week', (level, cures) => {
    const table = new Table({ party: [HOB, { ...ALA, level }] });
    for (let i = 0; i < cures; i++) table.type('hob rot').type('hob cure disease by ala');
    expect(() => table.type('hob rot').endDays(6).type('hob cure disease by ala')).toThrow('a week');
    expect(names(table.endDays(1).type('hob cure disease by ala'))).toEqual([]);
  });
});

describe('paralysis', () => {
  test.each([
    ['ghoul touch', 11, [6], 8],
    ['ghast touch', 11, [6], 10],
    ['crawler touch', 11, [6, 6], 12 * TURN],
    ['centipede bite', 7, [6, 6], 12 * HOUR],
  ])('a %s is avoided on %i, and otherwise runs its length', (line, needs, dice, minutes) => {
    expect(names(tableOf().type(`hob ${line}`, needs))).toEqual([]);
    const table = tableOf().type(`hob ${line}`, needs - 1, ...dice);
    expect([sides(table), around(table, minutes, canAct)]).toEqual([
      [20, ...dice],
      [false, true],
    ]);
  });

  test('an elf is proof against a ghoul, but not a ghast, and a half-elf against neither', () => {
    const free = (race, line) => canAct(tableOf({ race }).type(`hob ${line} touch failed`));
    expect([free('Elf', 'ghoul'), free('Elf', 'ghast'), free('Half-elf', 'ghoul')]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('he gets no turn and binds nobody', () => {
    const table = new Table({ rules: 'deaths-door' }).startFight().type('odo ghast touch failed').space(1, 2);
    expect(table.restOfRound()).toEqual(['Kinthalas', 'Brannoc']);
    expect(() => table.type('kin 14').type('kin bind by odo')).toThrow('paralysed');
  });

  test('he still heals by rest', () => {
    expect(hob(tableOf({ hp: 50 }).type('hob held 3 days').endDays(2)).hp).toBe(52);
  });
});

test('a shadow’s touches add up, each for 2d4 turns, and kill when they have taken all his Str', () => {
  const table = tableOf({ str: 3 }).type('hob shadow touch', 1, 1).type('hob shadow touch', 4, 4);
  expect([sides(table), around(table, 2 * TURN, (now) => scoreOf(hob(now), 'str'))]).toEqual([
    [4, 4],
    [1, 2],
  ]);
  expect(hob(table.type('hob shadow touch')).death).toBeNull();
  expect(hob(table.type('hob shadow touch')).death.cause).toBe('Shadow’s touch');
});

describe('spells', () => {
  test.each([
    ['hold person level 7', 14],
    ['sleep level 7', 35],
    ['web level 7', 14 * TURN],
    ['bless', 6],
    ['prayer level 7', 7],
    ['aid level 7', 8],
    ['haste level 7', 10],
    ['slow level 7', 10],
    ['protection level 7', 21],
    ['wizard protection level 7', 14],
    ['light level 7', HOUR + 7 * TURN],
    ['wizard light level 7', 7 * TURN],
    ['effect light 3 turns', 3 * TURN],
  ])('“%s” lasts %i minutes', (line, minutes) =>
    expect(around(tableOf().type(`hob ${line}`), minutes, (now) => names(now).length)).toEqual([1, 0]),
  );

  test.each(['hold person', 'sleep', 'web'])('under %s he cannot act', (line) =>
    expect(canAct(tableOf().type(`hob ${line}`))).toBe(false),
  );

  test.each([
    ['bless', { toHit: 1, morale: 1, saves: 0 }],
    ['prayer', { toHit: 1, damage: 1, saves: 1 }],
    ['aid', { toHit: 1, saves: 1, damage: 0 }],
    ['slow', { toHit: -4, ac: 4 }],
  ])('%s gives %o', (line, modifiers) => {
    const table = tableOf().type(`hob ${line}`);
    for (const [what, points] of Object.entries(modifiers)) expect(modifierOn(hob(table), what)).toBe(points);
  });

  test('prayer takes as much from the foes', () => {
    expect(modifierOn(tableOf().type('1x ogre').type('party prayer').who('Ogre'), 'toHit')).toBe(-1);
  });

  test('aid gives 1d8 temporary hp while it lasts', () => {
    const table = tableOf().type('hob aid level 3', 5);
    expect([sides(table), around(table, 4, (now) => hob(now).tempHp)]).toEqual([[8], [5, 0]]);
  });

  test('aid’s end leaves temporary hp that it did not give', () => {
    expect(hob(pass(tableOf().type('hob temp 20').type('hob aid level 3', 5), 4)).tempHp).toBe(20);
  });

  test('a length may be dice', () => {
    expect(around(tableOf().type('hob held 1d6+2', 3), 5, canAct)).toEqual([false, true]);
  });
});

describe('regeneration', () => {
  const hp = (table) => hob(table).hp;

  test.each([20, 21, 22, 23, 24, 25].map((con, i) => [con, 6 - i]))(
    'Con %i gives 1 hp every %i turns since dawn',
    (con, turns) =>
      expect(around(pass(tableOf({ con }), 7).type('hob 9'), turns * TURN - 7, hp)).toEqual([91, 92]),
  );

  test('Con 21 begins its count again at dawn', () => {
    const table = tableOf({ con: 21 }).type('hob unfed').type('until 5:30').type('hob 9');
    expect(around(table, 30 + 50, hp)).toEqual([91, 92]);
  });

  test('Con gives none at 19, or with the option off', () => {
    expect(hp(pass(tableOf({ con: 19, hp: 9 }), 9 * HOUR))).toBe(9);
    expect(hp(pass(tableOf({ con: 25, hp: 9 }, { options: { conRegeneration: false } }), 9 * HOUR))).toBe(9);
  });

  test('a ring gives 1 hp a turn, a second adds nothing, and it outlasts the night', () => {
    const table = tableOf().type('hob ring of regeneration').type('hob ring of regeneration').endDays(1);
    expect(hp(pass(table.type('hob 20'), HOUR))).toBe(86);
  });

  test.each(['fire', 'acid'])('it leaves what %s took, which other healing mends first', (kind) => {
    const table = tableOf()
      .type('hob ring of regeneration')
      .type(`hob 10 ${kind}`)
      .type('hob 10')
      .type('hob +4');
    expect(hp(pass(table, 9 * HOUR))).toBe(94);
  });

  test('raising clears the burns', () => {
    expect(hob(tableOf().type('hob 30 fire').type('hob slay').type('hob raise 9', 1)).burns).toBe(0);
  });

  describe('a troll', () => {
    const troll = () => new Table().type('1x troll 40');
    const rounds = (table, count) => Array.from({ length: count }, () => table.endRound().who('Troll').hp);

    test('regains 3 hp a round, from three rounds after it is first hurt', () => {
      expect(rounds(troll().endRound().endRound().type('troll 20'), 5)).toEqual([20, 20, 20, 23, 26]);
    });

    test('keeps its burns', () => {
      expect(rounds(troll().type('troll 10 fire').type('troll 5'), 9).at(-1)).toBe(30);
    });

    test('is down and not dead at 0 or less, and gets up', () => {
      const table = troll().type('troll 44');
      expect([rounds(table, 5).at(-1), incapacityOf(table.who('Troll'))]).toEqual([2, null]);
    });

    test.each(['fire', 'acid'])('dies when %s hits it there', (kind) => {
      const table = troll().type('troll 44').type('troll 20');
      expect(table.who('Troll').death).toBeNull();
      expect(table.type(`troll 1 ${kind}`).who('Troll').death.cause).toBe(kind);
    });
  });
});

describe('drained levels', () => {
  test.each([
    ['warrior', 9, 17, [10], 13],
    ['priest', 9, 17, [8], 10],
    ['rogue', 10, 12, [6], 6],
    ['wizard', 10, 15, [4], 5],
    ['warrior', 10, 17, [], 3],
    ['priest', 10, 17, [], 2],
    ['rogue', 11, 17, [], 2],
    ['wizard', 11, 17, [], 1],
  ])('a %s of level %i with Con %i rolls %j and loses %i', (group, level, con, dice, lost) => {
    const table = tableOf({ group, level, con }).type('hob drain', ...dice);
    expect([sides(table), hob(table)]).toMatchObject([
      dice,
      { level: level - 1, maxHp: 100 - lost, hp: 100 - lost },
    ]);
  });

  test('each takes 1 at least, leaves 1 at least, and lowers hp only to stay within the maximum', () => {
    expect(hob(tableOf({ con: 3, hp: 50 }).type('hob drain 2', 1, 1))).toMatchObject({
      maxHp: 98,
      hp: 50,
      level: 3,
    });
    expect(hob(tableOf({ maxHp: 4 }).type('hob drain', 10))).toMatchObject({ maxHp: 1, hp: 1, death: null });
  });

  test('one of level 0 dies of it', () => {
    const table = tableOf({ level: 1 }).type('hob drain');
    expect(hob(table)).toMatchObject({ level: 0, death: null });
    expect(hob(table.type('hob drain')).death.cause).toBe('energy drain');
  });

  test('restoration gives back the last, with what it took, for as many days as the caster has levels', () => {
    const table = tableOf().type('hob drain', 3).endDays(1).type('hob drain', 7).endDays(14);
    expect(hob(table.type('hob restoration 14'))).toMatchObject({ level: 4, maxHp: 97 });
    expect(() => table.type('hob restoration 14')).toThrow('15 days ago');
    expect(hob(table.type('hob restoration 15'))).toMatchObject({ level: 5, maxHp: 100 });
    expect(() => table.type('hob restoration 15')).toThrow('has lost no level');
  });

  test('a multi-class loses his highest first, by that class’s die, and regains them in turn', () => {
    const table = tableOf({ className: 'Fighter/Thief', levels: [5, 7], level: 7 }).type('hob drain 2', 2, 5);
    expect([sides(table), hob(table)]).toMatchObject([[6, 6], { levels: [5, 5], level: 5, maxHp: 93 }]);
    table.type('hob drain').type('hob restoration').type('hob restoration');
    expect(hob(table)).toMatchObject({ levels: [5, 6], level: 6, maxHp: 98 });
  });
});

describe('massive damage', () => {
  test('a hit of 50 calls for a save against death, and one of 49 for none', () => {
    expect(sides(tableOf().type('hob 49'))).toEqual([]);
    expect(hob(tableOf().type('hob 50', 11))).toMatchObject({ hp: 50, death: null });
    expect(hob(tableOf().type('hob 50', 10)).death.cause).toBe('massive damage');
  });

  test('the save comes before the rule set’s rolls, and not for one whom the hit has killed', () => {
    expect(sides(tableOf().type('hob 103', 20))).toEqual([20, 100]);
    expect(sides(tableOf().type('hob 200'))).toEqual([]);
  });

  test('it applies to monsters, and to nobody when the option is off', () => {
    expect(tableOf().type('1x ogre 90').type('ogre 50', 1).who('Ogre').death.cause).toBe('massive damage');
    expect(sides(tableOf({}, { options: { massiveDamage: false } }).type('hob 50'))).toEqual([]);
  });
});

test('raise dead works on an elf only if the GM rules so, and resurrection always', () => {
  const slain = (race = 'Elf') => tableOf({ race }).type('hob slay');
  expect(() => slain().type('hob raise 9')).toThrow('does not work on an elf');
  const raised = [
    slain().type('hob raise 9 anyway', 1),
    slain().type('hob resurrect 14', 1),
    slain('Half-elf').type('hob raise 9', 1),
  ];
  expect(raised.map((table) => hob(table).death)).toEqual([null, null, null]);
});

describe('lines keep their meaning', () => {
  test('“poison 6 -2” takes 2 hp a round for 6 rounds, with no save', () => {
    const table = tableOf().type('hob poison 6 -2');
    expect([sides(table), hob(pass(table, HOUR)).hp]).toEqual([[], 88]);
  });

  test('“haste 5” is five rounds, and not the caster’s level', () => {
    expect(around(tableOf().type('hob haste 5'), 5, names)).toEqual([['Haste'], []]);
  });

  test.each([
    ['aid 5', 'Aidan'],
    ['rot 5', 'Rothgar'],
    ['web 5', 'Webster'],
    ['light 5', 'Lightfoot'],
    ['torch 5', 'Torchbearer'],
    ['time 5', 'Timeon'],
    ['drain 5', 'Drainor'],
  ])('“%s” is a blow on %s, whoever is selected', (line, name) => {
    const table = new Table({ party: [...PARTY, { name, maxHp: 20, con: 10 }] });
    for (const selected of [[], ['Odo']])
      expect(table.read(line, selected).command).toMatchObject({ type: 'damage', who: ['pc-3'] });
  });
});
