import { counted } from '../../base/phrases';
import type { RuleSet, Table } from '../../model/rule-set';
import { sentence, sentenceWords, Slots, type Sentence } from './sentence';
import { stepList, tableChoice } from './steps';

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

/** For a row that has no words of its own. */
export function rowWords(rules: RuleSet, table: string, row: number): string {
  const at = new Slots(rules).at(
    'tables',
    rules.tables.findIndex(({ name }) => name === table),
    'rows',
    row,
  );
  return stepList(at, 'steps').sentences.map(sentenceWords).join(' ') || 'Nothing.';
}

export function lastingHarm(slots: Slots): Sentence[] {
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
