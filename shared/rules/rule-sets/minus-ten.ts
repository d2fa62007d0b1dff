import { PLAIN_CONDITION, PLAIN_RULES, type RuleSet } from '../../model/rule-set';
import { byBook, ruling } from '../../model/topic';
import { unless } from './shorthand';

export const minusTen: RuleSet = {
  ...PLAIN_RULES,
  name: 'Minus Ten',
  summary:
    'The Dungeon Master’s Guide option. The fallen lose a point a round until bound, and die at −10. No dice.',
  credit: 'The optional rule of the 2nd edition Dungeon Master’s Guide.',

  death: { at: '−10', on: 'reaching' },
  dying: { from: '0', needs: 'hit', grace: 'option', onHisGo: false },
  brush: { from: 0, until: 1, wipesSpells: true },
  on: {
    ...PLAIN_RULES.on,
    round: [{ do: 'lose', hp: '1' }],
    back: [
      unless(
        { is: 'healed' },
        {
          ...PLAIN_CONDITION,
          name: 'Feeble',
          lasts: { count: '1', unit: 'day of rest' },
          bars: ['fighting', 'cures'],
          endedBy: ['heal'],
        },
      ),
    ],
  },
  cure: { ...PLAIN_RULES.cure, effect: { gives: 'hp', hp: '1' } },

  reference: [
    { id: 'death', points: [byBook('He is down at 0 and dead at −10.')] },
    {
      id: 'bleeding',
      points: [byBook('Down, he loses 1 hp as each round ends. Any new hit undoes a binding.')],
    },
    {
      id: 'aid',
      points: [
        byBook('Binding stops the loss. Any cure puts him at exactly 1 hp.'),
        ruling('Once bound he loses nothing more, and heals by rest.'),
      ],
    },
    {
      id: 'comingBack',
      points: [
        byBook('He wakes feeble and without spells: no fighting and no cures until he has rested a day.'),
        byBook('Heal always works, and restores all but the spells.'),
      ],
    },
  ],
};
