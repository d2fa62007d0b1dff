import type { Creature } from '../../model/creature-schema';
import type { DamageKind } from '../../model/damage-kinds';
import type { Options } from '../../model/options';
import type { Play } from '../../model/play';
import type { Harm, RuleSet } from '../../model/rule-set';
import { figureFor, type Moment } from '../character/quantities';
import { rulesFor } from './status';
import { rollOnTable } from './steps';

export interface Threshold extends Harm {
  at: number;
}

export function hasRolled({ tables }: Pick<Creature, 'tables'>, name: string): boolean {
  return tables.some((table) => table.name === name && table.rolled);
}

export function withTables(tables: Creature['tables'], changed: Creature['tables']): Creature['tables'] {
  return [...tables.filter(({ name }) => !changed.some((other) => other.name === name)), ...changed].filter(
    ({ rolled }) => rolled,
  );
}

/** The tables of lasting harm that he may yet have to roll, and what it takes. */
export function thresholdsOf(creature: Creature, rules: RuleSet, { permanentDamage }: Options): Threshold[] {
  const { harms } = rulesFor(creature, rules);
  return harms.flatMap((harm) =>
    permanentDamage && !(harm.once && hasRolled(creature, harm.table))
      ? { ...harm, at: figureFor(creature, harm.from) }
      : [],
  );
}

export function hasReached(creature: Creature, { measure, at }: Threshold, moment?: Moment): boolean {
  return figureFor(creature, measure, moment) >= at;
}

/** When he comes back, or is raised. */
export function rollLastingHarm(creature: Creature, play: Play, deepest?: number, kind?: DamageKind): void {
  for (const due of thresholdsOf(creature, play.rules, play.options)) {
    const applies = due.measure === 'con lost' || deepest !== undefined;
    if (creature.death || !applies || !hasReached(creature, due, { deepest })) continue;
    if (due.once) creature.tables = withTables(creature.tables, [{ name: due.table, rolled: true }]);
    rollOnTable(due.table, creature, play, { cause: 'wounds', deepest, kind });
  }
}
