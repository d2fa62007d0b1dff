import { PLAIN_CONDITION, PLAIN_RULES, type RuleSet, type Step } from '../../model/rule-set';
import { byText, ruling } from '../../model/topic';
import { atLeast, unless, when } from './shorthand';

const SHOCK: Step = {
  do: 'roll',
  roll: { of: 'shock', modifier: '−2 × depth' },
  passed: [],
  failed: [{ do: 'die' }],
};
const RISK: Step = {
  do: 'roll',
  roll: { of: 'die', sides: 100, target: '2 × depth' },
  passed: [SHOCK],
  failed: [],
};
const BLOW = [when(atLeast('depth', '1'), SHOCK)];

export const redemption: RuleSet = {
  ...PLAIN_RULES,
  name: 'Redemption Death',
  summary:
    'Quick and deadly. The fallen bleed a point a round, and one failed shock roll kills. Anyone can bind them, but only magic or a physician brings them round.',
  credit: '“Redemption Death”, a house rule published on the Tryll campaign site.',
  defaults: { physician: 'replaces' },

  death: { at: '−Con', on: 'reaching' },
  dying: { from: '−1', needs: 'blood', grace: 'option', onHisGo: false },
  brush: { from: -1, until: 1, wipesSpells: true },
  on: {
    ...PLAIN_RULES.on,
    falls: BLOW,
    struck: BLOW,
    round: [{ do: 'lose', hp: '1' }, RISK],
    day: [{ do: 'lose', hp: '1' }, when({ is: 'option', option: 'dailyShock' }, RISK)],
    back: [
      unless(
        { is: 'healed' },
        when(atLeast('deepest', '1'), {
          ...PLAIN_CONDITION,
          name: 'Back from near death',
          modifiers: [{ on: 'scores', by: '−5' }],
          eases: { usual: 1, bed: 3 },
          firstDay: true,
          endedBy: ['cure', 'heal'],
        }),
      ),
    ],
  },
  healing: { ...PLAIN_RULES.healing, belowZero: false },

  reference: [
    {
      id: 'death',
      points: [
        byText('Death comes at minus his Constitution, with no roll: Con 11 dies at −11.'),
        ruling('Exactly 0 is stable. It brings no roll and no after-effect, and rest wakes him.'),
      ],
    },
    {
      id: 'shock',
      points: [
        byText('A blow that leaves him below 0 calls for system shock, less 2 for each point below.'),
        ruling('Failing kills. Each later hit calls for it again, on the Con then in force.'),
      ],
    },
    {
      id: 'bleeding',
      points: [
        byText('Cuts, blunt blows and falls bleed. Fire does not.'),
        byText('Each round costs 1 hp. Then a d100 at or under twice his depth calls for shock.'),
        ruling('Cold, acid, lightning, poison and magic do not bleed. Unnamed damage is a cut.'),
        ruling('Wounds open at any hp, and close with a binding, a cure or the end of the day.'),
        ruling('The point is lost as the round ends.'),
      ],
    },
    {
      id: 'aid',
      points: [
        byText('Binding stops the bleeding. So does any cure, however small.'),
        ruling('Whoever can act can bind, with no check. It restores nothing, and spirits do nothing.'),
      ],
    },
    {
      id: 'dailyLoss',
      points: [
        byText('Bound but below 0, he loses 1 hp a day. Only magic or a physician turns that round.'),
        ruling('So does one who never bled. The loss calls for no roll.'),
      ],
    },
    {
      id: 'comingBack',
      points: [
        byText('Going below 0 wipes his spells. On his first day back every score is 5 lower.'),
        byText('That eases by 1 a day, or 3 in bed. A cure after the first day ends it.'),
        byText('Heal restores him from any depth with no penalty.'),
        ruling('It starts when he wakes, and falls on the six abilities. Bed rest must be fed to count.'),
        ruling('Heal also lifts an older penalty. Waking from a relapse puts it back to 5.'),
      ],
    },
  ],
};
