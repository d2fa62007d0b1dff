import type { DiceMode } from '../dice/dice';
import type { Options } from '../model/options';

interface OptionWords {
  label: string;
  line: string;
  choices?: Record<string, string>;
}

export const OPTION_WORDS: Record<keyof Options, OptionWords> = {
  graceRound: {
    label: 'A round of grace',
    line: 'Nobody loses a point in the round in which he starts to bleed.',
  },
  dailyShock: {
    label: 'Daily shock',
    line: 'The daily loss risks system shock, as a round of bleeding does.',
  },
  aidReachesZero: { label: 'Aid reaches 0', line: 'Any aid that works lifts him to 0 at least.' },
  halfDexDays: {
    label: 'Half the days for Dexterity',
    line: 'The text can be read as N/2 days for Dexterity.',
  },
  permanentDamage: { label: 'Permanent damage', line: 'Lost Con can scar him or cost him a limb.' },
  maxHpFollowsCon: {
    label: 'Maximum hp follow Con',
    line: 'Con lost for good takes its hit point bonus with it.',
  },
  conRegeneration: {
    label: 'Regeneration by Con',
    line: 'With a Con of 20 or more he regains a point every few turns.',
  },
  massiveDamage: { label: 'Massive damage', line: 'One hit of 50 or more calls for a save against death.' },
  physician: {
    label: 'Physicians',
    line: 'How a physician’s points meet those of rest.',
    choices: { replaces: 'Replace rest', adds: 'Add to rest', off: 'No physicians' },
  },
  initiative: {
    label: 'Initiative',
    line: 'A die each; a die a side with each one’s modifiers; or a die a side.',
    choices: { individual: 'Individual', group: 'Group', side: 'Side' },
  },
  deathClock: {
    label: 'Players see the death clock',
    line: 'Their window shows how far each fallen character is from death.',
  },
  initiativeOnce: {
    label: 'Roll once a fight',
    line: 'The dice stand from round to round. Actions still move the counts.',
  },
};

export const COMMON_OPTIONS: (keyof Options)[] = [
  'physician',
  'maxHpFollowsCon',
  'conRegeneration',
  'massiveDamage',
  'initiative',
  'initiativeOnce',
  'deathClock',
];

export const DICE_MODE_WORDS: Record<DiceMode, OptionWords> = {
  automatic: { label: 'Vigil rolls', line: 'Every die is rolled for you and shown in the log.' },
  party: {
    label: 'Real dice for the party',
    line: 'Players roll for their own lives. Vigil rolls for monsters.',
  },
  real: { label: 'Real dice for all', line: 'Vigil asks for every die, and rolls any that you leave blank.' },
};
