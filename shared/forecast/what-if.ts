import type { Id } from '../base/fields';
import type { CommandOf } from '../commands/commands';
import type { Campaign } from '../model/campaign-schema';
import type { Care, Physician } from '../model/care-schema';
import { isFit } from '../model/creature';
import { partyOf } from '../model/roster';
import { PHYSICIAN_SLOTS, physiciansOf } from '../rules/recovery/physicians';
import { replanned } from '../rules/recovery/plan';
import { forecast, type Forecast } from './recovery';

export type Plan = CommandOf<'plan'>;

export interface Course {
  name: string;
  /** What would adopt it. */
  plans: Plan[];
  /** Its physician has yet to be hired. */
  imagined: boolean;
  forecast: Forecast;
  bill: number;
}

const IMAGINED: Physician = {
  id: 'physician-imagined',
  name: `a physician of ${PHYSICIAN_SLOTS} slots`,
  slots: PHYSICIAN_SLOTS,
  fee: 0,
  member: null,
  owed: 0,
};
const ON_THE_ROAD: Partial<Care> = { activity: 'rest', physician: null };

export function billAhead(state: Campaign, { attendance }: Forecast): number {
  return [...attendance].reduce((sum, [id, days]) => sum + days * (state.physicians[id]?.fee ?? 0), 0);
}

function planned(state: Campaign, plans: Plan[]): Campaign {
  const creatures = { ...state.creatures };
  for (const plan of plans) {
    for (const creature of plan.who.flatMap((id) => creatures[id] ?? []))
      creatures[creature.id] = { ...creature, plan: replanned(creature, plan) };
  }
  return { ...state, creatures };
}

export function patientsOf(state: Campaign): Id[] {
  return partyOf(state).flatMap((creature) => (creature.death || isFit(creature) ? [] : creature.id));
}

/** The ways that the wounded might mend, side by side. From the day of leaving, everyone travels with no physician. */
export function whatIf(state: Campaign, leaveOn: number | null): Course[] {
  const who = patientsOf(state);
  const kept = physiciansOf(state);
  const physicians = state.options.physician === 'off' ? [] : kept.length > 0 ? kept : [IMAGINED];
  const ward = { ...state, physicians: { ...state.physicians, [IMAGINED.id]: IMAGINED } };
  const bed = { activity: 'bed', untilHealed: true, fed: true } as const;
  const ways: [string, Partial<Care> | null][] = [
    ['As planned', null],
    ['Rest or travel', { ...ON_THE_ROAD, fed: true }],
    ['Bed', { ...bed, physician: null }],
    ...physicians.map(({ id, name }): [string, Partial<Care>] => [
      `Bed, under ${name}`,
      { ...bed, physician: id },
    ]),
  ];

  const from = (day: number | null, care: Partial<Care> | null): Plan[] =>
    day !== null && care && who.length > 0
      ? [{ type: 'plan', who, from: day, to: null, care, afterFight: true }]
      : [];
  return ways.map(([name, care]) => {
    const plans = [...from(state.day, care), ...from(leaveOn, ON_THE_ROAD)];
    const foreseen = forecast(planned(ward, plans), (leaveOn ?? state.day) - state.day);
    return {
      name,
      plans,
      imagined: care?.physician === IMAGINED.id,
      forecast: foreseen,
      bill: billAhead(state, foreseen),
    };
  });
}
