import { optionsSchema } from '@vigil/rules/model/campaign-schema';
import { FIXED_CURES } from '@vigil/rules/model/cures';
import { POISON_CLASSES } from '@vigil/rules/rules/conditions/catalogue';
import * as z from 'zod';

// Values are only typed here. Whether they are legal is for the commands to say, since a step may expect a refusal.
const number = z.number();
const who = z.string();

const expectation = z
  .strictObject({
    hp: number,
    maxHp: number,
    status: z.enum(['up', 'unconscious', 'bleeding', 'stable', 'dead']),
    baseCon: number,
    str: number,
    dex: number,
    con: number,
    int: number,
    wis: number,
    cha: number,
    saves: number,
    spellsLost: z.boolean(),
    injuries: z.array(z.string()),
    bedDaysOwed: number,
    level: number,
    thac0: number,
    savesOn: z.array(number),
    canAct: z.boolean(),
  })
  .partial();
export type Expectation = z.infer<typeof expectation>;

const anyStep = z.strictObject({
  rolls: z.array(z.int()).default([]),
  refused: z.boolean().default(false),
  expect: z.record(who, expectation).default({}),
});

const stepSchema = z.discriminatedUnion('do', [
  anyStep.extend({ do: z.literal('damage'), who, amount: number, type: z.string().default('cut') }),
  anyStep.extend({ do: z.literal('bind'), who, by: who.optional() }),
  anyStep.extend({ do: z.literal('spirits'), who }),
  anyStep.extend({ do: z.literal('cure'), who, amount: number }),
  anyStep.extend({ do: z.literal('heal'), who }),
  anyStep.extend({ do: z.literal('cast'), who, spell: z.enum(FIXED_CURES) }),
  anyStep.extend({ do: z.literal('endRound') }),
  anyStep.extend({ do: z.literal('pass'), minutes: number.max(1e9) }),
  anyStep.extend({ do: z.literal('poison'), who, class: z.enum(POISON_CLASSES) }),
  anyStep.extend({
    do: z.literal('afflict'),
    who,
    with: z.enum(['rotting', 'wasting', 'ring-of-regeneration']),
  }),
  anyStep.extend({ do: z.literal('drain'), who, levels: number.default(1) }),
  anyStep.extend({ do: z.literal('remedy'), who, spell: z.string(), casterLevel: number.default(1) }),
  anyStep.extend({
    do: z.literal('plan'),
    who,
    activity: z.string(),
    fed: z.boolean().default(true),
    physician: number.default(0),
    tends: z.boolean().default(false),
  }),
  anyStep.extend({ do: z.literal('endDay'), days: number.max(1e6).default(1) }),
  anyStep.extend({ do: z.literal('raise'), who, spell: z.string(), casterLevel: number }),
  anyStep.extend({ do: z.literal('forecast'), fitIn: z.tuple([number, number]) }),
  anyStep.extend({ do: z.literal('odds'), who, rounds: z.int().min(0).max(1e5), alive: number }),
]);
export type Step = z.infer<typeof stepSchema>;

const score = number.default(10);

export const scenarioSchema = z.strictObject({
  name: z.string(),
  /** A built-in one, or the path of a rule set's file. */
  rules: z.string(),
  options: optionsSchema.partial().default({}),
  party: z.array(
    z.strictObject({
      name: z.string(),
      maxHp: number,
      con: number,
      hp: number.positive().optional(),
      class: z.string().default('warrior'),
      level: number.default(1),
      str: score,
      dex: score,
      int: score,
      wis: score,
      cha: score,
      healingSlots: number.default(0),
      herbalism: z.boolean().default(false),
      race: z.string().default('human'),
      calling: z.enum(['cleric', 'druid', 'paladin']).optional(),
    }),
  ),
  steps: z.array(stepSchema),
});
export type Scenario = z.infer<typeof scenarioSchema>;
