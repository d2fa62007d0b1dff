import { ABILITIES, MODIFIED, SAVES } from '@vigil/rules/model/abilities';
import { BARS, ENDERS } from '@vigil/rules/model/conditions';
import { DAMAGE_KINDS } from '@vigil/rules/model/damage-kinds';
import { QUANTITIES } from '@vigil/rules/model/figures';
import {
  COUNTDOWN_UNITS,
  LENGTH_UNITS,
  SECOND_DOSES,
  STATES,
  STEP_OPTIONS,
  TRIGGERS,
} from '@vigil/rules/model/rule-set';
import fc from 'fast-check';

const one = fc.constantFrom;
const flag = fc.boolean();
const maybe = (some) => fc.option(some, { freq: 2 });
const seldom = (usual, rare, weight = 15) => fc.oneof({ weight, arbitrary: usual }, rare);
const few = (some, maxLength) => fc.array(some, { maxLength });
const shaped = (field, kind, fields = {}) =>
  fc.record({ [field]: fc.constant(kind), ...fields }, { noNullPrototype: true });

const quantity = one(...Object.keys(QUANTITIES));
const huge = one('999', '999 × max hp', '999 × depth', '20d100', '999 × 20d100');
const amount = seldom(
  fc.oneof(one('1', '2', '1d3', '1d6', '2d4 − 3', 'depth + 1', 'half level up'), quantity),
  huge,
);
const signed = fc.tuple(one('', '0 − '), amount).map((parts) => parts.join(''));
const fixed = fc.oneof(one('0', '1', '3', '−2', '999'), quantity);
const low = seldom(
  one('0', '−1', '−3', '−10', '−Con', '−level', 'lower of −10 and −level'),
  fc.oneof(
    one('−999', '−999 × max hp', 'rounds − 10', 'depth', 'Con bonus'),
    quantity.map((word) => `−${word}`),
  ),
  3,
);
const name = one('Weak', 'Fading', 'Being bound', 'Poison');

const test = fc.oneof(
  shaped('is', 'figure', { left: signed, compares: one('at least', 'at most', 'exactly'), right: amount }),
  shaped('is', 'kind', { kinds: fc.subarray([...DAMAGE_KINDS], { minLength: 1 }) }),
  shaped('is', 'dying'),
  shaped('is', 'healed'),
  shaped('is', 'under', { name }),
  shaped('is', 'option', { option: one(...STEP_OPTIONS) }),
);
const roll = fc.oneof(
  shaped('of', 'shock', { modifier: signed }),
  shaped('of', 'save', { against: one(...SAVES), modifier: signed, naturals: flag }),
  shaped('of', 'score', { ability: one(...ABILITIES), modifier: signed }),
  shaped('of', 'die', { sides: one(2, 6, 100), target: amount }),
);

/** Steps that may call on these tables, and may spare him if `spares`. */
function steps(depth: number, tables: string[], spares: boolean) {
  const step = (kind, fields?) => shaped('do', kind, fields);
  const inner = depth > 0 && steps(depth - 1, tables, spares);
  const kinds = [
    step('lose', { hp: amount }),
    step('gain', { hp: amount }),
    step('set', { hp: signed }),
    step('loseScore', { ability: one(...ABILITIES, 'con', 'random'), points: amount, diesUnder: one(0, 3) }),
    step('condition', {
      name,
      lasts: maybe(fc.record({ count: amount, unit: one(...LENGTH_UNITS) })),
      modifiers: fc.array(fc.record({ on: one(...MODIFIED, 'scores'), by: signed }), {
        minLength: 1,
        maxLength: 2,
      }),
      bars: few(one(...BARS), 2),
      eases: maybe(fc.record({ usual: one(0, 1), bed: one(1, 3) })),
      firstDay: flag,
      endedBy: few(one(...ENDERS), 2),
      again: one(...SECOND_DOSES),
    }),
    one(
      { do: 'injury', injury: { kind: 'scar', part: 'head' } },
      { do: 'injury', injury: { kind: 'other', part: 'a limp' } },
      { do: 'tell', text: 'He groans.' },
      { do: 'tally', of: 'failures' },
      { do: 'end', name: 'Weak' },
      ...STATES.map((state) => ({ do: 'become', state })),
    ),
    one({ do: 'die' }, { do: 'stabilise' }, { do: 'relapse' }),
    ...(spares ? [step('live')] : []),
    ...(tables.length > 0 ? [step('table', { table: one(...tables) })] : []),
    ...(inner
      ? [
          step('if', { test, then: inner, otherwise: inner }),
          step('roll', { roll, passed: inner, failed: inner }),
          step('choose', { question: one('Does he?'), usually: flag, yes: inner, no: inner }),
          step('countdown', {
            name,
            count: amount,
            unit: seldom(one('round', 'round', 'turn', 'hour', 'day'), one(...COUNTDOWN_UNITS), 4),
            while: one('dying', 'down', 'alive'),
            then: inner,
          }),
        ]
      : []),
  ];
  return few(fc.oneof(...kinds), 2);
}

