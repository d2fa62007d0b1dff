import { dequal } from 'dequal';
import { figure, gold } from '../base/phrases';
import { dateName } from '../calendar/date-system';
import type { Campaign } from '../model/campaign-schema';
import type { Sheet } from '../model/creature-schema';
import type { CreatureEvent } from '../model/events';
import { bleedingOf } from '../rules/near-death/rule-sets';
import { fieldChange } from '../text/creature-words';
import type { Line } from '../text/line';
import type { Entry } from './entry';

interface Course {
  state: Campaign;
  entries: Pick<Entry, 'events'>[];
}

// prettier-ignore
const COMPARED: (keyof Sheet)[] = [
  'name', 'hp', 'maxHp', 'tempHp', 'con', 'woundsOpen', 'spellsLost', 'weaknesses', 'injuries', 'bedDaysOwed', 'bedStreak', 'bedDays',
];

function deathsIn({ entries }: Course): Map<string, CreatureEvent<'died'>> {
  return new Map(
    entries.flatMap(({ events }) =>
      events.flatMap((event) => (event.type === 'died' ? [[event.who, event] as const] : [])),
    ),
  );
}

/** How the present would differ after a correction: life and death first, the party before its foes. */
export function differences(was: Course, now: Course): Line[] {
  const [before, after] = [deathsIn(was), deathsIn(now)];
  const fates = new Map<string, Line>();
  for (const [who, { name, cause }] of after)
    if (!before.has(who)) fates.set(who, { text: `${name} now dies of ${cause}`, tone: 'grave' });
  for (const [who, { name }] of before)
    if (!after.has(who)) fates.set(who, { text: `${name} no longer dies`, tone: 'mending' });

  const rest: Line[] = [];
  for (const id of new Set([...Object.keys(was.state.creatures), ...Object.keys(now.state.creatures)])) {
    const [old, fresh] = [was.state.creatures[id], now.state.creatures[id]];
    if (!old || !fresh) {
      rest.push({
        text: `${(old ?? fresh)?.name} ${old ? 'is no longer here' : 'is now here'}`,
        tone: 'warning',
      });
      continue;
    }
    if (!old.death !== !fresh.death && !fates.has(id)) {
      fates.set(
        id,
        fresh.death
          ? { text: `${fresh.name} now stays dead`, tone: 'grave' }
          : { text: `${fresh.name} now lives`, tone: 'mending' },
      );
    }
    const changed = COMPARED.filter((field) => !dequal(old[field], fresh[field]));
    if (changed.length > 0)
      rest.push({
        text: fresh.name,
        sums: changed.map((field) => fieldChange({ field, from: old[field], to: fresh[field] })),
      });
  }
  for (const { id, name, owed } of Object.values(now.state.physicians)) {
    const old = was.state.physicians[id]?.owed ?? 0;
    if (old !== owed) rest.push({ text: `${name}’s bill: ${gold(old)} → ${gold(owed)}` });
  }
  const [oldDate, newDate] = [was.state, now.state].map(({ dateSystem, day }) =>
    dateName(dateSystem, day, 'long'),
  );
  if (oldDate !== newDate)
    rest.unshift({ text: `Today becomes ${newDate}, not ${oldDate}`, tone: 'warning' });
  if (!was.state.fight !== !now.state.fight)
    rest.unshift({
      text: now.state.fight ? 'A fight is now running' : 'No fight is running now',
      tone: 'warning',
    });

  const dying = new Set(bleedingOf(was.state).map(({ id }) => id));
  const nowDying = bleedingOf(now.state).filter(({ id }) => !dying.has(id));
  rest.unshift(
    ...nowDying.map(({ name, hp }): Line => ({
      text: `${name} is left dying at ${figure(hp)}`,
      tone: 'blood',
    })),
  );

  const inParty = (who: string): number => Number(now.state.party.includes(who));
  return [...[...fates].sort(([a], [b]) => inParty(b) - inParty(a)).map(([, line]) => line), ...rest];
}
