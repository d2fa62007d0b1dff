import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { objection } from '@vigil/rules/base/refusal';
import { apply } from '@vigil/rules/commands/apply';
import { commandSchema } from '@vigil/rules/commands/commands';
import { tableDice } from '@vigil/rules/dice/sources';
import { ruleSetFile } from '@vigil/rules/export/rule-set';
import { compareRuleSets, sampleCharacter } from '@vigil/rules/forecast/comparison';
import { oddsByRound } from '@vigil/rules/forecast/odds';
import { playOut } from '@vigil/rules/forecast/playing';
import { forecast } from '@vigil/rules/forecast/recovery';
import { triage } from '@vigil/rules/forecast/triage';
import { entryOf } from '@vigil/rules/history/entry';
import { replay } from '@vigil/rules/history/replay';
import { readImport } from '@vigil/rules/import/read';
import { readRuleSet } from '@vigil/rules/import/rule-set';
import { campaignSchema } from '@vigil/rules/model/campaign-schema';
import { boundsOf, faultOfFigure } from '@vigil/rules/model/figures';
import { RULE_SET_IDS } from '@vigil/rules/model/options';
import { ruleSetSchema } from '@vigil/rules/model/rule-schema';
import { editable } from '@vigil/rules/model/rule-set';
import { figureFor, rollFigure } from '@vigil/rules/rules/character/quantities';
import { RULE_SETS } from '@vigil/rules/rules/rule-sets/built-in';
import { lineOf } from '@vigil/rules/text/words';
import fc from 'fast-check';
import { applyPatches } from 'immer';
import { describe, expect, test } from 'vitest';
import { commandFor, moves, SEEDED, settings } from './random-play';
import { documents } from './random-rules';
import { Table } from './table';

const PUBLISHED = Object.fromEntries(
  ['../../shared/starting-points', '../scenarios/rule-sets']
    .map((folder) => join(import.meta.dirname, folder))
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((file) => file.endsWith('.json'))
        .map((file) => join(folder, file)),
    )
    .map((path) => [basename(path, '.json'), readRuleSet(readFileSync(path, 'utf8'))]),
);
const OWN = { ...editable(RULE_SETS['minus-ten']), name: 'Ours' };
const DIE = { do: 'die' };
const keep = (document, use = true) => ({ type: 'keepRuleSet', id: 'rules-own', document, use });
const under = (document, setting = {}) => new Table(setting).run(keep(document));
const losing = (hp) => ({ ...OWN, on: { round: [{ do: 'lose', hp }] } });

/** Even automatic dice wait for the answer to a question. */
function diceOf({ dice }, answer: number) {
  const seeded = tableDice(dice);
  return { ...seeded, answer: (ask) => seeded.answer(ask) ?? { face: answer, real: true } };
}

/** Tries each in turn, and keeps what is accepted. The moves' own changes of rules are left out. */
function play(first, commands) {
  const [states, entries] = [[first], []];
  for (const commandAt of commands) {
    const state = states.at(-1);
    const command = commandSchema.safeParse(commandAt(state)).data;
    const outcome =
      command &&
      command.type !== 'setRules' &&
      apply(state, command, diceOf(state, 1 + (entries.length % 2)));
    if (outcome?.kind !== 'done') continue;
    entries.push({ n: entries.length, at: 0, ...entryOf(state, command, outcome) });
    states.push(outcome.state);
  }
  return { states, entries, state: states.at(-1) };
}
const tried = (some) => some.map((move) => (state) => commandFor(state, move));

