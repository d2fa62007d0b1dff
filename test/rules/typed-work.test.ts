import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
import { dateName } from '@vigil/rules/calendar/date-system';
import { PATH_IDS } from '@vigil/rules/model/paths';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placeForPlayers } from '../../electron/windows/placement';
import { changesBetween, formOf } from '../../renderer/dialogs/sheet-form';
import { chordOf } from '../../renderer/frame/chords';
import { calendarDraft, calendarFrom, newMonth } from '../../renderer/widgets/calendar-draft';
import { Table } from './table';

const SEEDED = { seed: 14, numRuns: 100 };
const { harptos, greyhawk } = BUILT_IN_CALENDARS;
const NEW_YEAR = { year: 1372, month: 0, day: 1 };

const setToday = (table, calendar, date = NEW_YEAR) =>
  table.run({ type: 'setToday', today: { calendar, date } });
const noteDate = ({ state }) => dateName(state.dateSystem, state.notes['note-1'].day, 'long');
const withNoteOn = (day) =>
  setToday(new Table(), harptos.calendar).run({
    type: 'keepNote',
    id: 'note-1',
    note: { day, text: 'Sail' },
  });
const edited = (edit) => {
  const calendar = structuredClone(harptos.calendar);
  edit(calendar.months);
  return calendar;
};

describe('editing a calendar', () => {
  test('a note for a day to come keeps its date, however months are lengthened or added', () => {
    const edit = fc.record({ month: fc.nat(16), more: fc.nat(9), insert: fc.boolean() });
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 900 }), fc.array(edit, { maxLength: 4 }), (day, edits) => {
        const table = withNoteOn(day);
        const before = noteDate(table);
        const calendar = edited((months) => {
          for (const [i, { month, more, insert }] of edits.entries()) {
            if (insert) months.splice(month + 1, 0, newMonth(`New ${i}`));
            else if (!months[month].festival) months[month].days += more;
          }
        });
        expect(noteDate(setToday(table, { ...calendar, moons: [] }))).toBe(before);
      }),
      SEEDED,
    );
  });

  test('a day that is cut off gives the last of its month, and a soul’s date is kept too', () => {
    const table = withNoteOn(30).run({ type: 'slay', who: ['pc-0'] });
    table.run({ type: 'recordSoul', who: 'pc-0', changes: { path: 'trial', day: 40 } });
    setToday(
      table,
      edited((months) => (months[0].days = 20)),
    );
    expect(noteDate(table)).toBe('20 Hammer 1372 DR');
    expect(table.state.creatures['pc-0'].soul.day).toBe(30);
  });

  test('a played day, another date and another calendar move no note', () => {
    const played = withNoteOn(5).run({ type: 'endDays', days: 40, watchful: false });
    setToday(
      played,
      edited((months) => (months[0].days = 35)),
      { year: 1372, month: 2, day: 10 },
    );
    expect(played.state.notes['note-1'].day).toBe(5);
    const table = setToday(withNoteOn(100), harptos.calendar, { year: 1400, month: 3, day: 9 });
    expect(setToday(table, greyhawk.calendar, greyhawk.start).state.notes['note-1'].day).toBe(100);
  });

  test('a draft can be saved with any number of its weekdays', () => {
    const draft = calendarDraft({ ...edited((months) => (months[2].firstWeekday = 8)), firstWeekday: 6 });
    for (let length = 0; length <= 10; length++) {
      const table = setToday(
        new Table(),
        calendarFrom({ ...draft, weekdays: draft.weekdays.slice(0, length) }),
      );
      expect(table.state.dateSystem.calendar.firstWeekday).toBe(length > 6 ? 6 : 0);
    }
  });
});

test('a prepared fight follows its monster’s entry, unless it has stats of its own', () => {
  const table = new Table();
  const [id, orc] = Object.entries(table.state.bestiary).find(([, { name }]) => name === 'Orc');
  const troops = [orc, { ...orc, ac: 0 }].map((monster) => ({ monster, count: 2, hp: [], side: 'foes' }));
  table.run({ type: 'prepareFight', id: 'fight-1', fight: { name: 'Gate', troops } });
  const uruk = { ...orc, name: 'Uruk', ac: 3 };
  table.run({ type: 'keepMonsters', monsters: [{ id, monster: uruk }] });
  expect(table.state.prepared['fight-1'].troops).toEqual([{ ...troops[0], monster: uruk }, troops[1]]);
});

test('a soul’s record is refused or worded, whatever its path', () => {
  const change = fc.oneof(
    fc.record({ path: fc.constantFrom(null, ...PATH_IDS) }),
    fc.record({ day: fc.constantFrom(null, 9) }),
    fc.record({ figure: fc.constantFrom('', 'Osiris') }),
    fc.record({ checklist: fc.constant([{ text: 'A debt', mark: true }]) }),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 5 }), (all) => {
      const table = new Table().run({ type: 'slay', who: ['pc-0'] });
      for (const changes of all) {
        try {
          table.run({ type: 'recordSoul', who: 'pc-0', changes });
        } catch (error) {
          expect(error.message).toBe('Kinthalas’s soul is on no path.');
        }
        expect(table.said.join()).not.toContain('undefined');
        const { soul } = table.state.creatures['pc-0'];
        if (soul && !soul.path) expect(soul).toMatchObject({ day: null, figure: '', checklist: [] });
      }
    }),
    SEEDED,
  );
});

test('a blank Current hp is full, as it reads', () => {
  const before = formOf({ ...new Table().state.creatures['pc-0'], hp: 3 });
  expect(changesBetween(before, before)).toEqual({});
  expect(changesBetween(before, { ...before, hp: '' })).toEqual({ hp: 12 });
  expect(changesBetween(before, { ...before, hp: ' ', maxHp: '20' })).toEqual({ hp: 20, maxHp: 20 });
});

test.each([
  ['AZERTY', '-', 'Digit6', false, 'Mod+-'],
  ['AZERTY', '6', 'Digit6', true, 'Mod+6'],
  ['AZERTY', '&', 'Digit1', false, 'Mod+1'],
  ['Czech', '+', 'Digit1', false, 'Mod++'],
  ['Czech', '1', 'Digit1', true, 'Mod+1'],
  ['Russian', 'Я', 'KeyZ', true, 'Mod+Shift+Z'],
])('on %s, Ctrl with %s', (_, key, code, shiftKey, chord) => {
  expect(chordOf({ key, code, shiftKey, ctrlKey: true, metaKey: false, altKey: false }, false)).toBe(chord);
});

describe('the players’ window', () => {
  const laptop = { x: 0, y: 0, width: 1600, height: 1000 };
  const television = { x: -1920, y: 0, width: 1920, height: 1080 };

  test('takes the screen that the GM is not on', () => {
    const gm = { x: 50, y: 50, width: 1400, height: 900 };
    expect(placeForPlayers(gm, [laptop, television])).toEqual(television);
    expect(placeForPlayers({ ...gm, x: -1300 }, [laptop, television])).toEqual(laptop);
  });

  test('on one screen, takes the corner that hides least', () => {
    const corner = { x: 0, y: 0, width: 800, height: 500 };
    expect(placeForPlayers({ x: 600, y: 300, width: 1000, height: 700 }, [laptop])).toEqual(corner);
    expect(placeForPlayers(laptop, [laptop])).toEqual({ ...corner, x: 800, y: 500 });
  });
});
