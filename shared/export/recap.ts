import { dateName } from '../campaign/reckoning';
import type { Campaign } from '../campaign/schema';
import type { Entry } from '../history/entry';
import type { GameEvent } from '../log/events';
import { lineOf } from '../log/words';

/** The story, without the bookkeeping. */
// prettier-ignore
const TOLD = new Set<GameEvent['type']>([
  'fightBegan', 'fightEnded', 'monstersJoined', 'surprised', 'fell', 'died', 'conLost', 'bound', 'tended', 'drankSpirits',
  'cured', 'woke', 'weakened', 'weaknessEnded', 'injuryRolled', 'sank', 'weeklyBonus', 'fullyHealed', 'leftBed',
  'raisingChecked', 'raised', 'enrolled', 'soulRecorded', 'planned', 'physicianPaid',
]);

/** Keeps a user's text from ever reading as markup, a link or a new block. */
function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>&|~#!$@]|^[-+=]|:(?=\/\/)|(?<=www)\.|(?<=^\d{1,9})[.)]/gi, '\\$&');
}

/** The days from `from` to `to` as Markdown, given the live entries that touch them, oldest first. */
export function recapOf(state: Campaign, entries: Entry[], from: number, to: number): string {
  const { reckoning } = state;
  const days = new Map<number, string[]>();
  const note = (day: number, text: string): void => {
    if (day < from || day > to) return;
    const lines = days.get(day) ?? [];
    lines.push(`- ${plain(text)}`);
    days.set(day, lines);
  };
  for (const entry of entries) {
    let { day } = entry;
    for (const event of entry.events) {
      if (event.type === 'dayEnded') day = event.day;
      if (TOLD.has(event.type)) note(day, lineOf(event, reckoning).text);
    }
  }
  for (const { day, text } of Object.values(state.notes)) note(day, `Note: ${text}`);

  const date = (day: number): string => plain(dateName(reckoning, day, 'long'));
  const sections = [...days]
    .sort(([a], [b]) => a - b)
    .map(([day, lines]) => `## ${date(day)}\n\n${lines.join('\n')}\n`);
  const span = from === to ? date(from) : `${date(from)} to ${date(to)}`;
  return [
    `# ${plain(state.name)}\n`,
    `${span}\n`,
    ...(sections.length > 0 ? sections : ['Nothing of note happened.\n']),
  ].join('\n');
}
