import type { DateSystem } from '../calendar/schema';
import type { GameEvent } from '../model/events';
import { CAMPAIGN_WORDS } from './campaign-words';
import { CREATURE_WORDS } from './creature-words';
import type { Line } from './line';

const WORDS = { ...CREATURE_WORDS, ...CAMPAIGN_WORDS };

/** The one place where events become words, for the log, the notices and the preview. */
export function lineOf(event: GameEvent, dateSystem: DateSystem): Line {
  return (WORDS[event.type] as (event: GameEvent, dateSystem: DateSystem) => Line)(event, dateSystem);
}

const PRELUDES: GameEvent['type'][] = ['damageRolled', 'surpriseRolled', 'numberRolled'];

/** What an action was, in one line. */
export function headlineOf(events: GameEvent[], dateSystem: DateSystem): Line {
  const summary = events.findLast(
    ({ type }) =>
      type === 'daysPassed' || type === 'timePassed' || type === 'roundsRun' || type === 'savesRolled',
  );
  const blow =
    events[0]?.type === 'damageRolled' || events[0]?.type === 'saveRolled'
      ? events.find(({ type }) => type === 'damaged')
      : undefined;
  const event =
    summary ??
    (blow && !('effect' in blow) ? blow : undefined) ??
    events.find(({ type }) => !PRELUDES.includes(type));
  return event ? lineOf(event, dateSystem) : { text: 'An action' };
}
