import {
  PLAIN_BINDING,
  PLAIN_CONDITION,
  PLAIN_RULES,
  type ConditionStep,
  type RuleSet,
  type Step,
} from '../../model/rule-set';
import { byBook, byText, ruling } from '../../model/topic';
import { LOSSES, SCARS } from './injuries';

const STR = { on: 'str', by: '−deepest' } as const;
const DEX = { on: 'dex', by: '−deepest / 2' } as const;
const SAVES_LOWER = { on: 'saves', by: '−1' } as const;

function weak(count: string, ...modifiers: ConditionStep['modifiers']): Step {
  return {
    ...PLAIN_CONDITION,
    name: 'Back from death’s door',
    lasts: { count, unit: 'day' },
    modifiers,
    again: 'beside',
  };
}

export const deathsDoor: RuleSet = {
  ...PLAIN_RULES,
  name: 'Death’s Door',
  summary:
    'Fewer deaths, more scars. The fallen roll shock every round, and each failure costs a point of Constitution for good. Only aid that lifts them to 0 stops it.',
  credit: '“Hovering on Death’s Door”, a house rule whose text names no author.',

  death: { at: '−Con', on: 'passing' },
  dying: { from: '−1', needs: 'nothing', grace: 'never', onHisGo: false },
  brush: { from: -1, until: 0, wipesSpells: true },
  on: {
    ...PLAIN_RULES.on,
    round: [
      {
        do: 'roll',
        roll: { of: 'shock', modifier: '0' },
        passed: [],
        failed: [{ do: 'loseScore', ability: 'con', points: '1', diesUnder: 0 }],
      },
    ],
    back: [
      {
        do: 'if',
        test: { is: 'option', option: 'halfDexDays' },
        then: [weak('deepest', STR, SAVES_LOWER), weak('deepest / 2', DEX)],
        otherwise: [weak('deepest', STR, DEX, SAVES_LOWER)],
      },
    ],
  },
  binding: { ...PLAIN_BINDING, upTo: '−1', check: { of: 'healing' }, stops: false, gives: '1d3' },
  spirits: { gives: '1', atAnyHp: false, daily: false },
  cure: { ...PLAIN_RULES.cure, stops: false },
  aidMayReachZero: true,
  harms: [
    { table: SCARS.name, label: 'scar', measure: 'con lost', from: 'original Con / 4 up', once: true },
    { table: LOSSES.name, label: 'limb', measure: 'con lost', from: 'original Con / 2 up', once: true },
  ],
  tables: [SCARS, LOSSES],

  reference: [
    {
      id: 'death',
      points: [
        byText(
          'He lives at minus his Constitution and dies below it: Con 11 dies at −12. Con 0 is death too.',
        ),
        ruling('Exactly 0 is stable. It brings no roll and no after-effect, and rest wakes him.'),
      ],
    },
    {
      id: 'shock',
      points: [
        byText(
          'Below 0 he rolls system shock each round. A failure costs 1 Con for good, and death moves nearer.',
        ),
        ruling(
          'He rolls as the round ends, with no penalty. Hits add no roll, and hit points do not bleed away.',
        ),
      ],
    },
    {
      id: 'aid',
      points: [
        byText('The rolls go on until aid lifts him to 0 or more.'),
        byBook(
          'Binding gives 1d3 on a Healing check: d20 against Wisdom −2, +1 a slot past two. A 20 fails.',
        ),
        ruling('Spirits give 1. The GM may waive the healer, and the check with him.'),
        ruling('A fight allows him one binding and one draught, spirits or potion, each round.'),
      ],
    },
    {
      id: 'comingBack',
      points: [
        byText(
          'Having sunk to −N, he has Strength −N for N days, Dexterity −N/2 and saves −1. His spells are gone.',
        ),
        ruling('The text gives Dexterity both N days and N/2. It lasts N, unless the option halves them.'),
        ruling('N/2 rounds down. Neither rest nor magic shortens the days.'),
        ruling('After a relapse only the worst penalty on each score applies.'),
      ],
    },
    {
      id: 'permanentDamage',
      points: [
        byText('A fourth of his original Con lost calls for Table 1, and half for Table 2.'),
        ruling(
          'All Con ever lost to shock counts. Each table is rolled once in a life, when he is next saved or raised.',
        ),
      ],
    },
  ],
};
