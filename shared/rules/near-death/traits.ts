import { termsIn } from '../../model/figures';
import type { Options } from '../../model/options';
import {
  everyStepOf,
  figuresOf,
  stepsWithin,
  tickOf,
  type RuleSet,
  type Step,
  type Table,
} from '../../model/rule-set';
import { deadAtZero } from '../rule-sets/dead-at-zero';

/** What follows from a document as a whole. It is worked out once. */
export interface Traits {
  /** The campaign's options that mean something under it. */
  options: (keyof Options)[];
  /** His rounds of dying are counted up to this and then start again, so that equal states stay equal. */
  cycle: number;
  /** Something is done each round, turn or hour of dying. */
  ticks: boolean;
  /** The countdown that his dying depends on, if there is one. */
  fuse: Countdown | undefined;
  /** Coming back can leave him unable to act. */
  coma: boolean;
  /** The rules of those who do not use the near-death rules. */
  forMonsters: RuleSet;
  does: Set<Step['do']>;
  asksKind: boolean;
  costsCon: boolean;
  /** For each table: what its die is called, and whether it does nothing but mark him. */
  tables: Map<string, { table: Table; reason: 'scar' | 'loss' | 'table'; onlyMarks: boolean }>;
}

type Countdown = Extract<Step, { do: 'countdown' }>;

const within = (steps: Step[]): Step[] => Array.from(stepsWithin(steps), ([step]) => step);

function traitsIn(rules: RuleSet): Traits {
  const steps = everyStepOf(rules).map(([step]) => step);
  const { death, dying, awakeDownTo, actsDownTo, binding } = rules;
  const figures = [
    ...steps.flatMap(figuresOf),
    ...rules.tables.map(({ roll }) => roll),
    ...[
      death?.at,
      dying?.from,
      awakeDownTo,
      actsDownTo,
      binding?.upTo,
      binding?.downTo,
      binding?.rounds,
      binding?.gives,
    ],
  ];
  const named = new Set(figures.flatMap((typed) => termsIn(typed ?? '0')).map(({ quantity }) => quantity));
  const tables: Traits['tables'] = new Map();
  for (const table of rules.tables) {
    const own = table.rows.flatMap((row) => row.steps);
    const kinds = own.flatMap((step) => (step.do === 'injury' ? step.injury.kind : []));
    const marks = (step: Step): boolean =>
      step.do === 'injury' ||
      step.do === 'tell' ||
      (step.do === 'table' && !!tables.get(step.table)?.onlyMarks);
    const reason = kinds.includes('lost') ? 'loss' : kinds.includes('scar') ? 'scar' : 'table';
    tables.set(table.name, { table, reason, onlyMarks: own.every(marks) && !named.has('injuries') });
  }
  const options = [
    rules.dying?.grace === 'option' && 'graceRound',
    rules.aidMayReachZero && 'aidReachesZero',
    ...steps.map((step) => step.do === 'if' && step.test.is === 'option' && step.test.option),
    rules.harms.length > 0 && 'permanentDamage',
  ] as const;
  const { falls, struck, back } = rules.on;
  const ticks = !!tickOf(rules);
  return {
    ticks,
    forMonsters: rules.monstersDie ? { ...deadAtZero, death: rules.monstersDie } : deadAtZero,
    fuse: (ticks ? falls : within([...falls, ...struck])).find(
      (step): step is Countdown => step.do === 'countdown' && step.while !== 'alive',
    ),
    coma: within(back).some((step) => step.do === 'condition' && step.bars.includes('acting')),
    options: [...new Set(options.filter((option) => option !== false))],
    cycle: named.has('rounds') ? Infinity : rules.on.hour.length > 0 ? 60 : rules.on.turn.length > 0 ? 10 : 1,
    does: new Set(steps.map((step) => step.do)),
    asksKind: steps.some((step) => step.do === 'if' && step.test.is === 'kind'),
    costsCon: steps.some((step) => step.do === 'loseScore' && step.ability === 'con'),
    tables,
  };
}

const known = new WeakMap<RuleSet, Traits>();

export function traitsOf(rules: RuleSet): Traits {
  let traits = known.get(rules);
  if (!traits) known.set(rules, (traits = traitsIn(rules)));
  return traits;
}
