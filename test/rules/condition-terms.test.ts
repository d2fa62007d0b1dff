import { apply } from '@vigil/rules/commands/apply';
import { commandSchema } from '@vigil/rules/commands/commands';
import { tableDice } from '@vigil/rules/dice/sources';
import { ABILITIES } from '@vigil/rules/model/abilities';
import { campaignSchema } from '@vigil/rules/model/campaign-schema';
import { BARS, CONDITION_KINDS, ENDERS } from '@vigil/rules/model/conditions';
import { sceneOf } from '@vigil/rules/players/scene';
import { rulesOf } from '@vigil/rules/rules/rule-sets/built-in';
import { tagsOf } from '@vigil/rules/text/tags';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED, settings } from './random-play';
import { isAccepted, Table } from './table';

const flat = (bonus) => ({ dice: [], bonus });
const between = (min, max) => fc.integer({ min, max });
const flag = fc.constant(true);

/** Each of the optional fields is there one time in `odds`. */
const someOf = (fields, odds) =>
  fc
    .tuple(
      ...Object.entries(fields).map(([key, value]) => fc.tuple(fc.nat(odds - 1), fc.constant(key), value)),
    )
    .map((all) => Object.fromEntries(all.flatMap(([pick, ...field]) => (pick === 0 ? [field] : []))));
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));

// A die less a few points can come to nothing, or less.
const amount = fc.oneof(
  between(1, 9).map(flat),
  fc.record({
    dice: fc.tuple(fc.record({ count: between(1, 2), sides: between(1, 8) })),
    bonus: between(-3, 2),
  }),
);
const span = fc.record({ amount, unit: fc.constantFrom('round', 'round', 'round', 'turn', 'hour', 'day') });
const loses = merged(
  fc.record({ ability: fc.constantFrom(...ABILITIES), points: between(1, 9) }),
  someOf({ forGood: flag, downTo: between(1, 25) }, 2),
);
const toll = merged(
  fc.oneof(fc.record({ damage: amount }), fc.record({ heals: amount }), fc.record({ loses })),
  someOf({ heals: amount, kind: fc.constantFrom('fire', 'cut'), leavesBurns: flag, loses }, 4),
  someOf({ dies: flag }, 12),
);
const terms = merged(
  fc.record({ name: fc.constantFrom('Ague', 'Curse', 'Pox'), kind: fc.constantFrom(...CONDITION_KINDS) }),
  someOf(
    { onset: span, lasts: span, every: fc.record({ span, toll }), again: fc.constantFrom('adds', 'nothing') },
    2,
  ),
  someOf(
    {
      outcome: toll,
      save: fc.record({ against: fc.constant('spell'), modifier: between(-4, 4), lesser: toll }),
      whenHurt: flag,
      days: fc.record({ left: between(1, 3), spent: fc.constantFrom('any', 'rest', 'bed') }),
      endsWithDay: flag,
      eases: fc.record({ usual: between(0, 2), bed: between(1, 3) }),
      firstDay: flag,
      modifiers: fc.record({ str: between(-20, 20), con: between(-20, 20) }),
      killsAtZero: flag,
      halvesScores: flag,
      tempHp: amount,
      bars: fc.subarray([...BARS], { minLength: 1 }),
      slowsHealing: between(2, 10),
      endedBy: fc.subarray([...ENDERS]),
    },
    6,
  ),
);

