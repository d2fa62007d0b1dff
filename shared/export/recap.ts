import { dateName } from '../calendar/date-system';
import { datedEvents, type Entry } from '../history/entry';
import type { Campaign } from '../model/campaign-schema';
import { isPlay } from '../model/events';
import { partyOf } from '../model/roster';
import { HealingSummary } from '../players/healing-summary';
import { Story } from '../players/story';

/** Keeps a user's text from ever reading as markup, a link or a new block. */
function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>&|~#!$@]|^[-+=]|:(?=\/\/)|(?<=www)\.|(?<=^\d{1,9})[.)]/gi, '\\$&');
}

/** The days from `from` to `to` as Markdown, given the live entries that touch them, oldest first. `sinceMark` leaves out all before the last end of a game night that play has gone on from. */
export function recapOf(
  state: Campaign,
  entries: Entry[],
  from: number,
  to: number,
  sinceMark = false,
): string {
  const { dateSystem } = state;
  const days = new Map<number, string[]>();
  const note = (day: number, text: string): void => {
    if (day < from || day > to) return;
    const lines = days.get(day) ?? [];
    lines.push(`- ${plain(text)}`);
    days.set(day, lines);
  };
  const story = new Story(state, entries);
  // How they stand now, unless the last day is over. Then it is that day's record, if there is one.
  let closing = (to < state.day ? [] : partyOf(state)).map(({ id: who, name, hp, maxHp, death }) => ({
    who,
    name,
    hp,
    maxHp,
    dead: death !== null,
  }));
  const healing = new HealingSummary(state, (who) => story.isKnown(who));
  const played = entries.findLastIndex(({ events }) => events.some(isPlay));
  const marked = sinceMark
    ? entries.findLastIndex(({ command }, i) => command?.type === 'endNight' && i < played)
    : -1;
  for (const entry of entries.slice(marked + 1)) {
    for (const [day, event] of datedEvents(entry)) {
      if (event.type === 'dayEnded' && day === to) closing = event.records;
      const told = story.tell(event);
      if (told) note(day, told);
      else if (day >= from && day <= to) healing.add(event);
    }
  }
  for (const { day, text } of Object.values(state.notes)) note(day, `Note: ${text}`);

  const date = (day: number): string => plain(dateName(dateSystem, day, 'long'));
  const sections = [...days]
    .sort(([a], [b]) => a - b)
    .map(([day, lines]) => `## ${date(day)}\n\n${lines.join('\n')}\n`);
  const span = from === to ? date(from) : `${date(from)} to ${date(to)}`;
  const party = closing
    .filter(({ who }) => story.isKnown(who))
    .map(
      ({ name, hp, maxHp, dead }) =>
        `- ${plain(name)}: ${dead ? 'dead' : hp > 0 ? `${hp}/${maxHp} hp` : 'down'}\n`,
    );
  const healed = healing.lines().map((line) => `- ${plain(line)}\n`);
  const mended = healed.length > 0 ? [`## Healing\n\n${healed.join('')}`] : [];
  const ending = party.length > 0 ? [`## At the end\n\n${party.join('')}`] : [];
  return [`# ${plain(state.name)}\n`, `${span}\n`, ...sections, ...mended, ...ending].join('\n');
}
