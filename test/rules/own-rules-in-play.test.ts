import { commandSchema } from '@vigil/rules/commands/commands';
import { oddsByRound } from '@vigil/rules/forecast/odds';
import { cureOutlook, priceOfComingBack } from '@vigil/rules/forecast/outlook';
import { triage } from '@vigil/rules/forecast/triage';
import { entryOf } from '@vigil/rules/history/entry';
import { replay } from '@vigil/rules/history/replay';
import { readImport } from '@vigil/rules/import/read';
import { bleedingOf } from '@vigil/rules/rules/near-death/status';
import { dangerOf, outlookText, priceWords } from '@vigil/rules/text/peril-words';
import { describe, expect, test } from 'vitest';
import { Table } from './table';

const DIE = { do: 'die' };
const BLEEDS = { round: [{ do: 'lose', hp: 1 }] };
const FUSE = { do: 'countdown', name: 'Fuse', count: 2, unit: 'round', then: [DIE] };
const PARTY = [{ name: 'Hob', maxHp: 10, con: 12 }];
const keep = (parts) => ({
  type: 'keepRuleSet',
  id: 'rules-own',
  use: true,
  document: { name: 'Ours', death: { at: -10 }, dying: { from: 0 }, on: BLEEDS, ...parts },
});
const by = (rules) => new Table({ rules, party: PARTY });
const under = (parts) => by('minus-ten').run(keep(parts));
const isDying = ({ state }) => bleedingOf(state).length === 1;
const card = ({ state }) => dangerOf(state, triage(state)[0]);
const onFire = (then) => ({ do: 'if', test: { is: 'kind', kinds: ['fire'] }, then });

function roundsLived(table) {
  let rounds = 0;
  while (rounds < 10 && !table.endRound().who('Hob').death) rounds++;
  return rounds;
}

describe('when the rules change', () => {
  const ALWAYS = { dying: { from: 0, needs: 'nothing' } };

  test('one who is bound stays bound', () => {
    expect(isDying(by('minus-ten').type('hob 13').type('hob bind').run(keep(ALWAYS)))).toBe(false);
  });

  test('one whom nothing can steady any more is said to be dying', () => {
    const table = by('minus-ten').type('hob 13').type('hob bind');
    table.run(keep({ ...ALWAYS, binding: null, cure: { stops: false } }));
    expect([isDying(table), table.said.at(-1)]).toEqual([true, 'Hob is dying']);
  });

  test('one who is dying of fire goes on dying', () => {
    const table = under({ dying: { from: 0, needs: 'nothing' } }).type('hob 13 fire');
    expect(isDying(table.run({ type: 'setRules', rules: 'minus-ten' }))).toBe(true);
  });

  test('one who lies at 0 pays the new price of coming back, and keeps his spells', () => {
    const table = by('redemption')
      .type('hob 10')
      .run({ type: 'setRules', rules: 'minus-ten' })
      .type('hob +5');
    expect(table.who('Hob')).toMatchObject({ spellsLost: false, conditions: [{ kind: 'weakness' }] });
  });

  test('what only the old rules knew of him is dropped', () => {
    const falls = [
      { do: 'become', state: 'acting' },
      { do: 'tally', of: 'failures' },
    ];
    const table = under({ on: { ...BLEEDS, falls } }).type('hob 12');
    expect(table.who('Hob').fallen).toMatchObject({ state: 'acting', failures: 1 });
    expect(table.run({ type: 'setRules', rules: 'minus-ten' }).who('Hob').fallen).toEqual({});
  });

  test('a countdown whose table has gone leaves it to the GM', () => {
    const fate = (name) => ({
      on: { falls: [{ ...FUSE, count: 1, then: [{ do: 'table', table: name }] }] },
      tables: [{ name, roll: '1d2', rows: [{ from: 1, to: 2, steps: [DIE] }] }],
    });
    const table = under(fate('Fate'))
      .type('hob 13')
      .run(keep(fate('Doom')))
      .endRound();
    expect(table.said.join()).toContain('Hob should roll on Fate, which the rules no longer have');
  });

  test('a correction that makes the change impossible still keeps the rule set', () => {
    const table = by('minus-ten');
    const hit = (line) => table.read(line).command;
    const [base, harder] = [table.state, hit('hob 16')];
    const entries = [hit('hob 13'), keep({ death: { at: -5 } })].map((command, n) => {
      const before = table.state;
      return { ...entryOf(before, commandSchema.parse(command), table.run(command).outcome), n, at: 0 };
    });
    const change = { kind: 'replace', at: 0, command: harder };
    const { state, dropped } = replay(base, table.state, entries, { change, faces: {} });
    expect([state.rules, state.ruleSets['rules-own'].name, dropped.length]).toEqual(['minus-ten', 'Ours', 1]);
  });
});

