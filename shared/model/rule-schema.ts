import * as z from 'zod';
import { list, name, text, whole } from '../base/fields';
import { ABILITIES, MODIFIED, SAVES } from './abilities';
import { BARS, ENDERS } from './conditions';
import { CURE_IDS } from './cures';
import { DAMAGE_KINDS } from './damage-kinds';
import { faultOfFigure, FIGURE_LIMITS, hasDice } from './figures';
import { BODY_PARTS } from './injury-tables';
import { flawsOf } from './rule-flaws';
import {
  COUNTDOWN_UNITS,
  LENGTH_UNITS,
  PLAIN_BINDING,
  PLAIN_RULES,
  SECOND_DOSES,
  STATES,
  STEP_OPTIONS,
  TALLIES,
  TRIGGERS,
  type RuleSet,
  type Step,
} from './rule-set';

// A file may leave out whatever is usual, and may give a figure as a number.

const figure = z.preprocess(
  (given) => (typeof given === 'number' ? String(given) : given),
  z.string({ error: 'Give a figure.' }).superRefine((typed, context) => {
    const message = faultOfFigure(typed);
    if (message) context.addIssue({ code: 'custom', message });
  }),
);
const fixed = figure.refine((typed) => !hasDice(typed), {
  error: 'This figure is looked up again and again, so it can have no dice.',
});
const orNone = <T extends z.ZodType>(schema: T): z.ZodDefault<z.ZodNullable<T>> =>
  schema.nullable().default(null as never);
const flag = (usual = false): z.ZodDefault<z.ZodBoolean> => z.boolean().default(usual);
const sides = whole('The sides of the die', 2, FIGURE_LIMITS.sides);
const sentence = (label: string): z.ZodString => text(label, 300).trim();

const test = z.discriminatedUnion('is', [
  z.strictObject({
    is: z.literal('figure'),
    left: figure,
    compares: z.enum(['at least', 'at most', 'exactly']),
    right: figure,
  }),
  z.strictObject({
    is: z.literal('kind'),
    kinds: z
      .array(z.enum(DAMAGE_KINDS))
      .min(1, { error: 'Choose a kind of damage.' })
      .max(DAMAGE_KINDS.length),
  }),
  z.strictObject({
    is: z.literal('cure'),
    cures: z.array(z.enum(CURE_IDS)).min(1, { error: 'Choose a cure.' }).max(CURE_IDS.length),
  }),
  z.strictObject({ is: z.enum(['dying', 'healed']) }),
  z.strictObject({ is: z.literal('under'), name: name('The condition’s name') }),
  z.strictObject({ is: z.literal('option'), option: z.enum(STEP_OPTIONS) }),
]);

const modifier = figure.default('0');
const roll = z.discriminatedUnion('of', [
  z.strictObject({ of: z.literal('shock'), modifier }),
  z.strictObject({
    of: z.literal('save'),
    against: z.enum(SAVES).default('death'),
    modifier,
    naturals: flag(),
  }),
  z.strictObject({ of: z.literal('score'), ability: z.enum(ABILITIES), modifier }),
  z.strictObject({ of: z.literal('die'), sides, target: figure }),
]);

export const injurySchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['scar', 'lost']), part: z.enum(BODY_PARTS) }),
  z.strictObject({ kind: z.literal('other'), part: name('The injury') }),
]);

const PLAIN_STEPS = [
  z.strictObject({ do: z.literal('table'), table: name('The table’s name') }),
  z.strictObject({ do: z.enum(['lose', 'gain', 'set']), hp: figure }),
  z.strictObject({
    do: z.literal('loseScore'),
    ability: z.enum([...ABILITIES, 'random']),
    points: figure,
    diesUnder: whole('The score under which he dies', 0, 25).default(0),
  }),
  z.strictObject({
    do: z.literal('condition'),
    name: name('The condition’s name'),
    lasts: orNone(z.strictObject({ count: figure, unit: z.enum(LENGTH_UNITS) })),
    modifiers: list(
      'modifiers',
      z.strictObject({ on: z.enum([...MODIFIED, 'scores']), by: figure }),
      12,
    ).default([]),
    bars: z.array(z.enum(BARS)).max(BARS.length).default([]),
    eases: orNone(
      z.strictObject({ usual: whole('The daily easing', 0, 25), bed: whole('The easing in bed', 1, 25) }),
    ),
    firstDay: flag(),
    endedBy: z.array(z.enum(ENDERS)).max(ENDERS.length).default([]),
    again: z.enum(SECOND_DOSES).default('renews'),
  }),
  z.strictObject({ do: z.literal('end'), name: name('The name of what ends') }),
  z.strictObject({ do: z.literal('injury'), injury: injurySchema }),
  z.strictObject({ do: z.literal('tally'), of: z.enum(TALLIES) }),
  z.strictObject({ do: z.literal('become'), state: z.enum(STATES) }),
  z.strictObject({
    do: z.literal('tell'),
    text: sentence('The note').min(1, { error: 'Say what the GM is to be told.' }),
  }),
  z.strictObject({ do: z.enum(['die', 'live', 'waste', 'stabilise', 'relapse']) }),
] as const;

const DEEPEST = 6;

