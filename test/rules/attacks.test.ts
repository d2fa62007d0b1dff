import { previewOf } from '@vigil/rules/command-line/preview';
import { retyped } from '@vigil/rules/command-line/retyped';
import { apply } from '@vigil/rules/commands/apply';
import { branches } from '@vigil/rules/dice/branching';
import { formatExpression } from '@vigil/rules/dice/expression';
import { chanceToFall } from '@vigil/rules/forecast/attack-odds';
import { bareMonster } from '@vigil/rules/model/creature';
import { routinesIn } from '@vigil/rules/model/printed-damage';
import { onslaughtsOf } from '@vigil/rules/rules/combat/attacks';
import { routineOf } from '@vigil/rules/rules/combat/routine';
import { classicsLacking, startingBestiary } from '@vigil/rules/rules/combat/starting-bestiary';
import { damageWords } from '@vigil/rules/text/attack-words';
import { saveExplained, thac0Explained } from '@vigil/rules/text/figure-words';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Table } from './table';

const PARTY = [
  {
    name: 'Brannoc',
    className: 'Fighter',
    level: 7,
    maxHp: 62,
    con: 16,
    str: 18,
    strPercentile: 76,
    dex: 16,
    ac: 2,
  },
  { name: 'Kin', className: 'Mage', group: 'wizard', level: 5, maxHp: 12, con: 11, ac: 9, race: 'Elf' },
  { name: 'Odo', className: 'Cleric', group: 'priest', level: 6, maxHp: 36, con: 15, ac: 4 },
];
const table = (party = PARTY) => new Table({ rules: 'minus-ten', party });
const preview = ({ state }, line) => previewOf(line, { state, selection: [], newId: 'troop-x' }).text;
const against = (monster, count = 1, party = PARTY) =>
  table(party).run({
    type: 'addMonsters',
    troops: [
      {
        id: 'troop-own',
        count,
        hp: Array(count).fill(20),
        side: 'foes',
        monster: { ...bareMonster('Thing', '2'), ac: 5, ...monster },
      },
    ],
  });
function routine(monster) {
  const { state } = against(monster);
  return routineOf(state.creatures['troop-own-1'], state).map(damageWords).join(' / ');
}

describe('damage is read as the books print it', () => {
  test.each([
    ['1', '1-8', '1d8'],
    ['3', '1-3/1-3/2-8', '1d3 / 1d3 / 2d4'],
    ['3', '5-8/5-8/5-12', '1d4+4 / 1d4+4 / 1d8+4'],
    ['1', '3–6', '1d4+2'],
    ['1', '3-12', '3d4'],
    ['1', '7-17', '2d6+5'],
    ['1', '2-7', '1d6+1'],
    ['1', '2-12+7', '2d6+7'],
    ['1', '1d6-1', '1d6−1'],
    ['2', '1-6', '1d6 / 1d6'],
    ['2 claws, 1 bite', '1d4', '1d4 / 1d4 / 1d4'],
    ['1 or 2', '1-8 (weapon)', '1d8'],
    ['3', '1-2 (x2)/1-6', '1d2 / 1d2 / 1d6'],
    ['3', '2x1d4, 1d8', '1d4 / 1d4 / 1d8'],
    ['1', '1-10 or by weapon +6', '1d10'],
    ['1', 'By weapon (1-8)', '1d8'],
    ['1', '2d6 fire', '2d6 fire'],
    ['1', '1', '1'],
    ['1', '1-8/1-12 (long sword)', '1d8'],
    ['2', 'Paralysis', 'Paralysis / Paralysis'],
    ['1', 'age 10-40 years', 'age 10-40 years'],
    ['1.5', '1-8', '1d8'],
    ['1', '1-4 + 1-6', '1d4+1d6'],
    ['1', '1-6-1', '1d6−1'],
    ['2 claws/1 bite', '1-4/1-8', '1d4 / 1d4 / 1d8'],
    ['2', '2-16/1-6 + poison F', '2d8 / 1d6 and Poison F'],
    ['1', '1d4 plus energy drain', '1d4 and energy drain'],
    ['2', '1-4/special', '1d4 / special'],
  ])('%s attacks for %s', (attacks, damage, read) => expect(routine({ attacks, damage })).toBe(read));

  test.each(['By weapon', 'Special', 'See below', '', '1-6 per 2 HD', '0d6', '500d6'])(
    '“%s” is asked for',
    (damage) => {
      expect(() => against({ damage }).type('thing attack bran')).toThrow('What damage does Thing do?');
    },
  );

  test('no text throws, and no routine is endless', () => {
    const piece = fc.constantFrom(...'1 2 8 99 d - + / x ( ) , ; or by weapon poison'.split(' '), ' ');
    fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 30 }),
        fc.array(piece, { maxLength: 6 }),
        (damage, attacks) => {
          const routines = routinesIn({ damage: damage.join(''), attacks: attacks.join('') });
          expect(routines.every(({ length }) => length >= 1 && length <= 12)).toBe(true);
          for (const { dice } of routines.flat())
            if (dice) expect(formatExpression(dice)).not.toContain('NaN');
        },
      ),
      { seed: 18, numRuns: 2000 },
    );
  });
});

