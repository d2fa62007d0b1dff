import { refuse, unlessRefused, type Refusal } from '../base/refusal';
import type { Campaign } from '../model/campaign-schema';
import { creatureOf } from '../model/roster';
import { isHealer } from '../rules/recovery/healers';
import { priestsOf } from '../rules/recovery/physicians';
import { daysTyped } from './day-verbs';
import { oneNamed, theOnly } from './names';
import { DAYS, one, pattern, type Aim, type Verb } from './verb';
import { REMEDY, remedyTyped } from './wound-verbs';

/** One of the party or, failing that, a hired priest. */
export function healerNamed(typed: string, state: Campaign): string {
  const refusals: Refusal[] = [];
  const member = unlessRefused(() => oneNamed(typed, state), refusals);
  return (
    member ?? theOnly(typed, priestsOf(state), ({ name }) => name)?.id ?? refuse(refusals[0]?.message ?? '')
  );
}

function healersAmong({ who, state }: Aim): string[] {
  const healers = who.filter((id) => isHealer(creatureOf(state, id)));
  if (healers.length > 0) return healers;
  const name = who.length > 1 ? 'None of them has' : `${creatureOf(state, who[0] ?? '').name} has neither`;
  return refuse(
    `${name} cures ${who.length > 1 ? 'or' : 'nor'} the Healing proficiency. Give the sheet a class, a list or two Healing slots.`,
  );
}

const TIMES = String.raw`(?: ?[x×*] ?(\d+))?`;

export const HEALER_VERBS: Verb[] = [
  {
    forms: [
      ['clw by odo', 'A cure off a healer’s list, or a hired priest’s'],
      ['clw x3', 'Up to so many, while they are needed'],
    ],
    pattern: pattern(`(${REMEDY}|hands)${TIMES}(?: by (.+?))?${TIMES}`),
    command([, word = '', before, healer, after], { who, state }) {
      const times = before ?? after;
      if (/^hands$/i.test(word) && !healer)
        refuse('Add the paladin’s level or name: “hands 5”, “hands by ala”.');
      // A named paladin's own level counts.
      const remedy = remedyTyped(/^hands$/i.test(word) ? 'hands 1' : word);
      return {
        type: 'cure',
        who,
        remedy,
        ...(healer && { by: healerNamed(healer, state) }),
        ...(times && { times: Number(times) }),
      };
    },
  },
  {
    forms: [
      ['tends', 'A healer cures and nurses the others, from today or for some days'],
      ['stops tending', 'He keeps his spells'],
    ],
    pattern: pattern(String.raw`(?:(tends?)|stops? tending)(?: (?:for )?(${DAYS}))?`),
    command: ([, tends, days], aim) => ({
      ...daysTyped(tends ? healersAmong(aim) : aim.who, days, aim.state),
      care: { tends: !!tends },
    }),
  },
  {
    forms: [['cures now', 'A healer casts what he has left, on the neediest']],
    pattern: pattern('casts(?: now)?|cures(?: now)?'),
    command: (_, aim) => ({ type: 'castCures', who: healersAmong(aim) }),
  },
  {
    forms: [
      ['cured first', 'The healers see to him before anyone'],
      ['cured never', 'They leave him out'],
      ['cured by need', 'He takes his place by need'],
    ],
    pattern: pattern('cured (?:(first)|(never)|by need)'),
    command: ([, first, never], aim) => ({
      type: 'overrule',
      who: one(aim),
      changes: { priority: first ? 'first' : never ? 'none' : 'usual' },
    }),
  },
];