const TABLES = ['First', 'Second'];
const table = (name, t) =>
  fc
    .tuple(steps(1, TABLES.slice(0, t), true), steps(1, TABLES.slice(0, t), true), one('1d6', '1d4 + depth'))
    .map(([lower, upper, roll]) => ({
      name,
      roll,
      rows: [
        { from: 1, to: 3, text: 'is lucky', steps: lower },
        { from: 4, to: 6, text: '', steps: upper },
      ],
    }));
const anySteps = steps(1, TABLES, false);

const likely = fc.record({
  name: one('Random'),
  death: fc.option(fc.record({ at: low, on: one('reaching', 'passing') })),
  monstersDie: maybe(fc.record({ at: low, on: one('reaching', 'passing') })),
  awakeDownTo: maybe(low),
  actsDownTo: maybe(low),
  dying: seldom(
    fc.record({
      from: low,
      needs: one('blood', 'hit', 'nothing'),
      grace: one('never', 'option', 'always'),
      onHisGo: flag,
    }),
    one(null),
  ),
  brush: seldom(
    one({ from: 0, until: 1 }, { from: -1, until: 0 }, { from: -1, until: 1, wipesSpells: true }),
    one(null),
  ),
  on: fc.record({
    ...Object.fromEntries(TRIGGERS.map((trigger) => [trigger, steps(2, TABLES, false)])),
    cured: fc
      .tuple(
        steps(1, TABLES, false),
        one([], [{ do: 'if', test: { is: 'cure', cures: ['light'] }, then: [{ do: 'waste' }] }]),
      )
      .map((parts) => parts.flat()),
    doomed: fc.tuple(steps(2, TABLES, true), one([], [{ do: 'live' }])).map((parts) => parts.flat()),
  }),
  binding: fc.option(
    fc.record({
      upTo: maybe(low),
      downTo: maybe(low),
      check: maybe(fc.oneof(shaped('of', 'healing'), shaped('of', 'die', { sides: one(6), target: fixed }))),
      rounds: maybe(amount),
      stops: flag,
      gives: maybe(signed),
      then: anySteps,
      failed: anySteps,
    }),
  ),
  spirits: maybe(fc.record({ gives: signed, atAnyHp: flag, daily: flag })),
  cure: fc.record({
    effect: fc.oneof(
      fc.record({ gives: one('points', 'from zero', 'nothing') }),
      fc.record({ gives: one('hp', 'points up to'), hp: fixed }),
    ),
    stops: flag,
    lesserDownTo: maybe(low),
  }),
  aidMayReachZero: flag,
  healing: fc.record({
    active: signed,
    rest: amount,
    bed: amount,
    lodged: maybe(amount),
    belowZero: flag,
    streak: one('bed', 'rest'),
    weekly: maybe(fc.record({ bonus: fixed, mayCost: flag })),
    wholeAfter: maybe(one(1, 10, 999)),
  }),
  harms: few(
    fc.record({ table: one(...TABLES), measure: one('con lost', 'deepest'), from: fixed, once: flag }),
    2,
  ),
  tables: fc.tuple(...TABLES.map(table)),
});

/** The document with its nth value, counted round and round, replaced. */
function spoiled([document, nth, value]) {
  const copy = JSON.parse(JSON.stringify(document));
  const placesIn = (holder) =>
    Object.entries(holder).flatMap(([key, inner]) => [
      [holder, key],
      ...(inner && typeof inner === 'object' ? placesIn(inner) : []),
    ]);
  const places = placesIn(copy);
  const [holder, key] = places[nth % places.length];
  holder[key] = value;
  return copy;
}

/** Most can be played, however oddly. The rest have a flaw, or one value that is wrong. */
export const documents = fc.noBias(
  seldom(
    likely,
    fc.tuple(likely, fc.nat(), one(null, '', 'd0', '1d6', 'Second', -1, 1e9, 0.5, [], {}, true)).map(spoiled),
    3,
  ),
);
