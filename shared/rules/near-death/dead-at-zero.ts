import { regenerates } from '../../model/conditions';
import type { RuleSet } from '../../model/rule-set';
import { byBook } from '../../model/topic';

export const deadAtZero: RuleSet = {
  name: 'Dead at Zero',
  summary: 'The Player’s Handbook as written. At 0 hit points a character is dead.',
  credit: 'The 2nd edition Player’s Handbook.',
  options: [],

  diesAt: (creature) => (creature.role === 'monster' && regenerates(creature) ? -Infinity : 0),
  isBleeding: () => false,

  reference: [{ id: 'death', points: [byBook('He dies at 0 hit points or fewer.')] }],
};
