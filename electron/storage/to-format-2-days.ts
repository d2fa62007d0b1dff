import type { Json, Migration } from './migrations';

function each(record: unknown, change: (item: Json) => Json): Json {
  return Object.fromEntries(Object.entries(record as Json).map(([id, item]) => [id, change(item as Json)]));
}

/** A physician whose days have an end was engaged for them, unless he was to go once his patient had healed. */
function withRetainers(plan: Json[]): Json[] {
  const openEnded = plan.at(-1)?.physician;
  return plan.map((step) => ({
    ...step,
    tends: false,
    priest: null,
    lodged: false,
    pursuit: null,
    retained: step.physician !== null && step.physician !== openEnded && !step.untilHealed,
  }));
}

/** What a replay of each command must know, to play it as it was played. */
const AS_PLAYED: Record<string, Json> = {
  setRules: { physiciansFollow: true },
  endDays: { format1: true },
  dismissPhysician: { billForgotten: true },
  remove: { billForgotten: true },
};

export const dayChanges: Partial<Migration> = {
  state: ({ reckoning, ...state }) => ({
    ...state,
    dateSystem: reckoning,
    town: { lodging: 0.5, food: 0.3, owed: { lodging: 0, food: 0, pursuits: 0 } },
    nights: [],
    creatures: each(state.creatures, (creature) => ({
      ...creature,
      herbalism: false,
      cures: null,
      cast: {},
      priority: 'usual',
      plan: withRetainers(creature.plan as Json[]),
    })),
    physicians: each(state.physicians, (physician) => ({ ...physician, dismissed: false })),
  }),
  command: (command) => ({ ...command, ...AS_PLAYED[command.type as string] }),
  // Format 1 forgot the bill of one who was dismissed.
  event: (event) => (event.type === 'physicianDismissed' ? { ...event, owed: 0 } : event),
};
