import type { Json, Migration } from './migrations';

// The values of both formats are written out here, since today's code will move on from them.

const HINDRANCES: Json = {
  'is dead': 'dead',
  'is unconscious': 'unconscious',
  'is helpless after being raised': 'helpless',
  'is held': 'held',
  'has lost all memorised spells': 'spellsLost',
  'is fighting on the first day back, fit only to ride': 'firstDayBack',
};

function warning({ that, ...event }: Json): Json {
  const ending = /^is called back .*\((.*)\)$/.exec(String(that))?.[1];
  return ending
    ? { ...event, type: 'calledBack', ending }
    : { ...event, hindrance: HINDRANCES[String(that)] };
}

export const toFormat2: Migration = {
  head(head) {
    const { index, ...shelves } = head.shelves as Json;
    // Format 1 counted only entries, and did not know one computer from another.
    const serial = head.next;
    return {
      ...head,
      lineage: { serial, author: { computer: 'format-1', serial }, seen: { 'format-1': serial } },
      shelves: Object.fromEntries(Object.entries(shelves).map(([shelf, file]) => [shelf, [file]])),
      index,
      upgrades: [],
      lastLog: null,
    };
  },

  state: ({ reckoning, ...state }) => ({ ...state, dateSystem: reckoning }),

  command: (command) => command,

  event: (event) => (event.type === 'warned' ? warning(event) : event),
};
