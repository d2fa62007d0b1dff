import { recapOf } from '@vigil/rules/export/recap';
import { entryOf } from '@vigil/rules/history/entry';
import { xpByHitDice } from '@vigil/rules/rules/character/experience';
import { callOn, companiesOf } from '@vigil/rules/rules/combat/morale';
import { describe, expect, test } from 'vitest';
import { Table } from './table';

const PARTY = [
  { name: 'Brannoc', maxHp: 60, con: 16 },
  { name: 'Odo', maxHp: 36, con: 15 },
  { name: 'Pip', maxHp: 8, con: 10, role: 'henchman' },
];
const table = () => new Table({ rules: 'minus-ten', party: PARTY });
const due = ({ state }) => companiesOf(state).flatMap((company) => callOn(state.fight, company) ?? []);

describe('morale', () => {
  test('is due at a quarter, at half and at each loss after that, however the rows are split', () => {
    const fight = table().type('8x gnoll 5').type('gn1-3 split');
    const calls = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => {
      const [call] = due(fight.type(`gn${n} 5`));
      if (call) fight.type('gn8 morale waived');
      return call ?? '';
    });
    expect(calls).toEqual(['', 'quarter', '', 'half', 'death', 'death', 'death', '']);
  });

  test.each([
    [0, 11],
    [1, 9],
    [2, 7],
  ])('with %i of 4 lost, a rating of 11 holds on %i', (lost, holdsOn) => {
    const check = (face) => {
      const fight = table().type('4x gnoll 5');
      if (lost) fight.type(`gn1-${lost} 5`);
      return fight.type('gn4 morale', face, 5).said[0];
    };
    expect(check(holdsOn - 5)).toMatch(/holds$/);
    expect(check(holdsOn - 4)).toMatch(/fails$/);
  });

  test('is due for all his side when a leader falls', () => {
    expect(due(table().type('8x gnoll 5').type('1x ogre 9').type('ogre leader').type('ogre 9'))).toEqual([
      'leader',
    ]);
  });

  test('newcomers owe nothing for those who were beaten before them', () => {
    const fight = table()
      .type('4x gnoll 9')
      .type('gn1 leader')
      .type('gn1-2 9')
      .type('gnolls morale -20')
      .type('gnolls flee');
    expect(due(fight.type('4x gnoll 9').type('4x orc 9'))).toEqual([]);
    expect(due(fight.type('gn5 9'))).toEqual(['quarter']);
    expect(due(table().type('4x berserker 4').type('ber1-2 9'))).toEqual([]);
  });

  test('is never due for the mindless or for player characters', () => {
    const fight = table().type('2x skeleton 5').type('sk1 5').type('odo 40');
    expect(due(fight)).toEqual([]);
    expect(() => fight.type('bran morale')).toThrow('never checks morale');
  });

  test('asks once for a rating that it lacks', () => {
    const fight = table().type('2x cultist 5');
    expect(() => fight.type('cultists morale')).toThrow('Add the rating');
    expect(fight.type('cultists morale 12', 6, 6).type('cultists morale -1', 6, 6).said).toEqual([
      'Cultist 1–2: morale fails',
      '2d10 (6, 6) = 12 > 11 (12 − 1 given)',
    ]);
  });

  test('a later rating takes the place of a mistyped one, and one blessed monster does not hearten the rest', () => {
    const fight = table()
      .type('4x cultist 5')
      .type('cultists morale 2')
      .type('cultists morale 12')
      .type('cultist1 bless');
    expect(fight.type('cultists morale', 6, 6).said[1]).toBe('2d10 (6, 6) = 12 ≤ 12');
  });

  test('the held cannot flee, but can be taken', () => {
    const fight = table().type('3x orc 5').type('orc1 held').type('orcs flee');
    expect(fight.said).toEqual(['Fled: Orc 2–3']);
    expect(() => fight.type('orc1 flee')).toThrow('Orc 1 is held.');
    expect(fight.type('orc1 surrender').said).toEqual(['Taken: Orc 1']);
  });
});