describe('what a hit carries', () => {
  test.each([
    ['Ghoul', '1-3/1-6', 'Paralyzation', '1d3 and Ghoul’s touch / 1d6 and Ghoul’s touch'],
    ['Cube', '2-8', 'Paralyses. Surprises.', '2d4 and Paralysis'],
    ['Scorpion', '1-10/1-4', 'Poison (type F)', '1d10 / 1d4 and Poison F'],
    ['Snake', '1', 'Poison', '1 and poison'],
    ['Mummy', '1-12', 'Fear, disease', '1d12 and Mummy rot'],
    ['Spectre', '1-8', 'Energy drain', '1d8 and energy drain of 2 levels'],
    ['Golem', '1-8', 'Immune to sleep, poison and paralysis; gaze paralyses; poison breath', '1d8'],
    ['Dwarf', '1-8', '+4 to saves vs. poison; poison immunity. Poison has no effect', '1d8'],
    ['Lich', '1-8', 'Fear; defences: sleep; paralysis; energy drain', '1d8'],
    ['Horror', '1-8', 'Paralysis and sleep have no effect', '1d8'],
    ['Adder', '1', 'Can poison a victim', '1 and can poison a victim'],
    ['Stirge', '1-3', 'Blood drain', '1d3'],
  ])('%s', (name, damage, special, read) => expect(routine({ name, damage, special })).toBe(read));

  test('every classic monster’s attacks are read, and all that they carry but a medusa’s poison', () => {
    const unknown = Object.values(startingBestiary()).flatMap((monster) => {
      const { state } = against(monster);
      const attacks = routineOf(state.creatures['troop-own-1'], state);
      return attacks.some(
        ({ dice, riders }) => !dice || riders.some(({ terms, levels }) => !terms && !levels),
      )
        ? monster.name
        : [];
    });
    expect(unknown).toEqual(['Medusa']);
  });

  test('a ghoul paralyses on a failed save, but not an elf', () => {
    const fight = table().type('1x ghoul').type('ghoul attack odo', 20, 1, 1, 2, 3, 4);
    expect(fight.who('Odo')).toMatchObject({
      hp: 34,
      conditions: [{ name: 'Ghoul’s touch', endsAt: fight.state.minute + 6 }],
    });
    expect(fight.type('ghoul attack kin', 20, 1, 1, 2).said.at(-1)).toBe('Kin is immune to Ghoul’s touch');
  });

  test('a wight drains a level, and a THAC0 and saves of his own follow it', () => {
    const fight = table([{ ...PARTY[0], thac0: 12, saves: '9/11/10/11/12' }]).type('1x wight');
    fight.type('wight attack bran', 20, 3, 5);
    expect(fight.who('Brannoc')).toMatchObject({ level: 6, maxHp: 55, hp: 55 });
    expect(thac0Explained(fight.who('Brannoc'))).toEqual({
      value: '13',
      why: ['13 as given, less drained levels'],
    });
    expect(saveExplained(fight.who('Brannoc'), 'breath').value).toBe('12');
  });

  test('a spider’s poison has its save’s modifier, and a miss brings nothing', () => {
    const fight = table().type('1x large spider');
    expect(fight.type('large attack odo', 14).who('Odo').conditions).toEqual([]);
    expect(fight.type('large attack odo', 15, 7).said).toContain('d20: 7 + 2 Poison A ≥ 9');
  });

  test('a drain on a monster is left to the GM', () => {
    const fight = table().type('1x wight').type('1x ogre 20').type('wight attack ogre', 20, 1);
    expect(fight.said.at(-1)).toBe('The hit on Ogre carries “energy drain”, for you to rule on');
  });
});

