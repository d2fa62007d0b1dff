import { figure } from '../base/phrases';
import { sameName } from './conditions';
import { boundsOf, termsIn, worthOf } from './figures';
import {
  branchesOf,
  everyStepOf,
  figuresOf,
  listsOf,
  LONGEST_RULE_FILE,
  stepsWithin,
  tickOf,
  type Path,
  type RuleSet,
  type Step,
  type Table,
  type Trigger,
} from './rule-set';

/** Why a rule cannot work, and the sentence that is at fault. */
export interface Flaw {
  path: Path;
  message: string;
}

/** In the whole document, and in the longest way through any one list. */
const MOST_STEPS = { written: 600, run: 200 };

/** For one of middling scores, who has just fallen. */
const usually = (typed: string): number =>
  worthOf(typed, ({ quantity = '', dice }) =>
    dice
      ? dice.count * dice.sides
      : /^(con|original con|con left|max hp|str|dex|int|wis|cha)$/.test(quantity)
        ? 10
        : quantity === 'level'
          ? 1
          : 0,
  );

const mayBePositive = (typed: string | null | undefined): boolean =>
  !!typed && (boundsOf(typed)?.[1] ?? 1) > 0;

function* tableFlaws({ name, roll, rows }: Table, t: number, all: Table[]): Generator<Flaw> {
  if (all.findIndex((other) => other.name === name) < t)
    yield { path: ['tables', t, 'name'], message: `There is already a table called ${name}.` };
  const span = (from: number, to: number): string =>
    from === to ? figure(from) : `${figure(from)} to ${figure(to)}`;
  const bounds = boundsOf(roll);
  for (const [r, { from, to }] of rows.entries()) {
    const path = ['tables', t, 'rows', r];
    const next = (rows[r - 1]?.to ?? Math.min(from, bounds?.[0] ?? from) - 1) + 1;
    if (to < from) yield { path, message: 'A row cannot end before it starts.' };
    else if (from > next)
      yield { path, message: `${name} has a gap: no row is for ${span(next, from - 1)}.` };
    else if (from < next)
      yield { path, message: `This row overlaps the one before. It should start at ${figure(next)}.` };
    else if (bounds && r === rows.length - 1 && to < bounds[1])
      yield { path, message: `${name} has a gap: no row is for ${span(to + 1, bounds[1])}.` };
  }
}

function isInCountdown(rules: RuleSet, path: Path): boolean {
  let at: unknown = rules;
  return path.slice(0, -1).some((field) => {
    at = (at as Record<string, unknown>)[field];
    return (at as Partial<Step>).do === 'countdown';
  });
}

/** Whether a step there can be taken under that trigger. A countdown's end comes too late. */
export function comesUnder(trigger: Trigger, rules: RuleSet, path: Path): boolean {
  return (
    !isInCountdown(rules, path) &&
    (path[1] === trigger || (path[0] === 'tables' && rules.on[trigger].length > 0))
  );
}

function* stepFlaws(step: Step, path: Path, rules: RuleSet): Generator<Flaw> {
  const { tables } = rules;
  if (step.do === 'table') {
    const at = tables.findIndex(({ name }) => name === step.table);
    if (at < 0) yield { path, message: `There is no table called ${step.table}.` };
    else if (path[0] === 'tables' && at >= Number(path[1]))
      yield {
        path,
        message: 'A table can call only on one that comes before it, or it could go round for ever.',
      };
  }
  if (step.do === 'live' && !comesUnder('doomed', rules, path))
    yield { path, message: 'He can be spared only when he would die.' };
  if (
    (step.do === 'waste' || (step.do === 'if' && step.test.is === 'cure')) &&
    !comesUnder('cured', rules, path)
  )
    yield { path, message: 'There is no cure here. Put this under “When he is given a cure”.' };
  if (step.do === 'countdown' && step.while === 'dying' && !rules.dying)
    yield { path, message: 'He is never dying, so this would never run. Let it run while he is down.' };
  if (step.do === 'countdown' && step.while === 'dying' && step.unit.startsWith('day '))
    yield { path, message: 'No day ends while he is dying. Let it run while he is down.' };
  const counts =
    ['countdown', 'loseScore', 'lose', 'gain'].includes(step.do) || (step.do === 'condition' && step.lasts);
  const [amount] = counts ? figuresOf(step) : [];
  if (amount && !mayBePositive(amount))
    yield { path, message: 'That figure must be able to come to 1 or more.' };
  if (step.do === 'condition' && step.eases && step.modifiers.length === 0)
    yield { path, message: 'It has no penalty to ease.' };
}

