import { dequal } from 'dequal';
import type { Ability, Modified, Save } from './abilities';
import type { Bar, Ender } from './conditions';
import type { CureId } from './cures';
import type { DamageKind } from './damage-kinds';
import type { BodyPart } from './injury-tables';
import type { Options } from './options';
import type { Topic } from './topic';

// A rule set is a document. It has no scripts and no way to loop: steps nest, and a table can call only on those before it.

/** Text that `parseFigure` reads. */
type Figure = string;

export const STEP_OPTIONS = ['dailyShock', 'halfDexDays'] as const;
export const STATES = ['unconscious', 'awake', 'acting'] as const;
export const TALLIES = ['passes', 'failures'] as const;
export const COUNTDOWN_UNITS = ['round', 'turn', 'hour', 'day', 'day of rest', 'day in bed'] as const;
export const SECOND_DOSES = ['renews', 'beside', 'adds', 'merges'] as const;
/** Weeks and the three kinds of day are counted as days end. */
export const LENGTH_UNITS = ['round', 'turn', 'hour', 'day', 'week', 'day of rest', 'day in bed'] as const;

export type Test =
  | { is: 'figure'; left: Figure; compares: 'at least' | 'at most' | 'exactly'; right: Figure }
  | { is: 'kind'; kinds: DamageKind[] }
  | { is: 'cure'; cures: CureId[] }
  | { is: 'dying' }
  | { is: 'healed' }
  | { is: 'under'; name: string }
  | { is: 'option'; option: (typeof STEP_OPTIONS)[number] };

export type Roll =
  | { of: 'shock'; modifier: Figure }
  /** With `naturals`, a 20 always saves and a 1 always fails. */
  | { of: 'save'; against: Save; modifier: Figure; naturals: boolean }
  | { of: 'score'; ability: Ability; modifier: Figure }
  | { of: 'die'; sides: number; target: Figure };

export interface ConditionStep {
  do: 'condition';
  name: string;
  lasts: { count: Figure; unit: (typeof LENGTH_UNITS)[number] } | null;
  modifiers: { on: Modified | 'scores'; by: Figure }[];
  bars: Bar[];
  eases: { usual: number; bed: number } | null;
  firstDay: boolean;
  endedBy: Ender[];
  /** A second one takes its place, runs beside it with the worse applying, adds to it, or makes one pool with it. */
  again: (typeof SECOND_DOSES)[number];
}

export type Step =
  | { do: 'if'; test: Test; then: Step[]; otherwise: Step[] }
  | { do: 'roll'; roll: Roll; passed: Step[]; failed: Step[] }
  /** `usually` is the answer that the odds and the forecast take. */
  | { do: 'choose'; question: string; usually: boolean; yes: Step[]; no: Step[] }
  | {
      do: 'countdown';
      name: string;
      count: Figure;
      unit: (typeof COUNTDOWN_UNITS)[number];
      while: 'dying' | 'down' | 'alive';
      then: Step[];
    }
  | { do: 'table'; table: string }
  | { do: 'lose' | 'gain' | 'set'; hp: Figure }
  | { do: 'loseScore'; ability: Ability | 'random'; points: Figure; diesUnder: number }
  | ConditionStep
  /** A condition or a countdown. */
  | { do: 'end'; name: string }
  | { do: 'injury'; injury: { kind: 'scar' | 'lost'; part: BodyPart } | { kind: 'other'; part: string } }
  | { do: 'become'; state: (typeof STATES)[number] }
  | { do: 'tally'; of: (typeof TALLIES)[number] }
  | { do: 'tell'; text: string }
  | { do: 'die' | 'live' | 'waste' | 'stabilise' | 'relapse' };

export interface Table {
  name: string;
  roll: Figure;
  /** A roll past either end takes the nearest row. */
  rows: { from: number; to: number; text: string; steps: Step[] }[];
}

/** A table that is rolled when he comes back or is raised, if he has lost so much Con or sunk so deep. */
export interface Harm {
  table: string;
  /** A word for it on the Bleeding card. */
  label: string;
  measure: 'con lost' | 'deepest';
  from: Figure;
  once: boolean;
}

