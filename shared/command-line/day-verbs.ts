import { refuse } from '../base/refusal';
import type { CommandOf } from '../commands/commands';
import type { Campaign } from '../model/campaign-schema';
import type { Activity } from '../model/care';
import type { Physician } from '../model/care-schema';
import { physiciansOf, priestsOf } from '../rules/recovery/physicians';
import { theOnly } from './names';
import { DAYS, daysIn, pattern, type Verb } from './verb';

/** Monsters that last only for the fight have no days to plan. */
export function daysTyped(
  who: string[],
  days: string | undefined,
  { party, day }: Campaign,
): Omit<CommandOf<'plan'>, 'care'> {
  const members = who.filter((id) => party.includes(id));
  if (members.length === 0) refuse('Only those with a sheet have days to plan.');
  return { type: 'plan', who: members, from: day, to: days ? day + daysIn(days) - 1 : null };
}

export const DAY_VERBS: Verb[] = [
  {
    forms: [
      ['bed', 'Bed until healed; add days for a set stay'],
      ['rest', 'Rest or travel, from today or for some days'],
      ['active', 'Active days'],
      ['unfed', 'Days without food, water or sleep'],
      ['fed', 'Feed again'],
    ],
    pattern: pattern(String.raw`(bed|rest|active|unfed|fed)(?: (${DAYS}))?`),
    command([, typed = '', days], { who, state }) {
      const word = typed.toLowerCase();
      const care = word.endsWith('fed')
        ? { fed: word === 'fed' }
        : { activity: word as Activity, untilHealed: word === 'bed' && !days };
      return {
        ...daysTyped(who, days, state),
        care,
        afterFight: !days || daysIn(days) !== 1,
      };
    },
  },
  {
    forms: [['under nobody', 'Under a physician or a hired priest, by name, from today or for some days']],
    pattern: pattern(String.raw`under (.+?)(?: (${DAYS}))?`),
    command([, typed = '', days], { who, state }) {
      const among = (hired: Physician[]): Physician | undefined => theOnly(typed, hired, ({ name }) => name);
      const named = /^nobody$/i.test(typed)
        ? null
        : (among(physiciansOf(state)) ??
          among(priestsOf(state)) ??
          refuse(`No physician or priest is called “${typed}”.`));
      return {
        ...daysTyped(who, days, state),
        care: named?.priest
          ? { priest: named.id }
          : { physician: named?.id ?? null, ...(!named && priestsOf(state).length > 0 && { priest: null }) },
      };
    },
  },
];