function diceIn(figures: string[]): number {
  return figures.flatMap(termsIn).reduce((sum, { dice }) => sum + (dice?.count ?? 0), 0);
}

/** The most steps and dice that one go at each list can take, with those that it sets off. */
function longestRuns(rules: RuleSet, setsOff: (step: Step) => number): (steps: Step[]) => number {
  const tables = new Map<string, number>();
  const within = (step: Step): number =>
    step.do === 'table'
      ? (tables.get(step.table) ?? 0)
      : Math.max(setsOff(step), ...branchesOf(step).map(([, inner]) => longest(inner)));
  const longest = (steps: Step[]): number =>
    steps.reduce((sum, step) => sum + 1 + diceIn(figuresOf(step)) + within(step), 0);
  for (const { name, roll, rows } of rules.tables)
    tables.set(name, diceIn([roll]) + Math.max(...rows.map(({ steps }) => longest(steps))));
  return longest;
}

function* sizeFlaws(rules: RuleSet): Generator<Flaw> {
  if (everyStepOf(rules).length > MOST_STEPS.written)
    yield { path: ['name'], message: `A rule set can have ${MOST_STEPS.written} steps at most.` };
  if (JSON.stringify(rules, null, 2).length > LONGEST_RULE_FILE - 100)
    yield { path: ['name'], message: 'This rule set is too long to be saved to a file.' };
  const { doomed, back } = rules.on;
  const onReturn = [...back, ...rules.harms.map(({ table }): Step => ({ do: 'table', table }))];
  const counted = (last: number, returning: number): ReturnType<typeof longestRuns> =>
    longestRuns(rules, (step) =>
      Math.max(
        ['die', 'lose', 'set', 'loseScore', 'condition', 'end'].includes(step.do) ? last : 0,
        ['gain', 'set', 'live'].includes(step.do) ? returning : 0,
      ),
    );
  // Neither of the two comes again within itself, but each may set off the other.
  const alone = counted(0, 0);
  const [inDoom, inReturn] = [counted(0, alone(onReturn)), counted(alone(doomed), 0)];
  const elsewhere = counted(inDoom(doomed), inReturn(onReturn));
  const [, path] =
    listsOf(rules).find(
      ([steps, [part]]) =>
        (steps === doomed ? inDoom : steps === back ? inReturn : part === 'tables' ? alone : elsewhere)(
          steps,
        ) > MOST_STEPS.run,
    ) ?? (inReturn(onReturn) > MOST_STEPS.run ? [null, ['harms', 0]] : []);
  if (path)
    yield {
      path,
      message: `With all that it sets off, this could take more than ${MOST_STEPS.run} steps and dice at once.`,
    };
}

/** The steps that can ever be taken: a table's count only if something calls on it. */
function stepsInUse(rules: RuleSet): Step[] {
  const { dying, brush, tables, harms } = rules;
  const runs = ([part, trigger]: Path): boolean =>
    part !== 'tables' &&
    !(!dying && ['round', 'turn', 'hour'].includes(`${trigger}`)) &&
    !(!brush && trigger === 'back');
  const steps = everyStepOf(rules).flatMap(([step, path]) => (runs(path) ? step : []));
  for (const { name, rows } of tables.toReversed())
    if ([...steps, ...harms].some((one) => 'table' in one && one.table === name))
      steps.push(...rows.flatMap((row) => [...stepsWithin(row.steps)].map(([step]) => step)));
  return steps;
}

