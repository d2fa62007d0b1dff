import { PLAIN_RULES, type RuleSet, type Trigger } from '../../model/rule-set';
import type { TopicId } from '../../model/topic';
import { binding, cures } from './aid';
import { healing } from './healing';
import { lastingHarm } from './lasting-harm';
import { sentence, Slots, type Sentence } from './sentence';
import { stepList } from './steps';

export interface Section {
  topic: TopicId;
  title: string;
  sentences: Sentence[];
}

const TRIGGER_WORDS: Record<Trigger, string> = {
  falls: 'When a blow takes him to 0 or below:',
  struck: 'When he is hit while he is down:',
  round: 'As each round of dying ends:',
  turn: 'As each turn of dying ends:',
  hour: 'As each hour of dying ends:',
  day: 'As each day ends with him below 0 and under no physician:',
  cured: 'When he is given a cure while he is down, and before it works:',
  doomed: 'When these rules would kill him:',
  back: 'When he comes back:',
};

function on(slots: Slots, trigger: Trigger, always = false): Sentence {
  return sentence(
    ['on', trigger],
    [
      trigger === 'round' && slots.rules.dying?.onHisGo
        ? 'On his go, in each round of dying:'
        : TRIGGER_WORDS[trigger],
    ],
    [stepList(slots.at('on'), trigger)],
    !always && slots.rules.on[trigger].length === 0,
  );
}

function downAndDead(slots: Slots): Sentence[] {
  const { awakeDownTo, actsDownTo } = slots.rules;
  const point = (field: string, label: string) => (): Parameters<typeof sentence>[1] => [
    ' on ',
    slots.at(field).choice('on', `${label}: reaching or passing`, [
      ['reaching', 'reaching'],
      ['passing', 'going below'],
    ]),
    ' ',
    slots.at(field).fixed('at', label),
    ' hp',
  ];
  const downTo = (field: string, label: string): ReturnType<Slots['maybe']> =>
    slots.maybe(field, label, ['never', 'down to'], '0', () => [
      ' ',
      slots.fixed(field, `${label}, down to`),
      ' hp',
    ]);
  return [
    sentence(
      ['death'],
      [
        'He ',
        slots.maybe(
          'death',
          'Whether hit points kill',
          ['dies of no number of hp', 'dies'],
          { at: '−10', on: 'reaching' },
          point('death', 'The death point'),
        ),
        '.',
      ],
    ),
    sentence(
      ['awakeDownTo'],
      ['At 0 and below he is down. He stays awake ', downTo('awakeDownTo', 'Whether he stays awake'), '.'],
      [],
      awakeDownTo === null,
    ),
    sentence(
      ['actsDownTo'],
      ['Though down, he keeps his turn ', downTo('actsDownTo', 'Whether he keeps his turn'), '.'],
      [],
      actsDownTo === null,
    ),
    on(slots, 'doomed'),
    sentence(
      ['monstersDie'],
      [
        'A monster dies ',
        slots.maybe(
          'monstersDie',
          'When a monster dies',
          ['at 0', 'later:'],
          { at: '0', on: 'passing' },
          point('monstersDie', 'A monster’s last point'),
        ),
        '.',
      ],
      [],
      !slots.rules.monstersDie,
    ),
  ];
}

function dying(slots: Slots): Sentence[] {
  const [its, given] = [slots.at('dying'), slots.rules.dying];
  const needs = [
    ['hit', 'from any hit until he is aided'],
    ['blood', 'while a cut, blunt blow or fall still bleeds'],
    ['nothing', 'whatever his wounds'],
  ] as const;
  const grace = [
    ['never', 'in the round of his fall'],
    ['always', 'in the round after his fall'],
    ['option', 'in the round of his fall, unless the campaign gives a round of grace'],
  ] as const;
  return [
    sentence(
      ['dying'],
      [
        'He is ',
        slots.maybe(
          'dying',
          'Whether he is ever dying',
          ['never dying by the round', 'dying'],
          { from: '0', needs: 'hit', grace: 'never', onHisGo: false },
          () => [
            ' at ',
            its.fixed('from', 'Dying from'),
            ' hp or below, ',
            its.choice('needs', 'What keeps him dying', needs),
          ],
        ),
        '.',
      ],
    ),
    ...(given
      ? [
          sentence(
            ['dying', 'grace'],
            ['That starts ', its.choice('grace', 'When it starts', grace), '.'],
            [],
            given.grace !== 'always',
          ),
          sentence(
            ['dying', 'onHisGo'],
            [
              'In a fight, each round’s steps come ',
              its.flag('onHisGo', 'When each round’s steps come', 'on his own go', 'as it ends'),
              '.',
            ],
            [],
            !given.onHisGo,
          ),
        ]
      : []),
    on(slots, 'round', !!given),
    on(slots, 'turn'),
    on(slots, 'hour'),
  ];
}

function comingBack(slots: Slots): Sentence[] {
  const [brush, given] = [slots.at('brush'), slots.rules.brush];
  const then = (): Parameters<typeof sentence>[1] => [
    ' from ',
    brush.choice('from', 'Where a brush with death begins', [
      [0, '0'],
      [-1, '−1'],
    ]),
    ' hp down, and he is back at ',
    brush.choice('until', 'Where he is back', [
      [1, '1'],
      [0, '0'],
    ]),
    '. It ',
    brush.flag('wipesSpells', 'Whether it wipes his spells', 'wipes', 'leaves him'),
    ' his memorised spells',
  ];
  return [
    sentence(
      ['brush'],
      [
        'A fall ',
        slots.maybe(
          'brush',
          'Whether a fall is a brush with death',
          ['leaves no record', 'is a brush with death'],
          PLAIN_RULES.brush,
          then,
        ),
        '.',
      ],
      [],
      !given?.wipesSpells,
    ),
    on(slots, 'back', !!given),
  ];
}

export function sectionsOf(rules: RuleSet): Section[] {
  const slots = new Slots(rules);
  return [
    { topic: 'death', title: 'Down and dead', sentences: downAndDead(slots) },
    { topic: 'shock', title: 'Blows', sentences: [on(slots, 'falls'), on(slots, 'struck')] },
    { topic: 'bleeding', title: 'Dying', sentences: dying(slots) },
    { topic: 'aid', title: 'Aid', sentences: [...binding(slots), ...cures(slots), on(slots, 'cured')] },
    { topic: 'dailyLoss', title: 'Days below 0', sentences: [on(slots, 'day')] },
    { topic: 'comingBack', title: 'Coming back', sentences: comingBack(slots) },
    { topic: 'permanentDamage', title: 'Tables and lasting harm', sentences: lastingHarm(slots) },
    { topic: 'rest', title: 'Natural healing', sentences: healing(slots) },
  ];
}