/** Each depth has a schema of its own, so that no file can nest without end. */
function stepsAt(depth: number): z.ZodType<Step[]> {
  if (depth > DEEPEST)
    return z.array(z.never({ error: `Steps can be nested ${DEEPEST} deep at most.` })).default([]);
  const steps = z.lazy(() => stepsAt(depth + 1)).default([]);
  const step = z.discriminatedUnion('do', [
    ...PLAIN_STEPS,
    z.strictObject({ do: z.literal('if'), test, then: steps, otherwise: steps }),
    z.strictObject({ do: z.literal('roll'), roll, passed: steps, failed: steps }),
    z.strictObject({
      do: z.literal('choose'),
      question: sentence('The question').min(1, { error: 'Say what the GM is asked.' }),
      usually: flag(),
      yes: steps,
      no: steps,
    }),
    z.strictObject({
      do: z.literal('countdown'),
      name: name('The countdown’s name'),
      count: figure,
      unit: z.enum(COUNTDOWN_UNITS),
      while: z.enum(['dying', 'down', 'alive']).default('dying'),
      then: steps,
    }),
  ]);
  return list('steps in a row', step, 30).default([]) as z.ZodType<Step[]>;
}

export const stepsSchema = stepsAt(1);
const { healing } = PLAIN_RULES;
const deathPoint = { at: fixed, on: z.enum(['reaching', 'passing']).default('reaching') };
const row = whole('A row’s roll', -FIGURE_LIMITS.number, FIGURE_LIMITS.number);

/** The shape alone. `ruleSetSchema` also asks whether it can work. */
export const ruleSetShape = z.strictObject({
  name: name('The rule set’s name'),
  summary: sentence('The summary').default(''),
  credit: sentence('The credit').default(''),
  death: z
    .strictObject(deathPoint, {
      error: ({ input }) => (input === undefined ? 'Give a death point, or null for none.' : undefined),
    })
    .nullable(),
  monstersDie: orNone(z.strictObject(deathPoint)),
  awakeDownTo: orNone(fixed),
  actsDownTo: orNone(fixed),
  dying: orNone(
    z.strictObject({
      from: fixed,
      needs: z.enum(['blood', 'hit', 'nothing']).default('hit'),
      grace: z.enum(['never', 'option', 'always']).default('never'),
      onHisGo: flag(),
    }),
  ),
  brush: z
    .strictObject({ from: z.literal([0, -1]), until: z.literal([0, 1]), wipesSpells: flag() })
    .nullable()
    .default(PLAIN_RULES.brush),
  on: z.strictObject(Object.fromEntries(TRIGGERS.map((trigger) => [trigger, stepsSchema]))).prefault({}),
  binding: z
    .strictObject({
      upTo: orNone(fixed),
      downTo: orNone(fixed),
      check: orNone(
        z.discriminatedUnion('of', [
          z.strictObject({ of: z.literal('healing') }),
          z.strictObject({ of: z.literal('die'), sides, target: fixed }),
        ]),
      ),
      rounds: orNone(figure),
      stops: flag(true),
      gives: orNone(figure),
      then: stepsSchema,
      failed: stepsSchema,
    })
    .nullable()
    .default(PLAIN_BINDING),
  spirits: orNone(z.strictObject({ gives: figure, atAnyHp: flag(), daily: flag() })),
  cure: z
    .strictObject({
      effect: z
        .discriminatedUnion('gives', [
          z.strictObject({ gives: z.enum(['points', 'from zero', 'nothing']) }),
          z.strictObject({ gives: z.enum(['hp', 'points up to']), hp: fixed }),
        ])
        .default(PLAIN_RULES.cure.effect),
      stops: flag(true),
      lesserDownTo: orNone(fixed),
    })
    .prefault({}),
  aidMayReachZero: flag(),
  healing: z
    .strictObject({
      active: figure.default(healing.active),
      rest: figure.default(healing.rest),
      bed: figure.default(healing.bed),
      lodged: orNone(figure),
      belowZero: flag(true),
      streak: z.enum(['bed', 'rest']).default(healing.streak),
      weekly: z.strictObject({ bonus: fixed, mayCost: flag() }).nullable().default(healing.weekly),
      wholeAfter: orNone(whole('The days until he is whole', 1, 999)),
    })
    .prefault({}),
  harms: list(
    'kinds of lasting harm',
    z.strictObject({
      table: name('The table’s name'),
      label: text('Its word', 20).trim().default(''),
      measure: z.enum(['con lost', 'deepest']),
      from: fixed,
      once: flag(),
    }),
    6,
  ).default([]),
  tables: list(
    'tables',
    z.strictObject({
      name: name('The table’s name'),
      roll: figure,
      rows: list(
        'rows',
        z.strictObject({
          from: row,
          to: row,
          text: sentence('A row’s words').default(''),
          steps: stepsSchema,
        }),
        100,
      ).min(1, { error: 'Give the table a row.' }),
    }),
    20,
  ).default([]),
}) as unknown as z.ZodType<RuleSet>;

export const ruleSetSchema = ruleSetShape.superRefine(
  (rules, context) => {
    for (const { path, message } of flawsOf(rules)) context.addIssue({ code: 'custom', path, message });
  },
  { when: ({ issues }) => issues.length === 0 },
);