function* courseFlaws(rules: RuleSet): Generator<Flaw> {
  const { death, dying, brush, on, binding, spirits, cure, healing } = rules;
  const steps = stepsInUse(rules);
  const thresholds = {
    awakeDownTo: rules.awakeDownTo,
    actsDownTo: rules.actsDownTo,
    death: death?.at,
    monstersDie: rules.monstersDie?.at,
    dying: dying?.from,
  };
  for (const [field, typed] of Object.entries(thresholds))
    if (typed && usually(typed) > 0)
      yield { path: [field], message: 'That figure is above 0. Give 0 or less, such as −10 or −Con.' };
  const kills = (step: Step): boolean =>
    step.do === 'die' || (step.do === 'loseScore' && (step.diesUnder > 0 || step.ability === 'con'));
  if (!death && !steps.some(kills))
    yield {
      path: ['death'],
      message: 'He has no way ever to die. Give a death point, or a step that kills.',
    };
  if (death?.on === 'reaching' && boundsOf(death.at)?.[0] === 0) {
    for (const trigger of ['falls', 'struck'] as const)
      if (on[trigger].length > 0)
        yield {
          path: ['on', trigger],
          message:
            'He dies at 0 before these steps come. Lower the death point, or put them under “When these rules would kill him”.',
        };
    if (on.doomed.length === 0) return;
  }

  const { effect } = cure;
  const wakes = [
    effect.gives !== 'nothing' && (effect.gives !== 'hp' || mayBePositive(effect.hp)),
    healing.belowZero && [healing.active, healing.rest, healing.bed, healing.lodged].some(mayBePositive),
    mayBePositive(binding?.gives) || mayBePositive(spirits?.gives),
    steps.some((step) => (step.do === 'gain' || step.do === 'set') && mayBePositive(step.hp)),
  ];
  if (!wakes.includes(true))
    yield {
      path: ['cure'],
      message: 'He has no way ever to wake. Let a cure, rest or a step give him hit points.',
    };
  const ticks = tickOf(rules);
  if (ticks && !dying)
    yield { path: ['on', ticks], message: 'These steps never come, since he is never dying.' };
  if (dying && !ticks && !steps.some((step) => step.do === 'countdown'))
    yield {
      path: ['dying'],
      message:
        'Nothing happens while he is dying. Add a step for each round or turn, or let him never be dying.',
    };
  const isFuse = (step: Step, ended: { name: string }): boolean =>
    step.do === 'countdown' && step.while === 'dying' && sameName(step, ended);
  for (const [list, path] of dying && !ticks ? listsOf(rules) : []) {
    const near = [...stepsWithin(list, path)];
    if (
      path[1] === 'back' ||
      near.some(([step]) => ['stabilise', 'countdown', 'die', 'set', 'gain'].includes(step.do))
    )
      continue;
    if (path[0] === 'binding' && path[1] === 'then' && binding?.stops) continue;
    for (const [step, at] of near)
      if (step.do === 'end' && steps.some((other) => isFuse(other, step)))
        yield {
          path: at,
          message:
            'He would still be dying, so that countdown would start again. Add a step that stops his dying.',
        };
  }
  if (!brush && (on.back.length > 0 || rules.harms.length > 0))
    yield {
      path: ['brush'],
      message: 'Nothing can follow his coming back unless falling counts as a brush with death.',
    };
  if (brush?.from === 0 && brush.until === 0)
    yield { path: ['brush'], message: 'He cannot both fall and be back at exactly 0.' };
}

export function flawsOf(rules: RuleSet): Flaw[] {
  const named = ({ table }: { table: string }): boolean => rules.tables.some(({ name }) => name === table);
  return [
    ...rules.tables.flatMap((table, t, all) => [...tableFlaws(table, t, all)]),
    ...everyStepOf(rules).flatMap(([step, path]) => [...stepFlaws(step, path, rules)]),
    ...rules.harms.flatMap((harm, i) =>
      named(harm) ? [] : { path: ['harms', i], message: `There is no table called ${harm.table}.` },
    ),
    ...sizeFlaws(rules),
    ...courseFlaws(rules),
  ];
}