describe('a rule that cannot work is refused at the sentence at fault', () => {
  const falls = (...steps) => ({ on: { ...OWN.on, falls: steps } });
  const table = (name, spans, steps = []) => ({
    name,
    roll: '1d6',
    rows: spans.map(([from, to]) => ({ from, to, steps })),
  });
  const rows = (...spans) => ({ tables: [table('Wounds', spans)] });
  const calling = (name, steps) => table(name, [[1, 6]], steps);
  const many = (count, step) => Array(count).fill(step);
  const nested = (depth) =>
    depth === 0 ? DIE : { do: 'if', test: { is: 'dying' }, then: [nested(depth - 1)] };

  // prettier-ignore
  test.each([
    ['a gap between rows', rows([1, 2], [5, 6]), 'tables.0.rows.1', /no row is for 3 to 4/],
    ['a gap before the first row', rows([2, 6]), 'tables.0.rows.0', /no row is for 1\./],
    ['a gap after the last row', rows([1, 5]), 'tables.0.rows.0', /no row is for 6/],
    ['rows that overlap', rows([1, 3], [3, 6]), 'tables.0.rows.1', /should start at 4/],
    ['a row that runs backward', rows([1, 6], [8, 7]), 'tables.0.rows.1', /cannot end before/],
    ['a table with no rows', rows(), 'tables.0.rows', /Give the table a row/],
    ['two tables of one name', { tables: [calling('A', []), calling('A', [])] }, 'tables.1.name', /already a table/],
    ['a table that calls on itself', { tables: [calling('A', [{ do: 'table', table: 'A' }])] }, 'tables.0.rows.0.steps.0', /for ever/],
    ['a step with no table', falls({ do: 'table', table: 'Lost' }), 'on.falls.0', /no table called Lost/],
    ['a harm with no table', { harms: [{ table: 'Lost', measure: 'deepest', from: 1 }] }, 'harms.0', /no table called Lost/],
    ['sparing one who is not doomed', falls({ do: 'live' }), 'on.falls.0', /only when he would die/],
    ['sparing him after a countdown', { on: { ...OWN.on, doomed: [{ do: 'countdown', name: 'Late', count: 1, unit: 'round', then: [{ do: 'live' }] }] } }, 'on.doomed.0.then.0', /only when he would die/],
    ['a loss of nothing', losing('1d4 − 4'), 'on.round.0', /1 or more/],
    ['easing with no penalty', falls({ do: 'condition', name: 'Weak', eases: { usual: 1, bed: 1 } }), 'on.falls.0', /no penalty/],
    ['a death point above 0', { death: { at: 'Con' } }, 'death', /above 0/],
    ['a death point with dice', { death: { at: '−1d10' } }, 'death.at', /no dice/],
    ['a figure out of range', losing(1000), 'on.round.0.hp', /999 at most/],
    ['words that are no figure', losing('plenty'), 'on.round.0.hp', /is no figure/],
    ['no way to die', { death: null }, 'death', /no way ever to die/],
    ['a death only in a table that is never rolled', { death: null, tables: [calling('A', [DIE])] }, 'death', /no way ever to die/],
    ['no way to wake', { cure: { effect: { gives: 'nothing' } }, healing: { belowZero: false } }, 'cure', /no way ever to wake/],
    ['steps for one who is never dying', { dying: null }, 'on.round', /never come/],
    ['dying in which nothing happens', { on: {} }, 'dying', /Nothing happens/],
    ['coming back from no brush', { brush: null }, 'brush', /Nothing can follow/],
    ['falling and being back at 0', { brush: { from: 0, until: 0 } }, 'brush', /both fall and be back/],
    ['steps nested too deep', falls(nested(6)), `on.falls${'.0.then'.repeat(6)}.0`, /nested 6 deep/],
    ['too many steps in a row', falls(...many(31, DIE)), 'on.falls', /30 steps in a row/],
    ['too many steps in all', falls(...many(30, { ...nested(1), then: many(30, DIE) })), 'name', /600 steps/],
    ['too many steps at once', { ...falls(...many(7, { do: 'table', table: 'A' })), tables: [calling('A', many(30, DIE))] }, 'on.falls', /200 steps and dice at once/],
  ])('%s', (_, changes, path, message) => {
    const document = { ...OWN, ...changes };
    const [issue] = ruleSetSchema.safeParse(document).error?.issues ?? [];
    expect([issue?.path.join('.'), issue?.message]).toEqual([path, expect.stringMatching(message)]);
    expect(() => under(document)).toThrow(message);
  });
});