describe('an attack', () => {
  test.each([
    [2, 16, false],
    [2, 17, true],
    [-10, 19, false],
    [-10, 20, true],
    [20, 1, false],
    [20, 2, true],
  ])('at THAC0 19 on AC %i, a %i hits: %s', (ac, face, hits) => {
    const fight = against({ damage: '3' }).type(`thing attack bran ac ${ac}`, face);
    expect(fight.who('Brannoc').hp).toBe(hits ? 59 : 62);
  });

  test('a band’s is one action, against the AC in force', () => {
    const fight = table().type('3x gnoll').type('bran slow');
    expect(preview(fight, 'gnolls attack bran')).toBe(
      'Gnoll 1–3, 3 attacks on Brannoc: 13 to hit AC 6, for 2d4; 0% to go down',
    );
    fight.type('gnolls attack bran', 13, 12, 20, 1, 2, 4, 4);
    expect(fight.said).toEqual([
      'Gnoll 1–3 attack Brannoc (AC 6): 2 of 3 hit',
      'Gnoll 1, d20: 13 ≥ 13, for 2d4 (1, 2) = 3',
      'Gnoll 2, d20: 12 < 13',
      'Gnoll 3, d20: 20 ≥ 13, for 2d4 (4, 4) = 8',
      'Brannoc takes 3: 62 → 59',
      'Brannoc takes 8: 59 → 51',
    ]);
  });

  test('a band spreads by members, and one monster by its attacks', () => {
    const shares = (fight, line) =>
      onslaughtsOf(fight.state, fight.read(line).command).map(
        ({ target, blows }) => `${target.name} ${blows.length}`,
      );
    expect(shares(table().type('5x gnoll'), 'gnolls attack bran, odo')).toEqual(['Brannoc 3', 'Odo 2']);
    expect(shares(table().type('1x troll'), 'troll attack bran odo')).toEqual(['Brannoc 2', 'Odo 1']);
  });

  test('a character’s has his weapon, Strength, magic and conditions, and larger dice for the large', () => {
    const fight = table()
      .type('1x ogre 30')
      .type('1x orc 9')
      .type('bran use long sword +1')
      .type('bran bless');
    expect(preview(fight, 'bran attack orc')).toContain('4 to hit AC 6, for 1d8+5');
    expect(fight.type('bran attack ogre', 5, 12).said.slice(1)).toEqual([
      'd20: 5 + 2 Str + 1 magic + 1 Bless ≥ 9, for 1d12+5 (12) = 17',
      'Ogre takes 17: 30 → 13',
    ]);
    expect(preview(fight.type('bran use long bow'), 'bran attack orc')).toContain('6 to hit AC 6, for 1d6;');
  });

  test('“by weapon” takes the declared one, or what the GM said for the rest of the fight', () => {
    const fight = against({ damage: 'By weapon +2' });
    fight.type('thing attack bran for 1d4', 20, 3).type('thing attack bran', 20, 4);
    expect(fight.who('Brannoc').hp).toBe(55);
    expect(preview(fight.type('thing use halberd'), 'thing attack bran')).toContain('for 1d10+2');
  });

  test('damage that the GM gives keeps the attacks and what they carry', () => {
    const fight = table().type('1x ghoul');
    expect(preview(fight, 'ghoul attack bran for 2')).toMatch(/3 attacks.*for 2;.*Ghoul’s touch/);
    expect(preview(fight, 'ghoul attack bran for 2 x1')).toContain('1 attack on');
  });

  test('a weapon that Vigil lacks is asked about once', () => {
    const fight = table().type('1x orc 50').type('bran use katana 4').type('bran attack orc for 1d10', 1);
    expect(preview(fight.run({ type: 'endFight' }).type('1x ogre'), 'bran attack ogre')).toContain('1d10+4');
    expect(preview(fight.type('ogre club'), 'ogre attack bran')).toContain('1d6+6');
  });

  test.each([
    ['wolves attack bran and kin', { type: 'attack', targets: ['pc-0', 'pc-1'] }],
    ['wolf1 2-8', { amount: { dice: [{ count: 2, sides: 4 }], bonus: 0 } }],
    ['wolves 6d6 fire save spell', { save: { against: 'spell' }, halved: [] }],
    [
      'wolves 6d6 vs breath at -2 for half',
      { save: { against: 'breath', modifier: -2, negates: false }, halved: [] },
    ],
    ['kin cast fireball at wolves', { action: { name: 'fireball' } }],
    ['2x harpies', { troops: [{ monster: { name: 'Harpy' } }] }],
    ['1x horse 12', { troops: [{ monster: { name: 'Horse' } }] }],
    ['2x "man" 5', { troops: [{ monster: { name: 'Man' } }] }],
    ['1x ogre 30', { troops: [{ monster: { hitDice: '4+1' }, hp: [30] }] }],
  ])('can be typed as “%s”', (line, command) =>
    expect(table().type('2x wolves').read(line).command).toMatchObject(command),
  );

  test('is not joined by the party’s own dog', () => {
    expect(preview(table().type('1x war dog joins').type('2x war dog'), 'dogs attack bran')).toContain(
      'War dog 2–3, 2 attacks',
    );
  });

  test('stops at one who falls, and goes on when he is attacked again', () => {
    const fight = against({ damage: '7' }, 3).type('things attack kin', 20, 20, 20);
    expect([fight.who('Kin').hp, fight.said.at(-2)]).toEqual([
      -2,
      'Kin is down, so one more hit is not dealt',
    ]);
    expect(fight.type('things attack kin', 20, 20, 20).who('Kin').death).not.toBeNull();
  });

  test('spoils a spell only if it hits', () => {
    const fight = against({ damage: '1' }).type('kin cast fireball').type('thing init 1').space(9, 9, 9);
    expect(fight.type('attack kin', 1).said.join()).not.toContain('loses');
    expect(fight.type('attack kin', 20).said.at(-1)).toBe('Kin is hit while casting, and loses fireball');
  });

  test('is not made by the held or the surprised, but is by one who fell on his own count', () => {
    const fight = against({ damage: '1' }, 2);
    expect(preview(fight.type('thing1 held'), 'things attack bran')).toContain('Thing 2, 1 attack');
    expect(preview(fight.type('things surprised'), 'thing2 attack bran')).toBe(
      'Thing 2 is surprised, and cannot attack.',
    );
    const tied = against({ damage: '1' }, 2).type('things init 1').space(9, 9, 9).type('thing1 30');
    expect(preview(tied, 'things attack bran')).toContain('2 attacks');
    expect(preview(tied.type('thing2 30'), 'things attack bran')).toContain('2 attacks');
  });

  test('can be typed again for a correction', () => {
    const fight = table().type('60x gnoll').type('gn7 slay');
    for (const line of [
      'gnolls attack bran, odo -2 ac 3 for 1d6',
      'party save breath +1',
      'gn* 6d6 fire vs spell -2 none',
      'roll 2d6 x10 gold',
      'gnolls morale 9 -1',
      'gn1 flee',
    ]) {
      const { command } = fight.read(line);
      expect(fight.read(retyped(command, fight.state)).command).toEqual(command);
    }
  });

  test('the chance that he goes down is that of the attack itself', () => {
    const damage = fc.constantFrom('1d2', '2', '1d3/1', '1d2-1', '0');
    fc.assert(
      fc.property(
        damage,
        fc.integer({ min: 1, max: 2 }),
        fc.integer({ min: 1, max: 6 }),
        fc.integer({ min: -3, max: 20 }),
        fc.nat(1),
        (damage, count, hp, ac, tempHp) => {
          const fight = against({ damage }, count, [{ name: 'Hob', maxHp: hp, con: 12, ac, tempHp }]);
          const { command } = fight.read('thing* attack hob');
          const ways = branches(
            (dice) =>
              apply(fight.state, command, {
                answer: (ask) => ({ face: dice(ask), real: true }),
                drawn: () => 0,
              }),
            1000,
          );
          const falls = ways.reduce(
            (sum, { chance, result }) => sum + (result.state.creatures['pc-0'].hp <= 0 ? chance : 0),
            0,
          );
          expect(chanceToFall(onslaughtsOf(fight.state, command)[0])).toBeCloseTo(falls, 10);
        },
      ),
      { seed: 18, numRuns: 60 },
    );
  });
});