describe('a countdown from the fall', () => {
  test('starts again for one who is bound and then hit', () => {
    const table = under({ on: { falls: [FUSE] } })
      .type('hob 11')
      .type('hob bind')
      .type('hob 1');
    expect(roundsLived(table)).toBe(2);
  });

  test('waits out a round of grace', () => {
    const lived = (grace) =>
      roundsLived(under({ dying: { from: 0, grace }, on: { falls: [FUSE] } }).type('hob 11'));
    expect([lived('never'), lived('always')]).toEqual([1, 2]);
  });

  test('can be called off by a step', () => {
    const table = under({ on: { ...BLEEDS, falls: [FUSE], struck: [{ do: 'end', name: 'fuse' }] } });
    expect(table.type('hob 11').type('hob 1').who('Hob').conditions).toEqual([]);
  });
});

describe('the blow that felled him', () => {
  test('is known when he would die', () => {
    const doomed = [onFire([{ do: 'loseScore', ability: 'con', points: 'blow / 10' }, { do: 'live' }])];
    const hit = (line) =>
      under({ on: { ...BLEEDS, doomed } })
        .type(line)
        .who('Hob');
    expect(hit('hob 30 fire')).toMatchObject({ death: null, con: 9, hp: -9 });
    expect(hit('hob 30').death).not.toBeNull();
  });

  test('is known when he comes back', () => {
    const back = [onFire([{ do: 'injury', injury: { kind: 'other', part: 'burns' } }])];
    const marks = (line) =>
      under({ on: { ...BLEEDS, back } })
        .type(line)
        .type('hob +9')
        .who('Hob').injuries;
    expect([marks('hob 12 fire').length, marks('hob 12').length]).toEqual([1, 0]);
  });
});

test('three failed saves before three passed have the odds of the binomial', () => {
  const third = (of, step) => [
    { do: 'tally', of },
    { do: 'if', test: { is: 'figure', left: of, compares: 'at least', right: 3 }, then: [step] },
  ];
  const roll = { of: 'die', sides: 20, target: 11 };
  const round = [
    { do: 'roll', roll, passed: third('passes', { do: 'stabilise' }), failed: third('failures', DIE) },
  ];
  const table = under({ death: null, on: { round } }).type('hob 11');
  const [p, q] = [0.55, 0.45];
  expect(oddsByRound(table.state, table.who('Hob'), 9)[9].alive).toBeCloseTo(
    p ** 3 * (1 + 3 * q + 6 * q * q),
    12,
  );
  expect(card(table.endRound(20).endRound(20))).toContain('failures: 2');
  expect(table.type('hob bind').type('hob 1').endRound(20).who('Hob').death).toBeNull();
});

test('hits are tallied on one who is never dying', () => {
  const struck = [
    { do: 'tally', of: 'failures' },
    { do: 'if', test: { is: 'figure', left: 'failures', compares: 'at least', right: 2 }, then: [DIE] },
  ];
  const table = under({ death: null, dying: null, on: { struck } }).type('hob 11').type('hob 1');
  expect(table.who('Hob').death).toBeNull();
  expect(table.type('hob 1').who('Hob').death).not.toBeNull();
});

