import { id } from '../base/fields';
import { refuse } from '../base/refusal';
import { dateName, dateSystemFor } from '../calendar/date-system';
import { todaySchema } from '../calendar/schema';
import { noteSchema } from '../model/campaign-schema';
import { command } from './definition';

export const calendarCommands = {
  setToday: command({ today: todaySchema }, (state, { today }, play) => {
    const dateSystem = dateSystemFor(today, state.day);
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
    if (text) state.notes[id] = { day: note.day, text };
    else delete state.notes[id];
    play.log({ type: 'noted', day: note.day, text });
  }),
};