export const TRIGGERS = [
  'falls',
  'struck',
  'round',
  'turn',
  'hour',
  'day',
  'cured',
  'doomed',
  'back',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface Binding {
  /** It is refused above and below these. */
  upTo: Figure | null;
  downTo: Figure | null;
  /** The binder's. Its figure goes by his scores, not the patient's. */
  check: { of: 'healing' } | { of: 'die'; sides: number; target: Figure } | null;
  rounds: Figure | null;
  stops: boolean;
  gives: Figure | null;
  then: Step[];
  failed: Step[];
}

export interface RuleSet {
  name: string;
  /** For a GM who has not read the text. */
  summary: string;
  credit: string;

  death: { at: Figure; on: 'reaching' | 'passing' } | null;
  /** For those who do not use the near-death rules. With none, they die at 0. */
  monstersDie: RuleSet['death'];
  /** At 0 and below he is unconscious, but for these. */
  awakeDownTo: Figure | null;
  actsDownTo: Figure | null;
  /** When he loses ground by the round: with wounds that bleed, after any hit, or bound or not. */
  dying: {
    from: Figure;
    needs: 'blood' | 'hit' | 'nothing';
    grace: 'never' | 'option' | 'always';
    /** In a fight each round's steps come on his own count, and not as the round ends. */
    onHisGo: boolean;
  } | null;
  /** A brush with death begins at or below `from` hp, and he is back at `until`. */
  brush: { from: 0 | -1; until: 0 | 1; wipesSpells: boolean } | null;
  on: Record<Trigger, Step[]>;

  binding: Binding | null;
  spirits: { gives: Figure; atAnyHp: boolean; daily: boolean } | null;
  /** What a cure does for one who is down. The lesser ones may not reach him. */
  cure: {
    effect: { gives: 'points' | 'from zero' | 'nothing' } | { gives: 'hp' | 'points up to'; hp: Figure };
    stops: boolean;
    lesserDownTo: Figure | null;
  };
  /** The campaign's option `aidReachesZero` applies. */
  aidMayReachZero: boolean;

  healing: {
    active: Figure;
    rest: Figure;
    bed: Figure;
    /** In place of rest's, on a day of lodging in town. */
    lodged: Figure | null;
    belowZero: boolean;
    /** Which days in a row make a week, and count toward being whole. */
    streak: 'bed' | 'rest';
    weekly: { bonus: Figure; mayCost: boolean } | null;
    wholeAfter: number | null;
  };
  harms: Harm[];
  tables: Table[];

  /** A built-in one's sources, point by point, and the options that a new campaign has under it. */
  reference?: Topic[];
  defaults?: Partial<Options>;
}

export const BRANCHES = ['then', 'otherwise', 'passed', 'failed', 'yes', 'no'];

/** The lists of steps within a step, by their fields. */
export function branchesOf(step: Step): [field: string, steps: Step[]][] {
  return Object.entries(step).filter(([field]) => BRANCHES.includes(field)) as [string, Step[]][];
}

/** A step's own figures, without those of the steps within it. */
export function figuresOf(step: Step): Figure[] {
  switch (step.do) {
    case 'if':
      return step.test.is === 'figure' ? [step.test.left, step.test.right] : [];
    case 'roll':
      return [step.roll.of === 'die' ? step.roll.target : step.roll.modifier];
    case 'countdown':
      return [step.count];
    case 'loseScore':
      return [step.points];
    case 'condition':
      return [...(step.lasts ? [step.lasts.count] : []), ...step.modifiers.map(({ by }) => by)];
    default:
      return 'hp' in step ? [step.hp] : [];
  }
}

/** Something is done each round, turn or hour of dying: the first such trigger. */
export function tickOf({ on }: RuleSet): Trigger | undefined {
  return (['round', 'turn', 'hour'] as const).find((trigger) => on[trigger].length > 0);
}

export type Path = (string | number)[];

export function* stepsWithin(steps: Step[], path: Path = []): Generator<[Step, Path]> {
  for (const [i, step] of steps.entries()) {
    yield [step, [...path, i]];
    for (const [field, inner] of branchesOf(step)) yield* stepsWithin(inner, [...path, i, field]);
  }
}

/** Each list of steps that is not inside another step. */
export function listsOf({ on, binding, tables }: RuleSet): [Step[], Path][] {
  return [
    ...TRIGGERS.map((trigger): [Step[], Path] => [on[trigger], ['on', trigger]]),
    ...(['then', 'failed'] as const).flatMap((field): [Step[], Path][] =>
      binding ? [[binding[field], ['binding', field]]] : [],
    ),
    ...tables.flatMap(({ rows }, t) =>
      rows.map(({ steps }, r): [Step[], Path] => [steps, ['tables', t, 'rows', r, 'steps']]),
    ),
  ];
}

export function everyStepOf(rules: RuleSet): [Step, Path][] {
  return listsOf(rules).flatMap(([steps, path]) => [...stepsWithin(steps, path)]);
}

/** What a document says where it is silent. */
export const PLAIN_RULES: Omit<RuleSet, 'name'> = {
  summary: '',
  credit: '',
  death: { at: '0', on: 'reaching' },
  monstersDie: null,
  awakeDownTo: null,
  actsDownTo: null,
  dying: null,
  brush: { from: 0, until: 1, wipesSpells: false },
  on: { falls: [], struck: [], round: [], turn: [], hour: [], day: [], cured: [], doomed: [], back: [] },
  binding: {
    upTo: null,
    downTo: null,
    check: null,
    rounds: null,
    stops: true,
    gives: null,
    then: [],
    failed: [],
  },
  spirits: null,
  cure: { effect: { gives: 'points' }, stops: true, lesserDownTo: null },
  aidMayReachZero: false,
  healing: {
    active: '0',
    rest: '1',
    bed: '3',
    lodged: null,
    belowZero: true,
    streak: 'bed',
    weekly: { bonus: 'Con bonus', mayCost: false },
    wholeAfter: null,
  },
  harms: [],
  tables: [],
};

export const PLAIN_BINDING = PLAIN_RULES.binding as Binding;

export const PLAIN_CONDITION: ConditionStep = {
  do: 'condition',
  name: 'Weak',
  lasts: null,
  modifiers: [],
  bars: [],
  eases: null,
  firstDay: false,
  endedBy: [],
  again: 'renews',
};

/** A copy for the GM to edit. Its sources no longer vouch for it. */
export function editable({ reference: _, defaults: __, ...rules }: RuleSet): RuleSet {
  return JSON.parse(JSON.stringify(rules)) as RuleSet;
}

/** How a rule set's file begins. */
export const RULE_FILE = { vigil: 'rule set', format: 1 };

export const LONGEST_RULE_FILE = 500_000;

export type Part = Exclude<keyof RuleSet, 'on' | 'reference' | 'defaults'> | Trigger;

export function partsChanged({ on: before, ...was }: RuleSet, { on: after, ...now }: RuleSet): Part[] {
  const [old, fresh] = [
    { ...was, ...before },
    { ...now, ...after },
  ];
  return (Object.keys(fresh) as Part[]).filter((part) => !dequal(old[part], fresh[part]));
}
