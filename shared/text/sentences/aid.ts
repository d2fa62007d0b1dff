import { PLAIN_BINDING } from '../../model/rule-set';
import { sentence, type Sentence, type Slots } from './sentence';
import { stepList } from './steps';

export function binding(slots: Slots): Sentence[] {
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

export function cures(slots: Slots): Sentence[] {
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
