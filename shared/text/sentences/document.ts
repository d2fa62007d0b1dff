import { counted } from '../../base/phrases';
import { PLAIN_BINDING, PLAIN_RULES, type RuleSet, type Table, type Trigger } from '../../model/rule-set';
import type { TopicId } from '../../model/topic';
import { sentence, Slots, type Sentence } from './sentence';
import { stepList, tableChoice } from './steps';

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
  doomed: 'When these rules would kill him:',
  back: 'When he comes back:',
};

function on(slots: Slots, trigger: Trigger, always = false): Sentence {
  return sentence(
    ['on', trigger],
    [TRIGGER_WORDS[trigger]],
    [stepList(slots.at('on'), trigger)],
    !always && slots.rules.on[trigger].length === 0,
  );
}

function downAndDead(slots: Slots): Sentence[] {
  const { awakeDownTo, actsDownTo } = slots.rules;
  const death = slots.at('death');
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
          () => [
            ' on ',
            death.choice('on', 'Reaching or passing', [
              ['reaching', 'reaching'],
              ['passing', 'going below'],
            ]),
            ' ',
            death.fixed('at', 'The death point'),
            ' hp',
          ],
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
          { from: '0', needs: 'hit', grace: 'never' },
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
        ]
      : []),
    on(slots, 'round', !!given),
    on(slots, 'turn'),
    on(slots, 'hour'),
  ];
}

function binding(slots: Slots): Sentence[] {
  const [its, given] = [slots.at('binding'), slots.rules.binding];
  const check = its.at('check');
  const first = sentence(
    ['binding'],
    [
      'Binding ',
      slots.maybe('binding', 'Whether binding helps', ['is no help', 'helps'], PLAIN_BINDING, () => [
        ': it ',
        its.flag('stops', 'Whether binding stops the dying', 'stops', 'does not stop'),
        ' his dying, and gives ',
        its.maybe('gives', 'Whether binding gives hp', ['no', 'him'], '1', () => [
          ' ',
          its.figure('gives', 'The hp that binding gives'),
        ]),
        ' hp',
      ]),
      '.',
    ],
  );
  if (!given) return [first];
  const checks = [
    [null, 'no roll'],
    [{ of: 'healing' }, 'a Healing check'],
    [{ of: 'die', sides: 6, target: '1' }, 'a roll by the binder'],
  ] as const;
  const limit = (field: string, words: string, start: string): ReturnType<Slots['maybe']> =>
    its.maybe(field, `Whether it is refused ${words} some hp`, ['never', 'when he is'], start, () => [
      ` ${words} `,
      its.fixed(field, `Refused ${words}`),
      ' hp',
    ]);
  return [
    first,
    sentence(
      check.path,
      [
        'It takes ',
        its.choice('check', 'The binder’s roll', checks),
        given.check?.of === 'die' && [
          ': a d',
          check.number('sides', 'The die’s sides'),
          ', at or under ',
          check.fixed('target', 'The binder’s figure'),
          ' by his own scores',
        ],
        '.',
      ],
      [given.check && stepList(its, 'failed', 'if it fails')],
      !given.check,
    ),
    sentence(
      ['binding', 'rounds'],
      [
        'It is done ',
        its.maybe('rounds', 'Whether binding takes rounds', ['at once', 'after'], '1d3', () => [
          ' ',
          its.figure('rounds', 'The rounds that it takes'),
          ' rounds',
        ]),
        '.',
      ],
      [],
      given.rounds === null,
    ),
    sentence(
      ['binding', 'upTo'],
      ['It is refused as needless ', limit('upTo', 'above', '−1'), '.'],
      [],
      given.upTo === null,
    ),
    sentence(
      ['binding', 'downTo'],
      ['It is refused as too little ', limit('downTo', 'below', '−3'), '.'],
      [],
      given.downTo === null,
    ),
    sentence(['binding', 'then'], ['Once he is bound:'], [stepList(its, 'then')], given.then.length === 0),
  ];
}

