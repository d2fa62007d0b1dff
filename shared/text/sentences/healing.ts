import { PLAIN_RULES } from '../../model/rule-set';
import { sentence, type Sentence, type Slots } from './sentence';

export function healing(slots: Slots): Sentence[] {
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