describe('a figure', () => {
  const fallen = { ...sampleCharacter(17, 5), hp: -3, int: 5 };

  // prettier-ignore
  test.each([
    ['−10', -10], ['minus his level', -5], ['-Constitution', -17], ['Con bonus', 3], ['Con mod + Int modifier', 0], ['Wis', 10],
    ['−2 × depth', -6], ['depth*2 + hp', 3], ['half level', 2], ['half his level rounded up', 3], ['−level / 2', -2], ['−level / 2 up', -3],
    ['twice maximum hit points', 40], ['lower of −10 and −level', -10], ['higher of 1 and level − 2', 3],
  ])('%s comes to %i', (typed, worth) => {
    expect([faultOfFigure(typed), figureFor(fallen, typed)]).toEqual([null, worth]);
  });

  test('rolls its dice from left to right', () => {
    const faces = [2, 5, 3];
    const rolled = rollFigure(
      fallen,
      '2d6 − d4 + level',
      { reason: 'figure' },
      { dice: () => faces.shift() },
    );
    expect(rolled).toMatchObject({ faces: [2, 5, 3], total: 9 });
  });

  test('has bounds unless it depends on who he is', () => {
    expect(['2d6 − 1d4', 'd%', '1d4 + level'].map(boundsOf)).toEqual([[-2, 11], [1, 100], null]);
  });

  // prettier-ignore
  test.each([
    ['', /Give a figure/], ['level +', /no figure/], ['level × level', /no figure/], ['1.5', /no figure/], [`1${' + 1'.repeat(40)}`, /no figure/],
    ['level / 0', /divides by 0/], ['1d1', /2 to 100 sides/], ['0d6', /one at least/], ['11d6 + 10d6', /20 dice/],
  ])('“%s” is refused', (typed, fault) => expect(faultOfFigure(typed)).toMatch(fault));
});

describe('a file', () => {
  test.each(Object.entries({ ...RULE_SETS, ...PUBLISHED }))('of %s is read as it was saved', (_, rules) => {
    expect(readImport(ruleSetFile(rules), null)).toEqual({
      kind: 'rules',
      document: editable(rules),
      leftOut: [],
    });
  });

  const whole = ruleSetFile(OWN);
  const changed = (changes) => JSON.stringify({ ...JSON.parse(whole), ...changes });
  test.each([
    ['cut short', whole.slice(0, 400), /not whole JSON/],
    ['of something else', '{"months": []}', /not a rule set saved by Vigil/],
    ['from a later version', changed({ format: 2 }), /newer Vigil/],
    ['with a flaw', changed({ death: null }), /at death.*no way ever to die/],
    ['with an unknown field', changed({ colour: 'red' }), /colour/],
    ['of great length', changed({ summary: 'x'.repeat(5_000_000) }), /too (long|large)|at most/],
  ])('%s is refused with the cause', (_, text, cause) => {
    expect(objection(() => readImport(text, 'rules'))).toMatch(cause);
  });

  test('of the longest tables that can be kept can be read again', () => {
    const rows = Array.from({ length: 100 }, (_, r) => ({ from: r + 1, to: r + 1, text: 'x'.repeat(300) }));
    const tables = Array.from({ length: 20 }, (_, t) => ({ name: `Table ${t}`, roll: 'd100', rows }));
    const { data } = ruleSetSchema.safeParse({ ...OWN, tables });
    expect(data ? objection(() => readImport(ruleSetFile(data), null)) : null).toBeNull();
  });

  test('with no format is not blamed on a newer Vigil', () => {
    expect(objection(() => readImport(changed({ format: undefined }), 'rules'))).not.toMatch(/newer/);
  });
});

describe('an edit', () => {
  const hit = (amount) => new Table().read(`kin ${amount}`).command;
  const round = ({ round }) => ({ type: 'endRound', round });
  const hpIn = (state) => state.creatures['pc-0'].hp;
  const evening = () => play(under(losing(1)).state, [() => hit(13), round, () => keep(losing(3)), round]);

  test('affects the future only, is logged and can be undone', () => {
    const { states, entries } = evening();
    expect(states.map(hpIn)).toEqual([12, -1, -2, -2, -5]);
    expect(entries[2].events).toMatchObject([{ type: 'ruleSetKept', running: true, changed: ['round'] }]);
    expect(applyPatches(states[3], entries[2].inverse)).toEqual(states[2]);
  });

  test('leaves a correction to replay each round under the rules of its time', () => {
    const { states, entries, state } = evening();
    const corrected = replay(states[0], state, entries, {
      change: { kind: 'replace', at: 0, command: hit(15) },
      faces: {},
    });
    expect([hpIn(corrected.state), corrected.dropped]).toEqual([-3 - 1 - 3, []]);
  });

  test('lets a countdown that has begun run its course', () => {
    const fuse = (count, then) => ({
      ...OWN,
      on: { falls: [{ do: 'countdown', name: 'Fuse', count, unit: 'round', then }] },
    });
    const table = under(fuse(2, [DIE]))
      .type('kin 13')
      .run(keep(fuse(9, [{ do: 'stabilise' }])));
    expect(table.endRound().who('Kinthalas').death).toBeNull();
    expect(table.endRound().who('Kinthalas').death).not.toBeNull();
  });

  test('to rules that count down from the fall starts the count for one who is dying', () => {
    const on = { falls: [{ do: 'countdown', name: 'Fuse', count: 2, unit: 'round', then: [DIE] }] };
    const table = new Table({ rules: 'minus-ten' }).type('kin 13').run(keep({ ...OWN, on }));
    expect(table.endRound().who('Kinthalas').death).toBeNull();
    expect(table.endRound().who('Kinthalas').death).not.toBeNull();
  });

  test('is refused if someone would already be dead', () => {
    expect(() =>
      under(OWN)
        .type('kin 17')
        .run(keep({ ...OWN, death: { at: '−level' } })),
    ).toThrow(/Kinthalas would already be dead/);
  });

  test('of a rule set that is not running changes no rules, and only such a one can be dropped', () => {
    const drop = { type: 'dropRuleSet', id: 'rules-own' };
    const table = new Table().run(keep(OWN, false));
    expect(table.state.rules).toBe('redemption');
    expect(() => table.run({ type: 'setRules', rules: 'rules-own' }).run(drop)).toThrow(/is running/);
    expect(table.run({ type: 'setRules', rules: 'osric' }).run(drop).state.ruleSets).toEqual({});
  });
});