test('whatever its terms, a condition lets the clock move on, and leaves a campaign that can be saved and shown', () => {
  let given = 0;
  const doses = fc.array(fc.tuple(fc.constantFrom('pc-0', 'pc-1'), terms), { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(settings, fc.noBias(doses), (setting, all) => {
      const table = new Table(setting).type('until 5:00');
      const steps = [
        ...all.map(
          ([who, terms]) =>
            () => (table.run({ type: 'afflict', who: [who], terms }), given++),
        ),
        () => table.type('bra 9 fire'),
        () => table.endRound(),
        ...['time 2 hours', 'bra resurrect 14', 'time 3 days'].map((line) => () => {
          const { minute } = table.state;
          table.type(line.replace(/time.*/, '$& nonstop'));
          if (line.startsWith('time')) expect(table.state.minute).toBeGreaterThan(minute);
        }),
      ];
      for (const step of steps) {
        if (!isAccepted(step)) continue;
        const { state, said } = table;
        expect(campaignSchema.safeParse(JSON.parse(JSON.stringify(state))).error).toBeUndefined();
        const tags = Object.values(state.creatures).map((one) => tagsOf(one, rulesOf(state), state.minute));
        expect(JSON.stringify([said, tags, sceneOf(state)])).not.toMatch(/undefined|NaN|Infinity|\[object/);
      }
    }),
    { ...SEEDED, numRuns: 200 },
  );
  expect(given).toBeGreaterThan(300);
});

test('ten years of harm and healing in every round stop early, say so, and can go on', () => {
  const table = new Table().type('bra poison').type('bra regen').type('time 10 years nonstop');
  const { minute } = table.state;
  expect(table.events.at(-1).halt.why).toBe('tooMuch');
  expect(table.type('time 1 hour').state.minute).toBe(minute + 60);
});

test('time passes for a condition that rolls a die in every round', () => {
  const every = {
    span: { amount: flat(1), unit: 'round' },
    toll: { damage: { dice: [{ count: 3, sides: 2 }], bonus: 0 }, heals: flat(9) },
  };
  const table = new Table().run({
    type: 'afflict',
    who: ['pc-1'],
    terms: { name: 'Curse', kind: 'effect', every },
  });
  expect(table.type('time 1 day').state.day).toBe(2);
});

test.each([
  [
    'an interval of nothing',
    { every: { span: { amount: flat(0), unit: 'round' }, toll: { dies: true } } },
    'a round or more',
  ],
  ['a toll that does nothing', { outcome: {} }, 'Say what it does'],
  [
    'an outcome that would cut its effects short',
    { outcome: { dies: true }, bars: ['acting'] },
    'Give it a length',
  ],
  [
    'an interval longer than its length',
    {
      lasts: { amount: flat(5), unit: 'round' },
      every: { span: { amount: flat(1), unit: 'turn' }, toll: { dies: true } },
    },
    'would never come',
  ],
])('%s is refused', (_, more, reason) => {
  const terms = { name: 'Curse', kind: 'effect', ...more };
  expect(() => new Table().run({ type: 'keepCondition', id: 'condition-a', terms })).toThrow(reason);
});

test('the GM’s own is given by its name, and runs its course whatever he edits later', () => {
  const keep = (table, points) => {
    const terms = {
      name: 'Marsh ague',
      kind: 'disease',
      lasts: { amount: flat(2), unit: 'turn' },
      outcome: { damage: flat(points) },
    };
    return table.run({ type: 'keepCondition', id: 'condition-a', terms });
  };
  const table = keep(keep(new Table(), 7).type('bra marsh ague'), 30);
  expect(table.type('time 1 hour').who('Brannoc').hp).toBe(55);
});

test('real dice are asked for as they fall due, and the time passes once they are given', () => {
  const table = new Table({ dice: 'real' });
  const asked = (line, faces) => {
    const command = commandSchema.parse(table.read(line).command);
    const [answers, batches] = [{}, []];
    for (;;) {
      const outcome = apply(table.state, command, tableDice(table.state.dice, undefined, answers));
      if (outcome.kind !== 'waiting') return ((table.state = outcome.state), batches);
      batches.push(outcome.asks.map(({ name, sides }) => `${name} d${sides}`));
      for (const { key } of outcome.asks) answers[key] = faces.shift();
    }
  };
  expect(asked('bra venom b', [20, 3, 4])).toEqual([['Brannoc d20'], ['Brannoc d6', 'Brannoc d6']]);
  expect(asked('odo venom c saved', [4])).toEqual([['Odo d4']]);
  expect(asked('time 1 hour nonstop', [1, 2, 3])).toEqual([['Odo d4', 'Odo d4'], ['Brannoc d3']]);
  expect(asked('bra drain', [5])).toEqual([['Brannoc d10']]);
  expect([table.who('Odo').hp, table.who('Brannoc').maxHp, table.state.dice.count]).toEqual([33, 55, 0]);
});
