import type { Json, Migration } from './migrations';

// Format 1 had effects that counted rounds, three kinds of weakness, and a count of days owed in bed.

const MINUTES_IN_A_DAY = 1440;
const flat = (bonus: number): Json => ({ dice: [], bonus });
const inRounds = (rounds: number): Json => ({ amount: flat(rounds), unit: 'round' });

/** Its length and its hit points a round, which are all that the log told of it. */
function courseOf({ name, rounds, hp }: Json): Json {
  const toll = Number(hp) < 0 ? { damage: flat(-Number(hp)) } : { heals: flat(Number(hp)) };
  return {
    name,
    kind: 'effect',
    ...(rounds !== null && { lasts: inRounds(Number(rounds)) }),
    ...(hp !== 0 && { every: { span: inRounds(1), toll } }),
  };
}

/** Every effect ended with the day, if not before. */
function termsOf(effect: Json): Json {
  return {
    ...courseOf(effect),
    endsWithDay: true,
    ...(effect.holds === true && { bars: ['acting'] }),
    ...(effect.situation !== null && { situation: effect.situation }),
    ...(effect.name === 'Poison' && { endedBy: ['neutralize-poison'] }),
  };
}

function running(effect: Json, minute: number): Json {
  return {
    ...termsOf(effect),
    since: minute,
    ...(effect.rounds !== null && { endsAt: minute + Number(effect.rounds) }),
    ...(effect.hp !== 0 && { period: 1 }),
  };
}

const drained = (modifiers: Json, left: unknown): Json => ({
  name: 'Back from death’s door',
  kind: 'weakness',
  again: 'adds',
  modifiers,
  days: { left, spent: 'any' },
});

/** As one record, which is how the log told of it. */
function weaknessOf({ kind, penalty, firstDay, depth, days, dexDays }: Json): Json {
  if (kind === 'feeble')
    return {
      name: 'Feeble',
      kind: 'weakness',
      bars: ['fighting', 'cures'],
      days: { left: 1, spent: 'rest' },
      endedBy: ['heal'],
    };
  if (kind === 'drained') {
    const dex = Number(dexDays) > 0 ? Math.floor(Number(depth) / 2) : 0;
    return drained({ str: -Number(depth), ...(dex > 0 && { dex: -dex }), saves: -1 }, days);
  }
  return {
    name: 'Back from near death',
    kind: 'weakness',
    modifiers: Object.fromEntries(
      ['str', 'dex', 'con', 'int', 'wis', 'cha'].map((ability) => [ability, -Number(penalty)]),
    ),
    eases: { usual: 1, bed: 3 },
    ...(firstDay === true && { firstDay }),
    endedBy: ['cure', 'heal'],
  };
}

/** Dexterity that returns sooner is a record of its own. */
function weaknessesOf(old: unknown): Json[] {
  return (old as Json[]).flatMap((weakness): Json[] => {
    const whole = weaknessOf(weakness);
    const { dex, ...others } = (whole.modifiers ?? {}) as Json;
    if (weakness.kind !== 'drained' || !dex || Number(weakness.dexDays) >= Number(weakness.days))
      return [whole];
    return [drained(others, weakness.days), drained({ dex }, weakness.dexDays)];
  });
}

function creatureWithConditions(
  { effects, weaknesses, bedDaysOwed, ...creature }: Json,
  minute: number,
): Json {
  const helpless = {
    name: 'Helpless',
    kind: 'raising',
    bars: ['rising'],
    days: { left: bedDaysOwed, spent: 'bed' },
  };
  return {
    ...creature,
    levels: [],
    race: '',
    saveBonus: 0,
    burns: 0,
    drains: [],
    diseasesCured: [],
    conditions: [
      ...weaknessesOf(weaknesses),
      ...(Number(bedDaysOwed) > 0 ? [helpless] : []),
      ...(effects as Json[]).map((effect) => running(effect, minute)),
    ],
  };
}

function sheetWithConditions(sheet: Json): Json {
  return sheet.weaknesses ? { ...sheet, weaknesses: weaknessesOf(sheet.weaknesses) } : sheet;
}

function command(old: Json): Json {
  switch (old.type) {
    case 'addEffect':
      return { type: 'afflict', who: old.who, terms: termsOf(old.effect as Json) };
    case 'overrule':
      return { ...old, changes: sheetWithConditions(old.changes as Json) };
    case 'addCharacters':
      return {
        ...old,
        characters: (old.characters as Json[]).map((one) => ({
          ...one,
          sheet: sheetWithConditions(one.sheet as Json),
        })),
      };
    case 'addMonsters':
    case 'startFight':
      return { ...old, format1: true };
    default:
      return old;
  }
}

function event(old: Json): Json {
  if (old.type === 'weakened') return { ...old, weakness: weaknessOf(old.weakness as Json) };
  if (old.type === 'overruled') {
    const told = (value: unknown): Json[] => (value as Json[]).map(weaknessOf);
    const changed = (old.changed as Json[]).map((one) =>
      one.field === 'weaknesses' ? { ...one, from: told(one.from), to: told(one.to) } : one,
    );
    return { ...old, changed };
  }
  if (old.type !== 'effectBegan') return old;
  const effect = old.effect as Json;
  return { type: 'conditionBegan', who: old.who, name: old.name, terms: courseOf(effect) };
}

export const conditionChanges: Partial<Migration> = {
  state(state) {
    // It kept no time of day, so it is as long after dawn as it has counted rounds.
    const minute =
      Number(state.day) * MINUTES_IN_A_DAY +
      Math.min(Math.max(0, Number(state.round) - 1), MINUTES_IN_A_DAY - 1);
    const creatures = Object.entries(state.creatures as Json).map(([id, one]) => [
      id,
      creatureWithConditions(one as Json, minute),
    ]);
    return {
      ...state,
      minute,
      options: { ...(state.options as Json), conRegeneration: false, massiveDamage: false },
      creatures: Object.fromEntries(creatures),
      timers: [],
      ownConditions: {},
    };
  },
  command,
  event,
};
