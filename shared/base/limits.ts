/** Well above real play. Past any of these a command is refused. */
export const LIMITS = {
  name: 80,
  note: 10_000,
  hp: 9999,
  xp: 9_999_999,
  characters: 200,
  combatants: 500,
  /** On one creature, besides his weaknesses; and the party's timers. */
  conditions: 30,
  ownConditions: 500,
  ruleSets: 50,
  injuries: 50,
  tally: 99,
  /** Those that he lives through are recorded up to this many. */
  brushes: 999,
  years: 100,
  physicians: 30,
  bestiary: 10_000,
  dice: 100,
  sides: 1000,
  diceInOneStep: 20_000,
  daysInOneStep: 3660,
  /** Days times characters, in an advance or a forecast. */
  characterDays: 100_000,
  roundsInOneStep: 100,
  /** A run of rounds stops early once it has run this many turns, effects and log lines. */
  workInOneRun: 10_000,
  /** The clock stops early once so many minutes, counted for each creature, have had something due in them. */
  minutesInOneStep: 100_000,
  rounds: 1440,
  day: 10_000_000,
} as const;
