/** Well above real play. Past any of these a command is refused. */
export const LIMITS = {
  name: 80,
  note: 10_000,
  hp: 9999,
  characters: 200,
  combatants: 500,
  effects: 30,
  bestiary: 10_000,
  dice: 100,
  sides: 1000,
  daysInOneStep: 3660,
  roundsInOneStep: 100,
  rounds: 1440,
  day: 10_000_000,
} as const;
