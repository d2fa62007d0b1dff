export const ACTIVITIES = ['active', 'rest', 'bed'] as const;

export type Activity = (typeof ACTIVITIES)[number];

export const ACTIVITY_NAMES: Record<Activity, string> = {
  active: 'Active',
  rest: 'Rest or travel',
  bed: 'Bed',
};

export const PURSUITS = {
  training: { name: 'Training', activity: 'active' },
  research: { name: 'Research', activity: 'rest' },
} as const;

export const UNFED_MEANS = 'no food, water or sleep';

/** One character's ended day, as the history keeps it and the forecast foresees it. */
export interface DayRecord {
  who: string;
  name: string;
  activity: Activity;
  fed: boolean;
  physician: string | null;
  from: number;
  hp: number;
  maxHp: number;
  dead: boolean;
  tends?: true;
  /** The points that cures gave as the day ended, how many they were, and from whom. */
  cured?: number;
  cures?: number;
  healers?: string[];
  nurse?: string;
  pursuit?: string;
  lodged?: true;
}
