import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
import { refusalOf } from '@vigil/rules/commands/trial';
import { oddsByRound } from '@vigil/rules/forecast/odds';
import { forecast } from '@vigil/rules/forecast/recovery';
import { differences } from '@vigil/rules/history/differences';
import { filterFor } from '@vigil/rules/history/search';
import { brushesOf } from '@vigil/rules/model/brushes';
import { hpOf } from '@vigil/rules/model/creature';
import { RULE_SET_IDS } from '@vigil/rules/model/options';
import { bleedingOf, statusOf } from '@vigil/rules/rules/near-death/status';
import { RULE_SETS, rulesOf } from '@vigil/rules/rules/rule-sets/built-in';
import { brushWords } from '@vigil/rules/text/brush-words';
import { referenceOf, sourceOf } from '@vigil/rules/text/common-rules';
import { tagsOf } from '@vigil/rules/text/tags';
import { lineOf } from '@vigil/rules/text/words';
import { dequal } from 'dequal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandFor, moves, SEEDED, settings } from './random-play';
import { Table } from './table';

function attempt(table, command) {
  try {
    table.run(command);
    return null;
  } catch ({ message }) {
    return message;
  }
}

/** Checks each action of random play, given the states before and after it and why it was refused. */
const throughout = (check) =>
  fc.assert(
    fc.property(settings, moves, (setting, some) => {
      const table = new Table(setting);
      for (const move of some) {
        const before = table.state;
        const command = commandFor(before, move);
        const refusal = attempt(table, command);
        check({ before, after: table.state, command, refusal });
      }
    }),
    { ...SEEDED, numRuns: 30 },
  );
const tags = (table, name) =>
  tagsOf(table.who(name), rulesOf(table.state), table.state.minute).map(({ text }) => text);

describe('a death', () => {
  const said = (table) =>
    brushesOf(table.who('Kinthalas')).map((one) => brushWords(one, table.state.dateSystem));

  test('is dated and explained on the sheet as in Hereafter, after an edit and after a raising', () => {
    const table = new Table().type('kin 20 fire', 1).endDays(4);
    expect(said(table)).toEqual([{ date: 'Day 3', text: 'died of untended wounds, having fallen on Day 1' }]);
    table.overrule('Kinthalas', { death: { ...table.who('Kinthalas').death, day: 1, cause: 'a curse' } });
    expect(said(table)).toEqual([{ date: 'Day 1', text: 'died of a curse' }]);
    expect(said(table.type('kin raise 9', 1))).toEqual([
      { date: 'Day 1', text: 'died of a curse; raised on Day 5, for a point of Con' },
    ]);
  });

  test('leaves the slain no hit points to show, unless it is taken back', () => {
    const table = new Table().type('kin slay');
    expect(hpOf(table.who('Kinthalas'))).toBe(0);
    expect(forecast(table.state).prognoses.get('pc-0').records[0]).toMatchObject({ from: 0, hp: 0 });
    expect(hpOf(table.overrule('Kinthalas', { death: null }).who('Kinthalas'))).toBe(12);
  });

  test('is the last brush of the dead, and of nobody alive', () => {
    throughout(({ after }) => {
      for (const creature of Object.values(after.creatures)) {
        const { death } = creature;
        const unraised = brushesOf(creature).filter(({ died, raisedOn }) => died && raisedOn === undefined);
        expect(unraised).toMatchObject(death ? [{ died: death.cause, diedOn: death.day }] : []);
      }
    });
  });
});

test('under Minus Ten at 0 he is unconscious, and is seen to bleed until he is bound', () => {
  const table = new Table({ rules: 'minus-ten' }).type('kin 12');
  expect(statusOf(table.who('Kinthalas'), rulesOf(table.state))).toBe('unconscious');
  expect(tags(table, 'Kinthalas')).toEqual(['unconscious, bleeding']);
  expect(tags(table.type('kin bind'), 'Kinthalas')).toEqual(['unconscious']);
});

test.each([
  ['Fighter', 'warrior', false],
  ['Thief', 'rogue', false],
  ['Fighter/Thief', 'warrior', false],
  ['F/M', 'warrior', true],
  ['Fighter/Cleric', 'warrior', true],
  ['Ranger', 'warrior', true],
  ['', 'wizard', true],
])('lost spells are marked on a “%s” (%s): %s', (className, group, marked) => {
  const table = new Table({ party: [{ name: 'Hob', className, group, maxHp: 5, con: 11 }] }).type('hob 7', 1);
  expect(tags(table, 'Hob').includes('spells lost')).toBe(marked);
});

