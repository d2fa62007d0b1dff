import type { Json, Migration } from './migrations';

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

export const fightChanges: Partial<Migration> = {
  event: (event) => (event.type === 'warned' ? warning(event) : event),
};