test.each(RULE_SET_IDS)('a copy of %s plays exactly as it does', (rules) => {
  const { name } = RULE_SETS[rules];
  const copy = { ...editable(RULE_SETS[rules]), name: 'Our copy' };
  const course = ({ state }, some) => {
    const { entries, state: end } = play(state, tried(some));
    return JSON.stringify([entries.map(({ events, rolls }) => [events, rolls]), end.creatures]).replaceAll(
      copy.name,
      name,
    );
  };
  fc.assert(
    fc.property(settings, moves, (setting, some) => {
      expect(course(under(copy, { ...setting, rules }), some)).toBe(
        course(new Table({ ...setting, rules }), some),
      );
    }),
    { ...SEEDED, numRuns: 4 },
  );
});

test.each([
  ['only-a-miracle', 4, [20]],
  ['closing-window', 3, []],
  ['short-fuse', 2, [2]],
  ['save-until-bandaged', 3, [20]],
  ['into-the-constitution', 20, [5, 6]],
])('the exact odds of %s agree with seeded play', (file, minutes, faces) => {
  const PLAYS = 400;
  const table = under(PUBLISHED[file], { options: { massiveDamage: false } }).type('bra 63', ...faces);
  const { state } = table;
  const { alive, estimated } = oddsByRound(state, table.who('Brannoc'), minutes).at(-1);
  const pass = commandSchema.parse({ type: 'passTime', minutes, watchful: false });
  const lived = Array.from({ length: PLAYS }, (_, i) => {
    const usualAnswer = 2;
    return apply(state, pass, diceOf({ dice: { ...state.dice, seed: `play ${i}` } }, usualAnswer)).state
      .creatures['pc-1'];
  }).filter(({ death }) => !death);
  expect(estimated).toBeUndefined();
  expect(Math.abs(lived.length / PLAYS - alive)).toBeLessThan(3.5 * Math.sqrt((alive * (1 - alive)) / PLAYS));
});

