import type { Json, Migration } from './migrations';

const HINDRANCES: Json = {
  'is dead': 'dead',
  'is unconscious': 'unconscious',
  'is helpless after being raised': 'raised',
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

const END_OF_ROUND = 4;
const NEW_END_OF_ROUND = 7;

/** Format 1 gave what lands as the round ends a pass of its own. It is the first action, like any other. */
const firstIfLast = (pass: number): number => (pass === END_OF_ROUND ? 1 : pass);

/** The highest number on each kind of monster that the players can see. */
function numbered(creatures: Json): Json[] {
  const lasts = new Map<unknown, number>();
  for (const creature of Object.values(creatures) as Json[]) {
    const monster = creature.monster as Json | null;
    if (monster && !creature.hidden)
      lasts.set(monster.name, Math.max(Number(monster.number), lasts.get(monster.name) ?? 0));
  }
  return [...lasts].map(([kind, last]) => ({ kind, last }));
}

/** Format 1 recorded turns by band, as `band-3:1`. */
function fightByCreature(fight: Json, creatures: Json): Json {
  const bands = fight.bands as Record<string, Json>;
  const attacksOf = (key: string): string[] => {
    const [band = '', pass] = key.split(':');
    return ((bands[band]?.members ?? []) as string[]).map((who) => `${who}:${firstIfLast(Number(pass))}`);
  };
  const turnOf = (key: string): Json => ({ acted: attacksOf(key), missed: [] });
  return {
    ...fight,
    bands: Object.fromEntries(
      Object.entries(bands).map(([id, band]) => [id, { ...band, next: null, waits: null, begun: [] }]),
    ),
    numbered: numbered(creatures),
    turn: fight.turn ? turnOf(fight.turn as string) : null,
    taken: (fight.taken as string[]).map(turnOf),
    parting: (fight.parting as string[]).flatMap(attacksOf),
  };
}

export const fightChanges: Partial<Migration> = {
  state: (state) =>
    state.fight ? { ...state, fight: fightByCreature(state.fight as Json, state.creatures as Json) } : state,
  command: (command) =>
    command.type === 'turnTo' ? { ...command, pass: firstIfLast(Number(command.pass)) } : command,
  event(event) {
    if (event.type === 'turnBegan' && event.pass === END_OF_ROUND)
      return { ...event, pass: NEW_END_OF_ROUND };
    return event.type === 'warned' ? warning(event) : event;
  },
};
