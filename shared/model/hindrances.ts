/** What can keep someone from acting or from fighting, each named by the words that follow his name. */
export const HINDRANCES = {
  dead: 'is dead',
  retired: 'is retired',
  away: 'is away',
  inBed: 'is in bed',
  unconscious: 'is unconscious',
  down: 'is down',
  helpless: 'is helpless',
  raised: 'is helpless after being raised',
  feeble: 'is too feeble to fight',
  riding: 'is fit only to ride',
  surprised: 'is surprised',
  late: 'has missed the turn',
  held: 'is held',
  paralysed: 'is paralysed',
  spellsLost: 'has lost all memorised spells',
  noCure: 'has no such cure left today, so it is taken to come from a scroll or the like',
  firstDayBack: 'is fighting on the first day back, fit only to ride',
} as const;
export type Hindrance = keyof typeof HINDRANCES;
