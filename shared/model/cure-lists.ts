/** What a healer's list can hold, in the order in which he casts it. */
export const LISTED_CURES = ['heal', 'critical', 'serious', 'moderate', 'light', 'hands'] as const;
export type ListedCure = (typeof LISTED_CURES)[number];
export type CureList = Record<ListedCure, number>;

export const NO_CURES: CureList = { heal: 0, critical: 0, serious: 0, moderate: 0, light: 0, hands: 0 };

export function isListed(cure: string): cure is ListedCure {
  return LISTED_CURES.includes(cure as ListedCure);
}

export function hasAny(list: CureList): boolean {
  return LISTED_CURES.some((cure) => list[cure] > 0);
}

/** The Dungeon Master's Guide's, in gp for each hit point restored. It has none for moderate, which is put between its neighbours. */
export const PRICE_A_POINT: CureList = {
  heal: 50,
  critical: 40,
  serious: 20,
  moderate: 15,
  light: 10,
  hands: 0,
};

/** Where he comes when the healers choose whom to cure. */
export const PRIORITIES = ['first', 'usual', 'none'] as const;

/** The slots that the Healing proficiency costs. */
export const HEALING_PROFICIENCY = 2;