describe('the Bleeding card', () => {
  test('foresees a daily loss that outruns rest', () => {
    const table = under({ on: { ...BLEEDS, day: [{ do: 'lose', hp: 3 }] } })
      .type('hob 15')
      .type('hob bind');
    const days = Number(/dies in (\d+) days/.exec(card(table))[1]);
    expect(table.endDays(days - 1).who('Hob').death).toBeNull();
    expect(table.endDays(1).who('Hob').death).not.toBeNull();
  });

  test('gives what is certain on coming back, and the chance that it kills', () => {
    const weak = (name, on) => ({ do: 'condition', name, modifiers: [{ on, by: -2 }] });
    const rows = [[weak('Lame', 'dex')], [DIE], [], []].map((steps, i) => ({
      from: i + 1,
      to: i + 1,
      steps,
    }));
    const { state } = under({
      on: { ...BLEEDS, back: [weak('Weak', 'str'), { do: 'table', table: 'Wounds' }] },
      tables: [{ name: 'Wounds', roll: '1d4', rows }],
    }).type('hob 11');
    const [{ creature }] = triage(state);
    expect(priceWords(priceOfComingBack(state, creature))).toBe('Str −2; what the dice bring; 25% to die');
    expect(outlookText(cureOutlook(state, creature, { cure: 'potion' }))).toBe('75% to wake, 25% to die');
  });

  test('goes by the conditions that he has, and gives what he loses for good', () => {
    const lose = (points) => [{ do: 'loseScore', ability: 'con', points }];
    const back = [{ do: 'if', test: { is: 'under', name: 'Gutted' }, then: lose(2), otherwise: lose(1) }];
    const table = under({ on: { ...BLEEDS, falls: [{ do: 'condition', name: 'Gutted' }], back } }).type(
      'hob 11',
    );
    expect(priceWords(priceOfComingBack(table.state, table.who('Hob')))).toBe('Con −2 for good');
    expect(table.type('hob +5').who('Hob').con).toBe(10);
  });

  test('names a round of grace', () => {
    expect(card(by('first-edition').type('hob 11'))).toBe('a round of grace');
  });
});

test('one who comes back into a coma is not said to wake', () => {
  expect(by('first-edition').type('hob 11').type('hob +5').said).toContain('Hob is back above 0');
});

test.each([
  [{ death: { at: 0 }, dying: null, on: { falls: [DIE] } }, /dies at 0 before these steps/],
  [{ on: { falls: [FUSE], struck: [{ do: 'end', name: 'Fuse' }] } }, /would start again/],
  [{ dying: null, on: { falls: [FUSE] } }, /never dying, so this would never run/],
  [{ on: { ...BLEEDS, doomed: [{ ...FUSE, then: [{ do: 'live' }] }] } }, /spared only when he would die/],
])('steps that could never run are refused: %#', (parts, message) => {
  expect(() => under(parts)).toThrow(message);
});

test.each([
  ['{ "name": "Ours", "death": { "at": -5 } }', /One begins with "vigil"/],
  ['{ “vigil”: “rule set” }', /rule set is not whole JSON/],
  ['{ "vigil": "rule set", "format": 1, "name": "Ours" }', /Give a death point/],
])('a file written by hand is refused as a rule set: %s', (text, message) => {
  expect(() => readImport(text, null)).toThrow(message);
});

describe('steps that come on his own go', () => {
  const PAIR = [...PARTY, { name: 'Odo', maxHp: 10, con: 12 }];
  const fighting = () =>
    new Table({ rules: 'minus-ten', party: PAIR, options: { initiative: 'individual' } })
      .run(keep({ dying: { from: 0, onHisGo: true } }))
      .type('1x orc 5', 6);

  test('come as his count goes by, once, and not again as the round ends', () => {
    const table = fighting().type('hob 12').space(4, 2);
    expect([table.acting, table.who('Hob').hp, card(table)]).toEqual(['Odo', -2, 'on his go: −3']);
    expect([table.space().acting, table.who('Hob').hp]).toEqual(['Orc', -3]);
    table.run({ type: 'turnTo', who: table.who('Odo').id, pass: 1 }).space();
    expect(
      oddsByRound(table.state, table.who('Hob'), 8)
        .map(({ alive }) => alive)
        .slice(-2),
    ).toEqual([1, 0]);
    expect(table.endRound().who('Hob').hp).toBe(-3);
    expect(table.endRound().who('Hob').hp).toBe(-4);
  });

  test('never come if he is bound on an earlier count', () => {
    const table = fighting().type('hob 12').space(4, 2).type('hob bind');
    table.restOfRound();
    expect(table.who('Hob').hp).toBe(-2);
  });

  test('wait for the next round if he falls after his count', () => {
    const table = fighting().space(1, 2).space().type('hob 12');
    expect(table.endRound().who('Hob').hp).toBe(-2);
  });

  test('come once if the fight ends after them', () => {
    const table = fighting().type('hob 12').space(2, 2).run({ type: 'endFight' });
    expect([table.who('Hob').hp, table.endRound().who('Hob').hp]).toEqual([-3, -3]);
  });

  test('are owed again when his turn is', () => {
    const table = fighting().space(2, 1).space();
    table.run({ type: 'turnTo', who: table.who('Odo').id, pass: 1 }).type('hob 12');
    expect(table.endRound().who('Hob').hp).toBe(-3);
    expect(fighting().space(1, 2).type('hob wait 8').type('hob 12').endRound().who('Hob').hp).toBe(-3);
  });

  test('come before a countdown ends, in the odds too', () => {
    const rises = { do: 'roll', roll: { of: 'die', sides: 20, target: 1 }, passed: [{ do: 'set', hp: 1 }] };
    const table = under({
      dying: { from: 0, onHisGo: true },
      on: { falls: [{ ...FUSE, count: 1 }], round: [rises] },
    }).type('hob 12');
    expect(oddsByRound(table.state, table.who('Hob'), 1)[1].alive).toBeCloseTo(0.05);
  });

  test('leave no aid to one whom they kill', () => {
    const table = fighting().run(keep({ dying: { from: 0, onHisGo: true }, actsDownTo: -9 }));
    table.type('odo 19').type('hob 5').type('odo will clw hob').space(9, 1).restOfRound();
    expect([!!table.who('Odo').death, table.who('Hob').hp]).toEqual([true, 5]);
  });

  test('come as the round ends outside a fight', () => {
    const table = fighting().space(1, 2).endRound().run({ type: 'endFight' }).type('hob 12');
    expect(table.endRound().who('Hob').hp).toBe(-3);
  });
});

