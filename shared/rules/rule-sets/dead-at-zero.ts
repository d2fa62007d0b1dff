import { PLAIN_RULES, type RuleSet } from '../../model/rule-set';
import { byBook } from '../../model/topic';

export const deadAtZero: RuleSet = {
  ...PLAIN_RULES,
  name: 'Dead at Zero',
  summary: 'The Player’s Handbook as written. At 0 hit points a character is dead.',
  credit: 'The 2nd edition Player’s Handbook.',
  brush: null,

  reference: [{ id: 'death', points: [byBook('He dies at 0 hit points or fewer.')] }],
};