describe('saves and other dice', () => {
  test('the party saves together, and the preview gives each face', () => {
    const party = table();
    expect(preview(party, 'party save breath')).toBe(
      'Saves against breath: Brannoc on 12; Kin and Odo on 15',
    );
    expect(party.type('party save breath', 12, 14, 15).said.slice(-2)).toEqual([
      'Against breath, 2 of 3 save',
      'Failed: Kin',
    ]);
  });

  test('a fireball is rolled once, and each saves for half', () => {
    const fight = table().type('2x ogre 30').type('og* 2d6 fire vs spell', 6, 5, 14, 13);
    expect([fight.who('Ogre 1').hp, fight.who('Ogre 2').hp]).toEqual([25, 19]);
    expect(fight.type('og* 4 vs wand +1 none', 12, 11).who('Ogre 1').hp).toBe(25);
    expect(fight.who('Ogre 2').hp).toBe(15);
  });

  test('a stat line’s own saves stand', () => {
    expect(preview(against({ saves: 'M9' }), 'thing save spell')).toBe('Saves against spell: Thing on 10');
  });

  test.each([
    ['roll 3d6', [1, 2, 3], '3d6: 6'],
    ['roll d%', [77], '1d100: 77'],
    ['roll 1d4-3', [1], '1d4−3: −2'],
    ['roll 2-8 x10 gold', [1, 2], '2d4 × 10 gold: 30'],
  ])('%s', (line, faces, said) => expect(table().type(line, ...faces).said[0]).toBe(said));

  test('“roll 3d6” is still a blow to Rollo', () => {
    expect(table([{ name: 'Rollo', maxHp: 9, con: 9 }]).read('roll 3d6').command.type).toBe('damage');
  });

  test('their number can be rolled', () => {
    expect(table().type('2d4x orc 5', 1, 2).state.fight.bands['band-4'].members).toHaveLength(3);
  });
});

