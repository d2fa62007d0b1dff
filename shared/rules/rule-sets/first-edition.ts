import { PLAIN_CONDITION, PLAIN_RULES, type RuleSet, type Step } from '../../model/rule-set';
import { byBook, ruling, type Point, type Topic } from '../../model/topic';
import { SCARS } from './injuries';
import { atLeast, when } from './shorthand';

function comingBack(endedBy: 'heal'[]): Step[] {
  return [
    { ...PLAIN_CONDITION, name: 'Coma', lasts: { count: '1d6', unit: 'turn' }, bars: ['acting'] },
    {
      ...PLAIN_CONDITION,
      name: 'Helpless',
      lasts: { count: '7', unit: 'day of rest' },
      bars: ['rising'],
      endedBy,
    },
  ];
}

function reference(blows: Point[], heal: string): Topic[] {
  return [
    { id: 'death', points: [byBook('He is down at 0 and dead at −10.'), ...blows] },
    { id: 'bleeding', points: [byBook('From the round after his fall he loses 1 hp a round.')] },
    {
      id: 'aid',
      points: [
        byBook('Anyone’s aid stops the loss.'),
        ruling('Once bound he heals by rest, and a cure gives its points.'),
      ],
    },
    {
      id: 'comingBack',
      points: [
        byBook(
          `At 1 hp he lies in a coma for 1d6 turns, and is helpless until he has had seven days of rest or bed. ${heal}`,
        ),
      ],
    },
    {
      id: 'permanentDamage',
      points: [
        byBook('One who has sunk to −6 may be scarred.'),
        ruling('He rolls on Death’s Door’s table of scars.'),
      ],
    },
    {
      id: 'rest',
      points: [
        byBook('A day of rest or bed heals 1 hp, and four weeks of them in a row heal everything.'),
        ruling(
          'Each seventh in a row adds his Con hit point bonus. A penalty takes back no more than that week gave, and nothing from the unhurt.',
        ),
      ],
    },
  ];
}

const BLOW = [when(atLeast('depth', '4'), { do: 'die' })];

export const firstEdition: RuleSet = {
  ...PLAIN_RULES,
  name: 'First Edition',
  summary:
    'A blow to −4 kills. The rest bleed to −10 unless aided, and wake to a coma and a week in bed. Healing is slow.',
  credit: 'The 1st edition Dungeon Masters Guide.',

  death: { at: '−10', on: 'reaching' },
  dying: { from: '0', needs: 'hit', grace: 'always', onHisGo: false },
  on: {
    ...PLAIN_RULES.on,
    falls: BLOW,
    struck: BLOW,
    round: [{ do: 'lose', hp: '1' }],
    back: [
      { do: 'if', test: { is: 'healed' }, then: comingBack([]).slice(0, 1), otherwise: comingBack(['heal']) },
    ],
  },
  healing: {
    ...PLAIN_RULES.healing,
    bed: '1',
    streak: 'rest',
    weekly: { bonus: 'Con bonus', mayCost: true },
    wholeAfter: 28,
  },
  harms: [{ table: SCARS.name, label: 'scar', measure: 'deepest', from: '6', once: false }],
  tables: [SCARS],

  reference: reference(
    [byBook('A blow that leaves him below −3 kills.'), ruling('A lesser hit undoes a binding.')],
    'Only heal shortens that.',
  ),
};

export const osric: RuleSet = {
  ...firstEdition,
  name: 'OSRIC',
  summary:
    'As First Edition, but the felling blow kills only at −10, any hit while he is down kills, and nothing shortens the week.',
  credit: 'OSRIC, the Old School Reference and Index Compilation.',
  on: { ...firstEdition.on, falls: [], struck: [{ do: 'die' }], back: comingBack([]) },
  reference: reference([byBook('Any further hit while he is down kills.')], 'Not even heal shortens that.'),
};
