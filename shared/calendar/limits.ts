export const CALENDAR_LIMITS = {
  year: 1_000_000,
  nameLength: 80,
  weekdays: 100,
  months: 100,
  daysInMonth: 1_000,
  leapDayEntries: 100,
  leapRuleLength: 1_000,
  leapCycle: 20_000,
  moons: 30,
  moonMarks: 200,
  // In a shorter cycle two quarters would share a day.
  shortestMoonCycle: 4,
  longestMoonCycle: 1_000_000,
} as const;
