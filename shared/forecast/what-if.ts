import { withCommas } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { CommandOf } from '../commands/commands';
import type { Campaign } from '../model/campaign-schema';
import type { Physician, PlanChange, Terms } from '../model/care-schema';
import { barring } from '../model/conditions';
import { partyOf } from '../model/roster';
import { reachOf } from '../rules/clock/advance';
import { engaged, isAtHand, PHYSICIAN_SLOTS, physiciansOf } from '../rules/recovery/physicians';
import { careOn } from '../rules/recovery/plan';
import { healersOf, onward, patientsOf, planned, tending } from './planned';
import { finished, forecasting, type Forecast } from './recovery';

type Adoption = CommandOf<'adoptPlans'>;
type Way = Pick<PlanChange, 'care' | 'onTheRoad'>;

export interface Course {
  name: string;
  plans: Adoption['plans'];
  physician: Physician | null;
  /** Its physician has yet to be hired. */
  imagined: boolean;
  forecast: Forecast;
}

/** Each costs a forecast and a column. */
export const PHYSICIANS_COMPARED = 3;

const IMAGINED = engaged({
  id: 'physician-imagined',
  name: `a physician of ${PHYSICIAN_SLOTS} slots`,
  slots: PHYSICIAN_SLOTS,
  fee: 0,
  member: null,
});
const BED = { activity: 'bed', untilHealed: true, fed: true } as const;

/** Those who could attend any of the wounded. */
export function physiciansToWeigh(state: Campaign): Physician[] {
  const patients = patientsOf(state);
  return physiciansOf(state).filter(
    (physician) => isAtHand(state, physician) && patients.some((id) => id !== physician.member),
  );
}

export function requireDeparture(state: Campaign, leaveOn: number): void {
  if (leaveOn < state.day) refuse('That day is over. Choose today or later.');
  if (leaveOn > state.day + reachOf(state))
    refuse(`What if can look ${withCommas(reachOf(state))} days ahead at most.`);
}

/** The ways that the wounded might mend, side by side. From the day of leaving, the whole party travels. */
export function* weighing(
  state: Campaign,
  leaveOn: number | null,
  weighed: Physician[] = physiciansToWeigh(state),
): Generator<number, Course[]> {
  if (leaveOn !== null) requireDeparture(state, leaveOn);
  const wanting = weighed.length === 0 && state.options.physician !== 'off';
  const physicians = wanting ? [IMAGINED] : weighed.slice(0, PHYSICIANS_COMPARED);
  const ward = { ...state, physicians: { ...state.physicians, [IMAGINED.id]: IMAGINED } };
  const everyone = partyOf(state).map(({ id }) => id);
  const leaving =
    leaveOn === null ? [] : onward(everyone, leaveOn, { care: { activity: 'rest' }, onTheRoad: true });

  const course = (
    name: string,
    way: Way | null,
    physician: Physician | null = null,
  ): Omit<Course, 'forecast'> => {
    const plans = [...(way ? onward(patientsOf(state), state.day, way) : []), ...leaving];
    return { name, plans, physician, imagined: physician === IMAGINED };
  };
  const healers = healersOf(state);
  const others = patientsOf(state).filter((id) => !healers.some((healer) => healer.id === id));
  const abed = healers
    .filter((one) => careOn(one, state.day).activity === 'bed' && !barring(one, 'rising'))
    .map(({ id }) => id);
  const tended = {
    ...course(`Bed, while ${healers.length > 1 ? 'the healers tend' : `${healers[0]?.name} tends`}`, null),
    plans: [
      ...onward(others, state.day, { care: { ...BED, physician: null } }),
      ...onward(abed, state.day, { care: { activity: 'rest' } }),
      ...tending(state, healers),
      ...leaving,
    ],
  };
  const ways = [
    course('As planned', null),
    course('Rest or travel', { care: { activity: 'rest', fed: true }, onTheRoad: true }),
    course('Bed', { care: { ...BED, physician: null } }),
    ...(healers.length > 0 ? [tended] : []),
    ...physicians.map((one) =>
      course(`Bed, under ${one.name}`, { care: { ...BED, physician: one.id } }, one),
    ),
  ];
  const courses: Course[] = [];
  const mornings = leaveOn === null ? [] : [leaveOn];
  for (const way of ways)
    courses.push({ ...way, forecast: yield* forecasting(planned(ward, way.plans), { mornings }) });
  return courses;
}

export function whatIf(...question: Parameters<typeof weighing>): Course[] {
  return finished(weighing(...question));
}

/** The one action that adopts a course. `hire` takes the place of an imagined physician. */
export function adoptionOf({ plans }: Course, hire: Terms | null = null): Adoption {
  return {
    type: 'adoptPlans',
    hire,
    plans: plans.map((plan) =>
      hire && plan.care.physician ? { ...plan, care: { ...plan.care, physician: hire.id } } : plan,
    ),
  };
}
