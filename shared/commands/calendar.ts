import { id, text } from '../base/fields';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { dateName, dateSystemFor } from '../calendar/date-system';
import { dayNumberAfterEdit, isEditOf } from '../calendar/edited';
import { todaySchema, type Calendar } from '../calendar/schema';
import { noteSchema, type Campaign } from '../model/campaign-schema';
import { snapshot } from '../model/roster';
import { command } from './definition';
import { FIRST_DAY } from './new-campaign';

/** What was put on a date stays on it when the months change. On a day that has been played it stays with what happened. */
function keepDates(state: Campaign, after: Calendar): void {
  const { calendar: before, offset } = snapshot(state).dateSystem;
  if (!before || !isEditOf(before, after)) return;
  const today = dayNumberAfterEdit(before, after, state.day + offset);
  const souls = Object.values(state.creatures).flatMap(({ soul }) => soul ?? []);
  for (const dated of [...Object.values(state.notes), ...souls]) {
    if (today === null || dated.day === null || (dated.day >= FIRST_DAY && dated.day <= state.day)) continue;
    const then = dayNumberAfterEdit(before, after, dated.day + offset);
    const day = then === null ? dated.day : state.day + then - today;
    if (Math.abs(day) <= LIMITS.day) dated.day = day;
  }
}

export const calendarCommands = {
  setToday: command({ today: todaySchema }, (state, { today }, play) => {
    const dateSystem = dateSystemFor(today, state.day);
    if (today) keepDates(state, today.calendar);
    state.dateSystem = dateSystem;
    play.log({
      type: 'todaySet',
      calendar: today?.calendar.name ?? null,
      date: dateName(dateSystem, state.day, 'long'),
    });
  }),

  keepNote: command({ id, note: noteSchema }, (state, { id, note }, play) => {
    const text = note.text.trim();
    if (!text && !state.notes[id]) refuse('The note is empty.');
    if (text) state.notes[id] = { ...note, text };
    else delete state.notes[id];
    play.log({ type: 'noted', ...note, text });
  }),

  /** A second mark before any more play takes the place of the first. */
  endNight: command({ note: text('The note', LIMITS.note) }, (state, { note }, play) => {
    state.nights = [
      ...state.nights.filter(({ playedOn }) => playedOn).slice(-1),
      { day: state.day, minute: state.minute, note: note.trim(), playedOn: false },
    ];
    play.log({ type: 'nightEnded', note: note.trim() });
  }),
};
