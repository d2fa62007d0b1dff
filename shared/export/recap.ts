import { dateName } from '../calendar/date-system';
import type { Entry } from '../history/entry';
import type { Campaign } from '../model/campaign-schema';
import type { GameEvent } from '../model/events';
import { partyOf } from '../model/roster';
import { lineOf } from '../text/words';

/** The story, without the bookkeeping. */
// prettier-ignore
const TOLD = new Set<GameEvent['type']>([
  'fightBegan', 'fightEnded', 'monstersJoined', 'surprised', 'fell', 'died', 'conLost', 'bound', 'tended', 'drankSpirits',
  'cured', 'woke', 'weakened', 'weaknessEnded', 'injuryRolled', 'weeklyBonus', 'fullyHealed', 'leftBed',
  'raisingChecked', 'raised', 'enrolled', 'soulRecorded', 'physicianPaid',
]);

/** Keeps a user's text from ever reading as markup, a link or a new block. */
function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>&|~#!$@]|^[-+=]|:(?=\/\/)|(?<=www)\.|(?<=^\d{1,9})[.)]/gi, '\\$&');
}

/** Those whom the players had still not seen when these entries end. A recap is for them, so it leaves those out. */
function unseenIn(entries: Entry[], { creatures }: Campaign): Set<string> {
  const hidden = new Map(Object.values(creatures).map(({ id, hidden }) => [id, hidden]));
  for (const event of entries.flatMap(({ events }) => events)) {
    if (event.type === 'monstersJoined') for (const id of event.ids) hidden.set(id, event.hidden);
    if (event.type === 'hid') hidden.set(event.who, event.hidden);
  }
  return new Set([...hidden].flatMap(([id, unseen]) => (unseen || creatures[id]?.hidden ? id : [])));
}

function asSeen(event: GameEvent, unseen: Set<string>): GameEvent | null {
  if (!TOLD.has(event.type) || ('who' in event && unseen.has(event.who))) return null;
  if (event.type !== 'monstersJoined') return event;
  const hp = event.hp.filter((_, i) => !unseen.has(event.ids[i] ?? ''));
  return hp.length > 0 ? { ...event, hp } : null;
}

/** The days from `from` to `to` as Markdown, given the live entries that touch them, oldest first. */
export function recapOf(state: Campaign, entries: Entry[], from: number, to: number): string {
  const { dateSystem } = state;
  const days = new Map<number, string[]>();
  const note = (day: number, text: string): void => {
    if (day < from || day > to) return;
    const lines = days.get(day) ?? [];
    lines.push(`- ${plain(text)}`);
    days.set(day, lines);
  };
  const unseen = unseenIn(entries, state);
  let closing = partyOf(state).map(({ id: who, name, hp, maxHp, death }) => ({
    who,
    name,
    hp,
    maxHp,
    dead: death !== null,
  }));
  for (const entry of entries) {
    let { day } = entry;
    for (const event of entry.events) {
      if (event.type === 'dayEnded') day = event.day;
      if (event.type === 'dayEnded' && day === to) closing = event.records;
      const seen = asSeen(event, unseen);
      if (seen) note(day, lineOf(seen, dateSystem).text);
    }
  }
  for (const { day, text } of Object.values(state.notes)) note(day, `Note: ${text}`);

  const date = (day: number): string => plain(dateName(dateSystem, day, 'long'));
  const sections = [...days]
    .sort(([a], [b]) => a - b)
    .map(([day, lines]) => `## ${date(day)}\n\n${lines.join('\n')}\n`);
  const span = from === to ? date(from) : `${date(from)} to ${date(to)}`;
  const party = closing
    .filter(({ who }) => !unseen.has(who) && state.creatures[who]?.role !== 'monster')
    .map(
      ({ name, hp, maxHp, dead }) =>
        `- ${plain(name)}: ${dead ? 'dead' : hp > 0 ? `${hp}/${maxHp} hp` : 'unconscious'}\n`,
    );
  const ending = party.length > 0 ? [`## At the end\n\n${party.join('')}`] : [];
  return [`# ${plain(state.name)}\n`, `${span}\n`, ...sections, ...ending].join('\n');
}