test('a countdown of days of rest passes over a day of adventure', () => {
  const rise = { ...FUSE, count: 2, unit: 'day of rest', while: 'down', then: [{ do: 'set', hp: 1 }] };
  const table = under({ dying: null, on: { falls: [rise] }, healing: { belowZero: false } });
  table.startFight().type('hob 13');
  expect(table.said).toContain('Fuse for Hob: 2 days of rest');
  expect(table.run({ type: 'endFight' }).endDays(2).who('Hob').hp).toBe(-3);
  expect(table.endDays(1).who('Hob').hp).toBe(1);
});

test('penalties that make one pool ease as one', () => {
  const spent = {
    do: 'condition',
    name: 'Spent',
    modifiers: [{ on: 'con', by: -3 }],
    eases: { usual: 1, bed: 1 },
    again: 'merges',
  };
  const table = under({ dying: null, on: { falls: [spent], struck: [spent] } })
    .type('hob 10')
    .type('hob 1')
    .endDays(1);
  expect(table.who('Hob').conditions.map(({ modifiers }) => modifiers)).toEqual([{ con: -5 }]);
});

describe('a cure’s own steps', () => {
  const risky = { do: 'roll', roll: { of: 'die', sides: 6, target: 2 }, passed: [{ do: 'waste' }] };
  const cured = [{ do: 'if', test: { is: 'cure', cures: ['light'] }, then: [risky] }];
  const fallen = () => under({ on: { ...BLEEDS, cured } }).type('hob 10');

  test('can waste that cure and no other, and the outlook knows it', () => {
    const table = fallen();
    expect(cureOutlook(table.state, table.who('Hob'), { cure: 'light' }).wakes).toBeCloseTo(4 / 6);
    expect(table.type('hob clw', 2).said.at(-1)).toBe('Cure light wounds does nothing for Hob');
    expect([table.who('Hob').hp, isDying(table)]).toEqual([0, true]);
    expect(fallen().type('hob clw', 3, 5).who('Hob').hp).toBe(5);
    expect(fallen().type('hob potion', 1, 1).who('Hob').hp).toBe(4);
  });

  test('stand when a healer casts what he has left', () => {
    const odo = { name: 'Odo', className: 'Cleric', group: 'priest', maxHp: 9, con: 9 };
    const table = new Table({ rules: 'minus-ten', party: [...PARTY, odo] }).run(
      keep({ on: { ...BLEEDS, cured: [DIE] } }),
    );
    expect(table.type('hob 12').type('odo cures now').who('Hob').death).not.toBeNull();
  });

  test('are refused under any other trigger', () => {
    expect(() => under({ on: { round: [{ do: 'waste' }] } })).toThrow('There is no cure here.');
  });
});

test('monsters can have a death point of their own', () => {
  const table = under({ monstersDie: { at: 0, on: 'passing' } })
    .type('1x orc 5')
    .type('orc 5');
  expect([table.who('Orc').death, table.said.join()]).toEqual([
    null,
    expect.not.stringContaining('regenerat'),
  ]);
  expect(() => table.run({ type: 'setRules', rules: 'minus-ten' })).toThrow('Orc would already be dead');
  expect(table.type('orc 1').who('Orc').death.cause).toBe('wounds');
});
