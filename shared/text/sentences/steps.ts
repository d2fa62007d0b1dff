import { ABILITIES, ABILITY_NAMES, SAVES } from '../../model/abilities';
import { CURE_IDS, CURES } from '../../model/cures';
import { DAMAGE_KINDS } from '../../model/damage-kinds';
import { BODY_PARTS } from '../../model/injury-tables';
import { comesUnder } from '../../model/rule-flaws';
import {
  COUNTDOWN_UNITS,
  PLAIN_CONDITION,
  STATES,
  STEP_OPTIONS,
  TALLIES,
  type Roll,
  type Step,
  type Test,
} from '../../model/rule-set';
import { OPTION_WORDS } from '../option-words';
import { STATE_WORDS } from '../step-lines';
import { conditionSentence, unitChoices } from './condition';
import { sentence, valueAt, type Choice, type List, type Sentence, type Slot, type Slots } from './sentence';

const same = (words: readonly string[]): Choice[] => words.map((word) => [word, word]);
const SCORES: Choice[] = ABILITIES.map((ability) => [ability, ABILITY_NAMES[ability]]);
const DIES: Step[] = [{ do: 'die' }];

const ROLLS: [Roll, string][] = [
  [{ of: 'save', against: 'death', modifier: '0', naturals: false }, 'saves'],
  [{ of: 'shock', modifier: '0' }, 'rolls system shock'],
  [{ of: 'score', ability: 'con', modifier: '0' }, 'makes a check'],
  [{ of: 'die', sides: 6, target: '1' }, 'rolls a die'],
];

const TESTS: [Test, string][] = [
  [{ is: 'figure', left: 'depth', compares: 'at least', right: '1' }, 'the figure'],
  [{ is: 'kind', kinds: ['fire'] }, 'the damage is'],
  [{ is: 'cure', cures: ['serious'] }, 'the cure is'],
  [{ is: 'dying' }, 'he is dying'],
  [{ is: 'healed' }, 'the heal spell brought him back'],
  [{ is: 'under', name: 'Weak' }, 'he is under'],
  [{ is: 'option', option: 'dailyShock' }, 'the campaign has the option'],
];

function newSteps({ rules, path }: Slots): [Step, string][] {
  const [table] = path[0] === 'tables' ? rules.tables.slice(0, Number(path[1])) : rules.tables;
  const [save, shock, score, die] = ROLLS.map(([roll]) => roll) as [Roll, Roll, Roll, Roll];
  const steps: ([Step, string] | false | undefined)[] = [
    comesUnder('cured', rules, path) && [{ do: 'waste' }, 'The cure does nothing'],
    comesUnder('doomed', rules, path) && [{ do: 'live' }, 'He is spared'],
    [{ do: 'lose', hp: '1' }, 'He loses hp'],
    [{ do: 'roll', roll: save, passed: [], failed: DIES }, 'He saves, or dies'],
    [{ do: 'roll', roll: shock, passed: [], failed: DIES }, 'System shock'],
    [{ do: 'roll', roll: score, passed: [], failed: [] }, 'An ability check'],
    [{ do: 'roll', roll: die, passed: DIES, failed: [] }, 'A chance on a die'],
    [
      {
        do: 'if',
        test: { is: 'figure', left: 'depth', compares: 'at least', right: '1' },
        then: [],
        otherwise: [],
      },
      'If…',
    ],
    [{ do: 'die' }, 'He dies'],
    [{ do: 'stabilise' }, 'He stops dying'],
    [{ do: 'set', hp: '1' }, 'He is put at so many hp'],
    [{ do: 'gain', hp: '1' }, 'He gains hp'],
    [
      {
        do: 'countdown',
        name: 'Dying',
        count: '1d6',
        unit: 'round',
        while: rules.dying ? 'dying' : 'down',
        then: DIES,
      },
      'A countdown',
    ],
    [
      { ...PLAIN_CONDITION, lasts: { count: '1', unit: 'week' }, bars: ['fighting'] },
      'A weakness, coma or other condition',
    ],
    [{ do: 'loseScore', ability: 'con', points: '1', diesUnder: 0 }, 'He loses a score for good'],
    [{ do: 'injury', injury: { kind: 'other', part: 'a bad scar' } }, 'A lasting injury'],
    table && [{ do: 'table', table: table.name }, 'He rolls on a table'],
    [
      { do: 'choose', question: 'Does he pay the price?', usually: false, yes: [], no: [] },
      'The GM is asked',
    ],
    [{ do: 'become', state: 'awake' }, 'He is awake, acting or unconscious'],
    [{ do: 'relapse' }, 'He starts dying'],
    [{ do: 'tally', of: 'failures' }, 'He tallies a pass or a failure'],
    [{ do: 'end', name: 'Weak' }, 'A condition or countdown ends'],
    [{ do: 'tell', text: 'Say what happens.' }, 'The GM is told'],
  ];
  return steps.filter((step) => !!step);
}

export function stepList(within: Slots, field: string, lead = ''): List {
  const slots = within.at(field);
  const sentences = (valueAt(slots.rules, slots.path) as Step[]).map((step, i) =>
    stepSentence(step, slots.at(i)),
  );
  return { path: slots.path, lead, item: 'step', sentences, adds: newSteps(slots) };
}

export function tableChoice(slots: Slots, named: string): Slot {
  return slots.choice(
    'table',
    'Which table',
    same([...new Set([...slots.rules.tables.map(({ name }) => name), named])]),
  );
}

