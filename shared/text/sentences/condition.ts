import { capitalised } from '../../base/phrases';
import { MODIFIED, MODIFIED_NAMES } from '../../model/abilities';
import { BARS, ENDERS } from '../../model/conditions';
import { LENGTH_UNITS, type ConditionStep } from '../../model/rule-set';
import { BAR_WORDS, ENDER_WORDS } from '../condition-words';
import { sentence, type Choice, type List, type Sentence, type Slots } from './sentence';

export function unitChoices(units: readonly string[]): Choice[] {
  return units.map((unit) => [unit, unit.replace(/^\w+/, '$&s')]);
}

export function conditionSentence(
  { modifiers, eases, firstDay, endedBy, again }: ConditionStep,
  slots: Slots,
): Sentence {
  const [lasts, easing] = [slots.at('lasts'), slots.at('eases')];
  const units = unitChoices(LENGTH_UNITS);
  const ons: Choice[] = [
    ['scores', 'All scores'],
    ...MODIFIED.map((what): Choice => [what, capitalised(MODIFIED_NAMES[what])]),
  ];
  const penalties: List = {
    path: [...slots.path, 'modifiers'],
    lead: '',
    item: 'modifier',
    sentences: modifiers
      .map((_, i) => slots.at('modifiers', i))
      .map((one) =>
        sentence(one.path, [
          one.choice('on', 'What is modified', ons),
          ': ',
          one.figure('by', 'By how much'),
          '.',
        ]),
      ),
    adds: [[{ on: 'str', by: '−2' }, 'A modifier']],
  };
  const rarer: List = {
    path: [...slots.path, 'again'],
    lead: '',
    item: '',
    adds: [],
    sentences: [
      sentence(
        easing.path,
        [
          'Its penalties ',
          slots.maybe('eases', 'Whether it eases', ['do not ease', 'ease'], { usual: 1, bed: 1 }, () => [
            ' by ',
            easing.number('usual', 'Easing a day'),
            ' a day, or ',
            easing.number('bed', 'Easing in bed'),
            ' in bed',
          ]),
          '.',
        ],
        [],
        !eases,
      ),
      sentence(
        [...slots.path, 'endedBy'],
        [
          'It is ended early by ',
          slots.several(
            'endedBy',
            'What ends it',
            'no magic',
            ENDERS.map((ender) => [ender, ENDER_WORDS[ender]]),
          ),
          '.',
        ],
        [],
        endedBy.length === 0,
      ),
      sentence(
        [...slots.path, 'firstDay'],
        [
          'On its first day ',
          slots.flag('firstDay', 'Its first day', 'he can only ride, and no cure ends it', 'it is no worse'),
          '.',
        ],
        [],
        !firstDay,
      ),
      sentence(
        [...slots.path, 'again'],
        [
          'A second one ',
          slots.choice('again', 'What a second one does', [
            ['renews', 'takes its place'],
            ['beside', 'runs beside it, and the worse applies'],
            ['adds', 'adds to it'],
            ['merges', 'makes one pool with it, which eases as one'],
          ]),
          '.',
        ],
        [],
        again === 'renews',
      ),
    ],
  };
  return sentence(
    slots.path,
    [
      'He is ',
      slots.text('name', 'The condition’s name'),
      ' ',
      slots.maybe(
        'lasts',
        'Whether it has a length',
        ['until it is ended', 'for'],
        { count: '1', unit: 'day' },
        () => [' ', lasts.figure('count', 'How long'), ' ', lasts.choice('unit', 'The unit', units)],
      ),
      ': ',
      slots.several(
        'bars',
        'What he cannot do',
        'he acts as usual',
        BARS.map((bar) => [bar, BAR_WORDS[bar]]),
      ),
      '.',
    ],
    [penalties, rarer],
  );
}
