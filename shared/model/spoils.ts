/** `standing` is for a foe who was neither beaten nor gone when the fight ended. */
export const FATES = ['slain', 'fled', 'taken', 'standing'] as const;
export type Fate = (typeof FATES)[number];

export const SHARES = [0, 0.5, 1] as const;
