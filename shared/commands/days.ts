import { dequal } from 'dequal';
import type * as z from 'zod';
import { id, list, type Id } from '../base/fields';
import { LIMITS } from '../base/limits';
import { folded } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { Campaign } from '../model/campaign-schema';
import { planChangeSchema, termsSchema, townSchema, type Physician, type Terms } from '../model/care-schema';
import type { Play } from '../model/play';
import { creatureOf, snapshot } from '../model/roster';
import { itemsOwed, NOTHING_OWED, owedBy } from '../rules/recovery/bill';
import {
  accountsOf,
  engaged,
  PHYSICIAN_SLOTS,
  physicianOf,
  physiciansOf,
  priestsOf,
} from '../rules/recovery/physicians';
import { careOn, replanned, waitsForTomorrow, withoutPhysician, withoutPriest } from '../rules/recovery/plan';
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
  if (
    (state.physicians[id]?.dismissed ?? true) &&
    physiciansOf(state).length + priestsOf(state).length >= LIMITS.physicians
  )
    refuse(`A campaign can keep ${LIMITS.physicians} physicians and priests at most. Dismiss one first.`);
  const was = physicianOf(state, id);
  if (was && !was.priest !== !terms.priest)
    refuse(`${was.name} cannot be both a physician and a priest. Keep the other under another name.`);
  if (terms.priest && (member ?? terms.slots > 0))
    refuse('A hired priest has a list, and no Healing slots or sheet.');
  state.physicians[id] = { ...engaged(terms, was?.owed), ...(was?.cast && { cast: was.cast }) };
  const { name, slots, fee } = kept(state, id);
  const namesake = (other: Physician): boolean => other.id !== id && folded(other.name) === folded(name);
  if (was && was.name !== name && accountsOf(state).some(namesake))
    refuse(`There is already a physician called ${name}.`);
  if (slots < PHYSICIAN_SLOTS && !terms.priest)
    refuse(`A physician needs ${PHYSICIAN_SLOTS} Healing slots or more, and ${name} has ${slots}.`);
  play.log({ type: 'physicianKept', name, slots, fee, ...(terms.priest && { priest: terms.priest }) });
}

/** One who has gone is remembered for as long as he is owed anything. */
function keepAccount(state: Campaign, physician: Physician): void {
  if (physician.dismissed && physician.owed === 0) delete state.physicians[physician.id];
  else state.physicians[physician.id] = physician;
}

export function dismissPhysician(state: Campaign, id: Id, play: Play, billForgotten = false): void {
  const physician = { ...kept(state, id), ...(billForgotten && { owed: 0 }) };
  play.log({
    type: 'physicianDismissed',
    name: physician.name,
    owed: physician.owed,
    ...(physician.priest && { priest: true }),
  });
  keepAccount(state, { ...physician, member: null, dismissed: true });
  for (const creature of Object.values(state.creatures))
    creature.plan = withoutPriest(
      withoutPhysician(creature.plan, (step) => step.physician === id),
      id,
    );
}

function plan(state: Campaign, { who, ...change }: z.infer<typeof planSchema>, play: Play): void {
  const { from, to, care, onTheRoad } = change;
  if (from < state.day) refuse('That day is over. A plan starts today or later.');
  if (to !== null && to < from) refuse('A plan cannot end before it starts.');
  if (Object.keys(care).length === 0) refuse('That changes nothing.');
  const physician = care.physician ? kept(state, care.physician) : null;
  const priest = care.priest ? kept(state, care.priest) : null;
  if (physician?.priest) refuse(`${physician.name} is a priest, not a physician.`);
  if (priest && !priest.priest) refuse(`${priest.name} is a physician, not a priest.`);
  if (care.pursuit && to === null) refuse(`Give ${care.pursuit.name.toLowerCase()} a last day.`);
  const creatures = who.map((id) => creatureOf(state, id));
  if (physician && who.every((id) => id === physician.member))
    refuse(`${physician.name} cannot be both physician and patient.`);
  const abed =
    care.tends && !care.activity ? creatures.filter((one) => careOn(one, from).activity === 'bed') : [];
  const plans = creatures.map((one) => replanned(one, change, state.physicians));
  const givenUp = creatures.flatMap(({ name, plan }, i) => {
    const lost = plan.flatMap(({ pursuit }) =>
      pursuit && !plans[i]?.some((step) => dequal(step.pursuit, pursuit)) ? pursuit.name : [],
    );
    return [...new Set(lost)].map((pursuit) => ({ name, pursuit }));
  });
  play.log({
    type: 'planned',
    names: creatures.map(({ name }) => name),
    fought: creatures.flatMap((one) => (waitsForTomorrow(one, change) ? one.name : [])),
    from,
    to,
    care,
    physician: physician?.name ?? null,
    ...(priest && { priest: priest.name }),
    ...(onTheRoad && { onTheRoad }),
    ...(givenUp.length > 0 && { givenUp }),
    ...(abed.length > 0 && { abed: abed.map(({ name }) => name) }),
  });
  for (const [i, creature] of creatures.entries()) creature.plan = plans[i] ?? [];
}

export const dayCommands = {
  plan: command(planSchema.shape, plan),

  /** Several plans, and the physician whom they call for, as one action. */
  adoptPlans: command(
    { hire: termsSchema.nullable(), plans: list('plans', planSchema, LIMITS.characters).min(1) },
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

  setPrices: command(
    { lodging: townSchema.shape.lodging, food: townSchema.shape.food },
    (state, { lodging, food }, play) => {
      if (lodging === state.town.lodging && food === state.town.food) refuse('That changes nothing.');
      Object.assign(state.town, { lodging, food });
      play.log({ type: 'pricesSet', lodging, food });
    },
  ),

  payBill: command({}, (state, _, play) => {
    const amount = owedBy(state);
    if (amount === 0) refuse('Nothing is owed.');
    play.log({ type: 'billPaid', amount, items: itemsOwed(snapshot(state)) });
    state.town.owed = NOTHING_OWED;
    for (const hired of accountsOf(snapshot(state)))
      if (hired.owed > 0) keepAccount(state, { ...hired, owed: 0 });
  }),

  dismissPhysician: command({ id, billForgotten: format1 }, (state, { id, billForgotten }, play) =>
    dismissPhysician(state, id, play, billForgotten),
  ),
};