describe('spells', () => {
  test.each([
    ['kin cast fireball', { time: 3, rounds: 0 }],
    ['kin cast hold person', { time: 3 }],
    ['odo cast hold person', { time: 5 }],
    ['odo cast bless', { rounds: 1 }],
    ['kin cast magic mis', { name: 'magic missile', time: 1 }],
    ['kin cast fireball 5', { time: 5 }],
  ])('%s', (line, action) => expect(table().startFight().read(line).command.action).toMatchObject(action));

  test('a length goes by the level of whoever declared it', () => {
    const fight = table().startFight();
    expect(fight.read('kin shield')).toEqual({ problem: 'Add the caster’s level: “shield level 5”.' });
    expect(fight.type('kin cast shield').type('kin shield').said[0]).toBe('Shield on Kin, for 25 rounds');
  });
});

describe('beasts and the bestiary', () => {
  test('a war dog joins by its Hit Dice, fights with the party and outlasts the fight', () => {
    const party = table().type('1x war dog joins', 3, 4).type('1x orc 5');
    expect(party.who('War dog')).toMatchObject({ maxHp: 9, className: '', role: 'henchman' });
    expect(preview(party, 'war attack orc')).toContain('13 to hit AC 6, for 2d4');
    expect(saveExplained(party.run({ type: 'endFight' }).who('War dog'), 'spell')).toEqual({
      value: '16',
      why: ['16 for 2+2 HD'],
    });
  });

  test('a beast that grows leaves its printed THAC0 behind', () => {
    expect(
      thac0Explained(table().type('1x war dog joins').overrule('War dog', { hitDice: '8' }).who('War dog'))
        .value,
    ).toBe('13');
  });

  test('a sheet can give Hit Dice in place of a level', () => {
    const party = table([{ name: 'Jenny', level: 0, hitDice: '3', damage: '1d2/1d6', maxHp: 14, con: 10 }]);
    expect(thac0Explained(party.who('Jenny')).why).toEqual(['17 for 3 HD']);
    expect(thac0Explained(party.overrule('Jenny', { hitDice: '5' }).who('Jenny')).value).toBe('15');
  });

  test('the classics are added beside the GM’s own, which lose nothing', () => {
    const own = {
      'monster-ghoul': { ...bareMonster('Ghoul', '2'), damage: '1d3/1d3/1d6', notes: 'Ours glow.' },
      'monster-orc': bareMonster('Orc', '3'),
      'monster-troll': bareMonster('Bridge troll', '9'),
    };
    const after = {
      ...own,
      ...Object.fromEntries(classicsLacking(own).map(({ id, monster }) => [id, monster])),
    };
    expect(after).toMatchObject(own);
    expect(after['monster-orc']).toEqual(own['monster-orc']);
    expect(routine(after['monster-ghoul'])).toContain('Ghoul’s touch');
    expect(Object.keys(after)).toHaveLength(Object.keys(startingBestiary()).length + 1);
    expect(classicsLacking(after)).toEqual([]);
  });
});