describe('a change of rule set and back', () => {
  test('costs a mage at 0 nothing', () => {
    const table = new Table({ party: [{ name: 'Ysolde', group: 'wizard', maxHp: 5, con: 11 }] }).type(
      'yso 5',
    );
    table.run({ type: 'setRules', rules: 'minus-ten' }).run({ type: 'setRules', rules: 'redemption' });
    expect(table.who('Ysolde')).toMatchObject({ spellsLost: false, episode: null });
  });

  test('changes nothing else, but to keep the dying so, whatever has happened', () => {
    const table = new Table();
    throughout(({ after }) => {
      for (const rules of RULE_SET_IDS) {
        table.state = after;
        if (attempt(table, { type: 'setRules', rules }) !== null) continue;
        const creatures = { ...after.creatures };
        for (const one of RULE_SETS[rules].dying?.needs === 'hit' ? bleedingOf(after) : [])
          creatures[one.id] = { ...one, woundsOpen: true };
        expect(dequal(table.state, { ...after, rules, creatures, nights: table.state.nights })).toBe(true);
      }
    });
  });
});

test('a table that has been rolled has no odds', () => {
  const table = new Table({ rules: 'deaths-door' }).type('kin 14');
  const odds = (changes) =>
    oddsByRound(table.state, table.overrule('Kinthalas', changes).who('Kinthalas'), 9)[9];
  expect(odds({ conLostToShock: 3 }).harms[0]).toBeCloseTo(1);
  const [loss, ...others] = odds({ tables: [{ name: 'Table 1', rolled: true }] }).harms;
  expect([others, loss > 0 && loss < 1]).toEqual([[], true]);
});

describe('source letters', () => {
  function source(table, type) {
    const line = lineOf(
      table.events.find((event) => event.type === type),
      table.state.dateSystem,
    );
    return line.source ?? sourceOf(line.topic, rulesOf(table.state));
  }

  test('Con lost to shock is the text’s, and to raising the book’s', () => {
    const table = new Table({ rules: 'deaths-door' }).type('kin 14').endRound(100);
    expect(source(table, 'conLost')).toBe('text');
    expect(source(table.type('kin slay').type('kin raise 9', 1), 'conLost')).toBe('book');
  });

  test('a troll’s fall is a ruling, and a character’s the text’s', () => {
    expect(source(new Table().type('1x troll').type('troll 70'), 'fell')).toBe('ruling');
    expect(source(new Table().type('kin 12'), 'fell')).toBe('text');
  });

  test('a slaying is a ruling, and a death by wounds the text’s', () => {
    expect(source(new Table().type('kin slay'), 'died')).toBe('ruling');
    expect(source(new Table().type('kin 30'), 'died')).toBe('text');
  });

  test('only Redemption’s text has physicians, and the books’ rules have no text', () => {
    expect(RULE_SET_IDS.map((id) => sourceOf('physicians', RULE_SETS[id]))).toEqual([
      'text',
      'ruling',
      'ruling',
      'ruling',
      'ruling',
      'ruling',
    ]);
    expect(RULE_SET_IDS.map((id) => sourceOf('rest', RULE_SETS[id]))).toEqual([
      'text',
      'text',
      'book',
      'book',
      'book',
      'book',
    ]);
  });

  test('the days of lost Dexterity are a ruling', () => {
    const { points } = referenceOf(RULE_SETS['deaths-door']).find(({ id }) => id === 'comingBack');
    expect(points.filter(({ text }) => /Dexterity.*days/.test(text))).toMatchObject([{ source: 'ruling' }]);
  });
});

test('a number in a search is found whole, and is a date only beside a word of the date', () => {
  const today = { calendar: BUILT_IN_CALENDARS.harptos.calendar, date: { year: 1372, month: 0, day: 9 } };
  const { state, events } = new Table().run({ type: 'setToday', today }).type('bra 25');
  const finds = (text) => filterFor({ text }, state.dateSystem).passes({ day: state.day, events });
  expect(['25', 'bra 25', 'hammer', '9 hammer', '9 ham 1372 takes'].filter((text) => !finds(text))).toEqual(
    [],
  );
  expect(['13', '1372', 'bra 9', '2', '8 hammer', 'hammer 137', '(', '.'].filter(finds)).toEqual([]);
});

describe('a preview', () => {
  test('of a correction is empty only if the states are the same', () => {
    const seen = (state) => ({ ...state, dice: state.dice.mode });
    throughout(({ before, after }) => {
      const lines = differences({ state: before, entries: [] }, { state: after, entries: [] });
      expect(lines.length === 0).toBe(dequal(seen(before), seen(after)));
      expect(JSON.stringify(lines)).not.toMatch(/undefined|NaN|\[object/);
    });
  });

  test('of an import refuses just what Enter would', () => {
    const sheet = fc.record({
      name: fc.constantFrom('Hob', ' '),
      hp: fc.integer({ min: -25, max: 25 }),
      con: fc.integer({ min: 0, max: 26 }),
    });
    fc.assert(
      fc.property(settings, fc.noBias(sheet), (setting, one) => {
        const table = new Table(setting);
        const characters = [{ id: 'pc-new', sheet: { group: 'warrior', level: 1, maxHp: 20, ...one } }];
        const command = { type: 'addCharacters', characters };
        expect(refusalOf(table.state, command)).toBe(attempt(table, command));
      }),
      SEEDED,
    );
  });
});