function cures(slots: Slots): Sentence[] {
  const [cure, spirits, { rules }] = [slots.at('cure'), slots.at('spirits'), slots];
  const effects = [
    [{ gives: 'points' }, 'gives its points'],
    [{ gives: 'hp', hp: '1' }, 'puts him at'],
    [{ gives: 'from zero' }, 'gives its points, counted from 0'],
    [{ gives: 'points up to', hp: '0' }, 'gives its points, but no further than'],
    [{ gives: 'nothing' }, 'does nothing, unless it is heal'],
  ] as const;
  return [
    sentence(
      ['cure'],
      [
        'For one who is down, a cure ',
        cure.choice('effect', 'What a cure does', effects),
        'hp' in rules.cure.effect && [
          ' ',
          cure.at('effect').fixed('hp', 'The hp that a cure leads to'),
          ' hp',
        ],
        '. However small, it ',
        cure.flag('stops', 'Whether any cure stops the dying', 'stops', 'does not stop'),
        ' his dying.',
      ],
    ),
    sentence(
      ['cure', 'lesserDownTo'],
      [
        'Cures less than serious wounds work ',
        cure.maybe(
          'lesserDownTo',
          'How deep lesser cures reach',
          ['at any depth', 'only down to'],
          '−7',
          () => [' ', cure.fixed('lesserDownTo', 'Lesser cures work down to'), ' hp'],
        ),
        '.',
      ],
      [],
      rules.cure.lesserDownTo === null,
    ),
    sentence(
      ['spirits'],
      [
        'A strong drink ',
        slots.maybe(
          'spirits',
          'Whether spirits help',
          ['is no help', 'gives'],
          { gives: '1', atAnyHp: false, daily: false },
          () => [
            ' ',
            spirits.figure('gives', 'The hp that spirits give'),
            ' hp ',
            spirits.flag('atAnyHp', 'Whom spirits help', 'to anyone', 'to one below 0'),
            ', ',
            spirits.flag('daily', 'How often spirits help', 'once a day', 'once a round'),
          ],
        ),
        '.',
      ],
      [],
      !rules.spirits,
    ),
    sentence(
      ['aidMayReachZero'],
      [
        'The campaign’s option “Aid reaches 0” ',
        slots.flag('aidMayReachZero', 'Whether aid may reach 0', 'applies', 'does not apply'),
        '.',
      ],
      [],
      !rules.aidMayReachZero,
    ),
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

function tableSentence({ rows }: Table, slots: Slots): Sentence {
  const next = (rows.at(-1)?.to ?? 0) + 1;
  const sentences = rows
    .map((_, i) => slots.at('rows', i))
    .map((row) =>
      sentence(
        row.path,
        [
          row.number('from', 'From'),
          ' to ',
          row.number('to', 'To'),
          ': ',
          row.text('text', 'What the row says'),
        ],
        [stepList(row, 'steps')],
      ),
    );
  return sentence(
    slots.path,
    [
      slots.text('name', 'The table’s name'),
      ' is rolled with ',
      slots.figure('roll', 'The table’s roll'),
      '.',
    ],
    [
      {
        path: [...slots.path, 'rows'],
        lead: counted(rows.length, 'row'),
        item: 'row',
        sentences,
        adds: [[{ from: next, to: next, text: '', steps: [] }, 'A row']],
        folded: rows.length > 6,
      },
    ],
  );
}

function lastingHarm(slots: Slots): Sentence[] {
  const { harms, tables } = slots.rules;
  const harm = ({ table }: RuleSet['harms'][number], one: Slots): Sentence =>
    sentence(one.path, [
      'If ',
      one.choice('measure', 'What is measured', [
        ['con lost', 'all the Con that he has lost'],
        ['deepest', 'the depth that he sank to'],
      ]),
      ' is ',
      one.fixed('from', 'At least'),
      ' or more, he rolls on ',
      tableChoice(one, table),
      ', ',
      one.flag('once', 'How often', 'once in a life', 'each time'),
      '. His card calls it ',
      one.text('label', 'Its word on the card'),
      '.',
    ]);
  const name = [...Array(tables.length + 1).keys()]
    .map((n) => `Table ${n + 1}`)
    .find((one) => !tables.some((table) => table.name === one));
  const newTable = {
    name,
    roll: '1d6',
    rows: [
      [1, 3],
      [4, 6],
    ].map(([from, to]) => ({ from, to, text: '', steps: [] })),
  };
  const newHarm = tables
    .slice(0, 1)
    .map(
      (table) =>
        [
          { table: table.name, label: 'injury', measure: 'deepest', from: '1', once: false },
          'A threshold',
        ] as const,
    );
  return [
    sentence(
      ['tables'],
      ['Tables, for steps to roll on:'],
      [
        {
          path: ['tables'],
          lead: '',
          item: 'table',
          sentences: tables.map((table, i) => tableSentence(table, slots.at('tables', i))),
          adds: [[newTable, 'A table']],
        },
      ],
      tables.length === 0,
    ),
    ...(tables.length + harms.length === 0
      ? []
      : [
          sentence(
            ['harms'],
            ['When he comes back or is raised:'],
            [
              {
                path: ['harms'],
                lead: '',
                item: 'threshold',
                sentences: harms.map((one, i) => harm(one, slots.at('harms', i))),
                adds: newHarm,
              },
            ],
            harms.length === 0,
          ),
        ]),
  ];
}

function healing(slots: Slots): Sentence[] {
  const [its, given] = [slots.at('healing'), slots.rules.healing];
  const weekly = its.at('weekly');
  return [
    sentence(
      ['healing'],
      [
        'A fed day heals ',
        its.figure('rest', 'Healing at rest'),
        ' hp at rest or travelling, ',
        its.figure('bed', 'Healing in bed'),
        ' in bed, and ',
        its.figure('active', 'Healing on an active day'),
        ' if he is active.',
      ],
    ),
    sentence(
      ['healing', 'lodged'],
      [
        'Lodging in town, a day of rest or bed heals ',
        its.maybe('lodged', 'Whether lodging matters', ['the same', 'instead'], '1d3', () => [
          ' ',
          its.figure('lodged', 'Healing in lodgings'),
          ' hp',
        ]),
        '.',
      ],
      [],
      given.lodged === null,
    ),
    sentence(
      ['healing', 'belowZero'],
      [
        'Below 0, rest ',
        its.flag(
          'belowZero',
          'Whether rest heals below 0',
          'heals as usual',
          'heals nothing without a physician',
        ),
        '.',
      ],
      [],
      given.belowZero,
    ),
    sentence(
      ['healing', 'weekly'],
      [
        'Each seventh day in a row ',
        its.choice('streak', 'Which days make a week', [
          ['bed', 'in bed'],
          ['rest', 'of rest or bed'],
        ]),
        ' adds ',
        its.maybe(
          'weekly',
          'Whether a week adds anything',
          ['nothing', 'his'],
          PLAIN_RULES.healing.weekly,
          () => [
            ' ',
            weekly.fixed('bonus', 'The weekly bonus'),
            ', and a penalty ',
            weekly.flag('mayCost', 'What a penalty does', 'takes some back', 'takes nothing'),
          ],
        ),
        '.',
      ],
    ),
    sentence(
      ['healing', 'wholeAfter'],
      [
        'Such days make him whole ',
        its.maybe('wholeAfter', 'Whether long rest heals all', ['only point by point', 'after'], 28, () => [
          ' ',
          its.number('wholeAfter', 'Days until he is whole'),
          ' in a row',
        ]),
        '.',
      ],
      [],
      given.wholeAfter === null,
    ),
  ];
}

export function sectionsOf(rules: RuleSet): Section[] {
  const slots = new Slots(rules);
  return [
    { topic: 'death', title: 'Down and dead', sentences: downAndDead(slots) },
    { topic: 'shock', title: 'Blows', sentences: [on(slots, 'falls'), on(slots, 'struck')] },
    { topic: 'bleeding', title: 'Dying', sentences: dying(slots) },
    { topic: 'aid', title: 'Aid', sentences: [...binding(slots), ...cures(slots)] },
    { topic: 'dailyLoss', title: 'Days below 0', sentences: [on(slots, 'day')] },
    { topic: 'comingBack', title: 'Coming back', sentences: comingBack(slots) },
    { topic: 'permanentDamage', title: 'Tables and lasting harm', sentences: lastingHarm(slots) },
    { topic: 'rest', title: 'Natural healing', sentences: healing(slots) },
  ];
}
