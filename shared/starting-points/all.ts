import { ruleSetSchema } from '../model/rule-schema';
import type { RuleSet } from '../model/rule-set';
import aPointPerLevel from './a-point-per-level.json';
import buyOffDeath from './buy-off-death.json';
import closingWindow from './closing-window.json';
import onlyAMiracle from './only-a-miracle.json';

/** Other tables' rules, each unlike the built-in ones, for the editor to start from. They are files like any that a GM saves. */
export const STARTING_POINTS: RuleSet[] = [onlyAMiracle, closingWindow, buyOffDeath, aPointPerLevel].map(
  ({ vigil: _, format: __, ...document }) => ruleSetSchema.parse(document),
);