describe('surprise', () => {
  test('can fall on one character', () => {
    const fight = table().type('1x orc 5').type('odo surprised').space();
    expect([fight.state.round, fight.restOfRound().sort()]).toEqual([0, ['Brannoc', 'Orc', 'Pip']]);
    expect(fight.space().restOfRound()).toContain('Odo');
  });

  test('can spare one of a side, and be taken back', () => {
    const fight = table().type('1x orc 5').type('surprise party -1', 4, 4).type('odo alert');
    expect(fight.space().restOfRound().sort()).toEqual(['Odo', 'Orc']);
    expect(table().type('1x orc 5').type('odo surprised').type('odo alert').state.round).toBe(1);
  });
});

describe('experience', () => {
  // prettier-ignore
  test.each([
    ['1/2', 7], ['1-6 hp', 7], ['1-1', 15], ['1', 15], ['1+1', 35], ['2', 35], ['2+1', 65], ['3', 65], ['4', 120], ['4+1', 175],
    ['5', 175], ['6', 270], ['7', 420], ['8', 650], ['8+8', 975], ['9', 975], ['9+1', 1400], ['10', 1400], ['10+5', 1400],
    ['11', 2000], ['12+1-2', 2000], ['13', 3000], ['13+3', 3000], ['14', 4000], ['20', 10_000],
  ])('%s HD is worth %i', (hitDice, xp) => expect(xpByHitDice(hitDice)).toBe(xp));

  function played(...lines) {
    const fight = table();
    const entries = lines.map((line) => {
      const [before, command] = [
        fight.state,
        line === 'end' ? { type: 'endFight' } : fight.read(line).command,
      ];
      return entryOf(before, command, fight.run(command).outcome);
    });
    return Object.assign(fight, { recap: recapOf(fight.state, entries, 0, 1) });
  }
  const FIGHT = [
    '5x gnoll 5',
    '1x troll 9',
    'gn1-2 5',
    'gn1 leave',
    'gn3 flee',
    'gn4 surrender',
    'troll 9',
    'end',
  ];

  test('the fight’s end lists the slain, fled and taken, and a henchman has half a share', () => {
    expect(played(...FIGHT).said.slice(1)).toEqual([
      'The fight is worth 1,540 XP',
      'Slain: 2 × Gnoll (70)',
      'Fled: Gnoll (35)',
      'Taken: Gnoll (35), Troll (1,400)',
      'Still standing: Gnoll (0)',
      'Brannoc 616, Odo 616, Pip 308',
    ]);
  });

  test('the dead have no share, and one who ran keeps his', () => {
    expect(played('1x ogre 5', 'odo slay', 'pip leave', 'ogre 5', 'end').said.at(-1)).toBe(
      'Brannoc 180, Pip 90',
    );
  });

  test('the recap tells it once, as the GM left it', () => {
    const { recap } = played(...FIGHT, 'xp +60', 'pip share none', 'xp 2,000');
    expect(recap.match(/^.* XP.*/gm)).toEqual([
      '- Slain: 2 × Gnoll. Fled: Gnoll. Taken: Gnoll, Troll. Still standing: Gnoll. 2,000 XP: Brannoc 1,000, Odo 1,000',
    ]);
  });

  test('the recap names none whom the players never saw', () => {
    const { recap } = played(
      '1x orc 5',
      '2x wight 5 hidden',
      '1x ghoul 5 hidden',
      'wight1 5',
      'wight2 flee',
      'orc 5',
      'end',
    );
    expect(recap).toContain('Slain: Orc');
    expect(recap).not.toMatch(/wight|ghoul/i);
  });

  test('a fight with no foes has none, and the next fight clears it', () => {
    expect(table().startFight().run({ type: 'endFight' }).state.spoils).toBeUndefined();
    expect(() => played(...FIGHT, '1x orc 5').type('xp +5')).toThrow('XP is shared when the fight ends.');
  });
});
