export const PHYSICIAN_MODES = ['replaces', 'adds', 'off'] as const;
export const INITIATIVE_MODES = ['individual', 'group', 'side'] as const;

export interface Options {
  graceRound: boolean;
  dailyShock: boolean;
  aidReachesZero: boolean;
  halfDexDays: boolean;
  permanentDamage: boolean;
  maxHpFollowsCon: boolean;
  conRegeneration: boolean;
  massiveDamage: boolean;
  physician: (typeof PHYSICIAN_MODES)[number];
  initiative: (typeof INITIATIVE_MODES)[number];
  initiativeOnce: boolean;
  deathClock: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  graceRound: false,
  dailyShock: false,
  aidReachesZero: false,
  halfDexDays: false,
  permanentDamage: true,
  maxHpFollowsCon: true,
  conRegeneration: true,
  massiveDamage: true,
  physician: 'off',
  initiative: 'individual',
  initiativeOnce: false,
  deathClock: false,
};

export const RULE_SET_IDS = [
  'redemption',
  'deaths-door',
  'minus-ten',
  'dead-at-zero',
  'first-edition',
  'osric',
] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];