describe('an odd rule', () => {
  const withSteps = (on, changes = {}) => ({ ...OWN, ...changes, on: { ...OWN.on, ...on } });
  const always = (name, steps) => ({ name, roll: 1, rows: [{ from: 1, to: 1, steps }] });
  const sixOf = (table) => Array(6).fill({ do: 'table', table });
  /** A refused one takes no time. */
  const msForOdds = (document, rounds) => {
    if (!ruleSetSchema.safeParse(document).success) return 0;
    const table = under(document).type('kin 13');
    const start = performance.now();
    oddsByRound(table.state, table.who('Kinthalas'), rounds);
    return performance.now() - start;
  };

  test('whose condition moves the death point past him kills him', () => {
    const falls = [{ do: 'condition', name: 'Drained', modifiers: [{ on: 'con', by: -8 }] }];
    const table = under(withSteps({ falls }, { death: { at: '−Con left' } })).type('kin 17');
    expect(table.who('Kinthalas').death).not.toBeNull();
  });

  test('that spares him above 0 ends his brush with death', () => {
    const table = under(withSteps({ doomed: [{ do: 'live' }] }, { death: { at: 0 } })).type('kin 17');
    expect(table.who('Kinthalas')).toMatchObject({ hp: 1, episode: null, conditions: [{ name: 'Feeble' }] });
  });

  test('that fells him whenever he comes back does not record brushes without end', () => {
    const table = under(withSteps({ back: [{ do: 'set', hp: 0 }] }, { dying: { from: -1 } }));
    table.type('kin ring of regeneration').type('kin 12').endDays(20);
    expect(table.who('Kinthalas').brushes.length).toBeLessThanOrEqual(1000);
  });

  test('whose triggers multiply each other is refused, or has its odds at once', () => {
    const upAndDown = [1, 0].map((hp) => ({ do: 'set', hp }));
    const tables = [
      always('Doom', Array(30).fill(DIE)),
      always('Rally', Array(15).fill(upAndDown).flat()),
      always('Rest', Array(30).fill({ do: 'stabilise' })),
    ];
    const on = { round: sixOf('Doom'), doomed: [{ do: 'live' }, ...sixOf('Rally')], back: sixOf('Rest') };
    expect(msForOdds(withSteps(on, { tables }), 1)).toBeLessThan(500);
  });

  test('that rolls thousands of dice a round is refused, or has its odds at once', () => {
    const contest = {
      do: 'if',
      test: { is: 'figure', left: '20d100', compares: 'exactly', right: '20d100' },
    };
    const tables = [always('Contests', Array(30).fill(contest))];
    expect(msForOdds(withSteps({ round: sixOf('Contests') }, { tables }), 5)).toBeLessThan(1000);
  });
});

test('a random document is refused, or can be played, foretold, replayed, shown and saved', () => {
  const count = { refused: 0, played: 0 };
  const seen = new Set();
  const fell = (id, depth) => (state) => ({
    ...new Table().read('kin 1').command,
    who: [id],
    amount: { dice: [], bonus: Math.max(1, state.creatures[id].hp + depth) },
  });
  const holds = (unchecked, setting, some) => {
    const { data: document, error } = ruleSetSchema.safeParse(unchecked);
    if (error) return void count.refused++;
    count.played++;
    expect(readRuleSet(ruleSetFile(document))).toEqual(document);

    const first = under(document, {
      ...setting,
      options: { ...setting.options, massiveDamage: false },
    }).state;
    const { states, entries, state } = play(first, [
      fell('pc-0', 0),
      fell('pc-2', 2),
      fell('pc-1', 11),
      ...tried(some.slice(0, 40)),
    ]);
    for (const each of states)
      expect(campaignSchema.safeParse(JSON.parse(JSON.stringify(each))).error?.issues).toBeUndefined();
    const events = entries.flatMap((entry) => entry.events);
    for (const { type } of events) seen.add(type);
    expect(JSON.stringify(events.map((event) => lineOf(event, state.dateSystem)))).not.toMatch(
      /undefined|NaN|Infinity|\[object/,
    );

    const chances = [
      ...oddsByRound(states[2], states[2].creatures['pc-2'], 100).map(({ alive }) => alive),
      ...triage(state).flatMap(({ odds }) => odds.map(({ alive }) => alive)),
      ...compareRuleSets(sampleCharacter(12, 3), 2, [state.rules]).flatMap(({ alive, woken }) => [
        ...alive,
        woken,
      ]),
    ];
    expect(chances.filter((chance) => !(chance >= 0 && chance <= 1 + 1e-9))).toEqual([]);
    // Where someone never mends, a forecast plays ten years many times over, so one year of one play stands for it.
    const { healedIn } = playOut(state, 0, { until: state.day + 365 });
    expect(healedIn < 100 ? (forecast(state).healedIn ?? Infinity) : healedIn).toBeGreaterThanOrEqual(0);

    const again = replay(first, state, entries, { change: { kind: 'dice', at: 0 }, faces: {} });
    expect(again.dropped).toEqual([]);
    expect(again.state.creatures).toEqual(state.creatures);
  };
  fc.assert(fc.property(documents, settings, moves, holds), { ...SEEDED, numRuns: 40, endOnFailure: true });
  expect(Math.min(count.refused, count.played)).toBeGreaterThan(5);
  expect([...seen]).toEqual(
    expect.arrayContaining(['lived', 'rallied', 'tableRolled', 'chose', 'countdownBegan', 'timeRanOut']),
  );
});