function testWords(test: Test, slots: Slots): (string | Slot)[] {
  if (test.is === 'figure')
    return [
      ' ',
      slots.figure('left', 'The figure'),
      ' is ',
      slots.choice('compares', 'How it compares', same(['at least', 'at most', 'exactly'])),
      ' ',
      slots.figure('right', 'What it is compared with'),
    ];
  if (test.is === 'kind')
    return [' ', slots.several('kinds', 'Kinds of damage', 'of no kind', same(DAMAGE_KINDS))];
  if (test.is === 'cure')
    return [
      ' ',
      slots.several(
        'cures',
        'Cures',
        'none',
        CURE_IDS.map((cure) => [cure, CURES[cure].name.toLowerCase()]),
      ),
    ];
  if (test.is === 'under') return [' ', slots.text('name', 'The condition')];
  if (test.is !== 'option') return [];
  return [
    ' ',
    slots.choice(
      'option',
      'The option',
      STEP_OPTIONS.map((option) => [option, OPTION_WORDS[option].label]),
    ),
  ];
}

function rollWords(roll: Roll, slots: Slots): (string | Slot)[] {
  if (roll.of === 'die')
    return [
      ': a d',
      slots.number('sides', 'The die’s sides'),
      ', against ',
      slots.figure('target', 'At or under'),
      ' or less.',
    ];
  const modified = [', with a modifier of ', slots.figure('modifier', 'The modifier')];
  if (roll.of === 'shock') return [...modified, '.'];
  if (roll.of === 'score')
    return [' on a d20 against ', slots.choice('ability', 'The ability', SCORES), ...modified, '.'];
  return [
    ' against ',
    slots.choice('against', 'What he saves against', same(SAVES)),
    ...modified,
    '. A 1 or a 20 ',
    slots.flag('naturals', 'What a 1 or a 20 does', 'always fails or saves', 'is nothing special'),
    '.',
  ];
}

function stepSentence(step: Step, slots: Slots): Sentence {
  const says = (
    pieces: Parameters<typeof sentence>[1],
    ...lists: [field: string, lead?: string][]
  ): Sentence =>
    sentence(
      slots.path,
      pieces,
      lists.map(([field, lead]) => stepList(slots, field, lead)),
    );
  switch (step.do) {
    case 'if':
      return says(
        ['If ', slots.choice('test', 'What is tested', TESTS), testWords(step.test, slots.at('test')), ','],
        ['then', 'then'],
        ['otherwise', 'otherwise'],
      );
    case 'roll': {
      const [passed, failed] =
        step.roll.of === 'die' ? ['if it comes up', 'if not'] : ['if he passes', 'if he fails'];
      return says(
        ['He ', slots.choice('roll', 'What he rolls', ROLLS), rollWords(step.roll, slots.at('roll'))],
        ['passed', passed],
        ['failed', failed],
      );
    }
    case 'choose':
      return says(
        [
          'The GM is asked ',
          slots.text('question', 'The question'),
          ' The odds take it to be ',
          slots.flag('usually', 'The usual answer', 'yes', 'no'),
          '.',
        ],
        ['yes', 'if yes'],
        ['no', 'if no'],
      );
    case 'countdown':
      return says(
        [
          'A countdown, ',
          slots.text('name', 'The countdown’s name'),
          ', runs for ',
          slots.figure('count', 'How long'),
          ' ',
          slots.choice('unit', 'The unit', unitChoices(COUNTDOWN_UNITS)),
          ' while he is ',
          slots.choice('while', 'While he is', same(['dying', 'down', 'alive'])),
          '.',
        ],
        ['then', 'at its end'],
      );
    case 'table':
      return says(['He rolls on ', tableChoice(slots, step.table), '.']);
    case 'lose':
    case 'gain':
    case 'set':
      return says([
        'He ',
        slots.choice('do', 'What happens to his hp', [
          ['lose', 'loses'],
          ['gain', 'gains'],
          ['set', 'is put at'],
        ]),
        ' ',
        slots.figure('hp', 'Hit points'),
        ' hp.',
      ]);
    case 'loseScore':
      return says([
        'He loses ',
        slots.figure('points', 'Points lost'),
        ' of ',
        slots.choice('ability', 'The score', [...SCORES, ['random', 'a score picked by d6']]),
        ' for good, and ',
        slots.choice('diesUnder', 'When that kills', [
          [0, 'lives while he has Con'],
          ...[...new Set([1, 2, 3, 4, step.diesUnder || 1])].map((under): Choice => [
            under,
            `dies if it falls under ${under}`,
          ]),
        ]),
        '.',
      ]);
    case 'condition':
      return conditionSentence(step, slots);
    case 'injury': {
      const kinds: Choice[] = [
        [{ kind: 'other', part: 'a bad scar' }, 'is left with'],
        [{ kind: 'scar', part: 'torso' }, 'is scarred on the'],
        [{ kind: 'lost', part: 'left hand' }, 'loses the'],
      ];
      const injury = slots.at('injury');
      return says([
        'He ',
        slots.choice('injury', 'The kind of injury', kinds),
        ' ',
        step.injury.kind === 'other'
          ? injury.text('part', 'The injury')
          : injury.choice('part', 'The part', same(BODY_PARTS)),
        '.',
      ]);
    }
    case 'become':
      return says([
        'While he is down he is ',
        slots.choice(
          'state',
          'His state',
          STATES.map((state) => [state, STATE_WORDS[state]]),
        ),
        '.',
      ]);
    case 'end':
      return says(['The condition or countdown called ', slots.text('name', 'What ends'), ' ends.']);
    case 'tally':
      return says(['He adds one to his tally of ', slots.choice('of', 'The tally', same(TALLIES)), '.']);
    case 'tell':
      return says(['The GM is told ', slots.text('text', 'What the GM is told')]);
    default:
      return says([
        {
          die: 'He dies.',
          live: 'He is spared.',
          waste: 'The cure does nothing.',
          stabilise: 'He stops dying.',
          relapse: 'He starts dying.',
        }[step.do],
      ]);
  }
}
