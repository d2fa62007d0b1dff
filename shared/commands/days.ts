import * as z from 'zod';
import { id, list, type Id } from '../base/fields';
import { LIMITS } from '../base/limits';
import { folded } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { Campaign } from '../model/campaign-schema';
import { planChangeSchema, termsSchema, type Physician, type Terms } from '../model/care-schema';
import type { Play } from '../model/play';
import { creatureOf } from '../model/roster';
import {
  accountsOf,
  engaged,
  PHYSICIAN_SLOTS,
  physicianOf,
  physiciansOf,
} from '../rules/recovery/physicians';
import { replanned, waitsForTomorrow, withoutPhysician } from '../rules/recovery/plan';
import { command, format1, targets } from './definition';

const planSchema = planChangeSchema.extend({ who: targets });

function accountOf(state: Campaign, id: Id): Physician {
  return physicianOf(state, id) ?? refuse('There is no such physician.');
}

function kept(state: Campaign, id: Id): Physician {
  const physician = accountOf(state, id);
  return physician.dismissed ? refuse(`${physician.name} has been dismissed.`) : physician;
}

function keepPhysician(state: Campaign, terms: Terms, play: Play): void {
  const { id, member } = terms;
  if (member) creatureOf(state, member);
  if ((state.physicians[id]?.dismissed ?? true) && physiciansOf(state).length >= LIMITS.physicians)
    refuse(`A campaign can keep ${LIMITS.physicians} physicians at most. Dismiss one first.`);
  const was = physicianOf(state, id);
  state.physicians[id] = engaged(terms, was?.owed);
  const { name, slots, fee } = kept(state, id);
  const namesake = (other: Physician): boolean => other.id !== id && folded(other.name) === folded(name);
  if (was && was.name !== name && accountsOf(state).some(namesake))
    refuse(`There is already a physician called ${name}.`);
  if (slots < PHYSICIAN_SLOTS)
    refuse(`A physician needs ${PHYSICIAN_SLOTS} Healing slots or more, and ${name} has ${slots}.`);
  play.log({ type: 'physicianKept', name, slots, fee });
}

/** One who has gone is remembered for as long as he is owed anything. */
function keepAccount(state: Campaign, physician: Physician): void {
  if (physician.dismissed && physician.owed === 0) delete state.physicians[physician.id];
  else state.physicians[physician.id] = physician;
}

export function dismissPhysician(state: Campaign, id: Id, play: Play, billForgotten = false): void {
  const physician = { ...kept(state, id), ...(billForgotten && { owed: 0 }) };
  play.log({ type: 'physicianDismissed', name: physician.name, owed: physician.owed });
  keepAccount(state, { ...physician, member: null, dismissed: true });
  for (const creature of Object.values(state.creatures))
    creature.plan = withoutPhysician(creature.plan, (step) => step.physician === id);
}

function plan(state: Campaign, { who, ...change }: z.infer<typeof planSchema>, play: Play): void {
  const { from, to, care, onTheRoad } = change;
  if (from < state.day) refuse('That day is over. A plan starts today or later.');
  if (to !== null && to < from) refuse('A plan cannot end before it starts.');
  if (Object.keys(care).length === 0) refuse('That changes nothing.');
  const physician = care.physician ? kept(state, care.physician) : null;
  const creatures = who.map((id) => creatureOf(state, id));
  if (physician && who.every((id) => id === physician.member))
    refuse(`${physician.name} cannot be both physician and patient.`);
  play.log({
    type: 'planned',
    names: creatures.map(({ name }) => name),
    fought: creatures.flatMap((one) => (waitsForTomorrow(one, change) ? one.name : [])),
    from,
    to,
    care,
    physician: physician?.name ?? null,
    ...(onTheRoad && { onTheRoad }),
  });
  for (const creature of creatures) creature.plan = replanned(creature, change, state.physicians);
}

export const dayCommands = {
  plan: command(planSchema.shape, plan),

  /** Several plans, and the physician whom they call for, as one action. */
  adoptPlans: command(
    { hire: termsSchema.nullable(), plans: list('plans', planSchema, 10).min(1) },
    (state, { hire, plans }, play) => {
      if (hire) keepPhysician(state, hire, play);
      for (const one of plans) plan(state, one, play);
    },
  ),

  keepPhysician: command({ physician: termsSchema }, (state, { physician }, play) =>
    keepPhysician(state, physician, play),
  ),

  payPhysician: command({ id }, (state, { id }, play) => {
    const physician = accountOf(state, id);
    if (physician.owed === 0) refuse(`${physician.name} is owed nothing.`);
    play.log({ type: 'physicianPaid', name: physician.name, amount: physician.owed });
    keepAccount(state, { ...physician, owed: 0 });
  }),

  dismissPhysician: command({ id, billForgotten: format1 }, (state, { id, billForgotten }, play) =>
    dismissPhysician(state, id, play, billForgotten),
  ),
};
