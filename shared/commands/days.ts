import * as z from 'zod';
import { id, whole, type Id } from '../base/fields';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import type { Campaign } from '../model/campaign-schema';
import { physicianSchema, planChangeSchema, type Physician } from '../model/care-schema';
import type { Play } from '../model/play';
import { creatureOf } from '../model/roster';
import { endDays } from '../rules/clock/advance';
import { PHYSICIAN_SLOTS, physicianOf } from '../rules/recovery/physicians';
import { replanned, waitsForTomorrow } from '../rules/recovery/plan';
import { command, targets } from './definition';

function kept(state: Campaign, id: Id): Physician {
  return physicianOf(state, id) ?? refuse('There is no such physician.');
}

export function dismissPhysician(state: Campaign, id: Id, play: Play): void {
  play.log({ type: 'physicianDismissed', name: kept(state, id).name });
  delete state.physicians[id];
  for (const { plan } of Object.values(state.creatures)) {
    for (const step of plan) if (step.physician === id) step.physician = null;
  }
}

export const dayCommands = {
  plan: command({ who: targets, ...planChangeSchema.shape }, (state, { who, ...change }, play) => {
    const { from, to, care } = change;
    if (from < state.day) refuse('That day is over. A plan starts today or later.');
    if (to !== null && to < from) refuse('A plan cannot end before it starts.');
    if (Object.keys(care).length === 0) refuse('That changes nothing.');
    const physician = care.physician ? kept(state, care.physician) : null;
    const fought = who
      .map((id) => creatureOf(state, id))
      .flatMap((one) => (waitsForTomorrow(one, change) ? one.name : []));
    const names = who.map((id) => {
      const creature = creatureOf(state, id);
      if (physician?.member === id && who.length === 1)
        refuse(`${creature.name} cannot be both physician and patient.`);
      creature.plan = replanned(
        creature,
        change,
        physician?.member === id ? { ...care, physician: null } : care,
      );
      return creature.name;
    });
    play.log({ type: 'planned', names, fought, from, to, care, physician: physician?.name ?? null });
  }),

  endDays: command(
    { days: whole('The number of days', 1, LIMITS.daysInOneStep), watchful: z.boolean() },
    (state, { days, watchful }, play) => endDays(state, days, watchful, play),
  ),

  keepPhysician: command(
    { physician: physicianSchema.omit({ owed: true }) },
    (state, { physician }, play) => {
      const { id, member } = physician;
      if (member) creatureOf(state, member);
      state.physicians[id] = { ...physician, owed: state.physicians[id]?.owed ?? 0 };
      const { name, slots, fee } = kept(state, id);
      if (slots < PHYSICIAN_SLOTS)
        refuse(`A physician needs ${PHYSICIAN_SLOTS} Healing slots or more, and ${name} has ${slots}.`);
      play.log({ type: 'physicianKept', name, slots, fee });
    },
  ),

  payPhysician: command({ id }, (state, { id }, play) => {
    const physician = kept(state, id);
    if (physician.owed === 0) refuse(`${physician.name} is owed nothing.`);
    play.log({ type: 'physicianPaid', name: physician.name, amount: physician.owed });
    state.physicians[id] = { ...physician, owed: 0 };
  }),

  dismissPhysician: command({ id }, (state, { id }, play) => dismissPhysician(state, id, play)),
};
