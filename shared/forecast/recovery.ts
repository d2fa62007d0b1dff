import { dequal } from 'dequal';
import type { Id } from '../base/fields';
import type { Campaign } from '../model/campaign-schema';
import type { DayRecord } from '../model/care';
import { depthOf, isFit } from '../model/creature';
import type { Creature } from '../model/creature-schema';
import type { GameEvent } from '../model/events';
import type { Play } from '../model/play';
import { partyOf } from '../model/roster';
import { reachOf, scratchWard } from '../rules/clock/advance';
import { regain } from '../rules/near-death/coming-back';
import { rulesOf } from '../rules/near-death/rule-sets';
import { isBleeding } from '../rules/near-death/status';
import { dayOf, endDayOf, physiciansAtWork, type Day } from '../rules/recovery/day';
import { withFee } from '../rules/recovery/physicians';
import { chanceThat, fates } from './odds';

export const MILESTONES = {
  woke: 'wakes',
  weaknessEnded: 'weakness ends',
  weeklyBonus: 'weekly bonus',
  leftBed: 'free to leave bed',
  fullyHealed: 'full health',
  died: 'dies',
} as const;
export type Milestone = keyof typeof MILESTONES;

export function isMilestone(event: GameEvent): event is GameEvent & { type: Milestone; who: Id } {
  return event.type in MILESTONES;
}

export interface Prognosis {
  /** From today on. */
  records: DayRecord[];
  /** Each comes as its day ends. */
  milestones: { day: number; what: Milestone }[];
  /** The first day that he starts fit. */
  fitOn: number | null;
  diesOn: number | null;
  /** Where days roll dice, the rest is what happens if he lives through them, and this is the chance of that. */
  chance: number;
  /** He is still losing ground by the round, and is taken to be aided now. */
  aided: boolean;
}

export interface Forecast {
  prognoses: Map<Id, Prognosis>;
  /** The first day on which all who are alive now start fit, if there is one. */
  allFitOn: number | null;
  /** Nothing more will change after the last day foreseen, so one who is not fit by then never will be. */
  settled: boolean;
  /** What physicians will charge: `toCome` in the first `days`, and once all has settled, `daily` for ever. */
  bill: { toCome: number; days: number; daily: number };
}

/** The least aid that stops the rounds: a binding, or where that is not enough, points up to 0. */
function steady(creature: Creature, play: Play): void {
  creature.woundsOpen = false;
  if (isBleeding(creature, play.rules)) regain(creature, depthOf(creature), play, () => {});
}

/** Ends his day along the branch on which he lives, if there is one. */
function liveIfHeCan(
  state: Campaign,
  creature: Creature,
  day: Day,
  play: Play,
  prognosis: Prognosis,
): DayRecord {
  if (creature.hp >= 0 || creature.death) return endDayOf(creature, day, play);
  const records = new Map<Creature, DayRecord>();
  const outcomes = fates({ ...state, day: play.day }, creature, (copy, branch) =>
    records.set(copy, endDayOf(copy, day, branch)),
  );
  const living = outcomes.find(({ result }) => !result.creature.death);
  if (living) prognosis.chance *= chanceThat(outcomes, (fate) => !fate.creature.death);
  const fate = (living ?? outcomes[0])?.result;
  const record = fate && records.get(fate.creature);
  if (!fate || !record) throw new Error('A day has at least one outcome.');
  Object.assign(creature, fate.creature);
  fate.events.forEach(play.log);
  return record;
}

/** His day, so many days from today. Once all has settled, every day is like the last one foreseen. */
export function recordAhead({ prognoses, settled }: Forecast, who: Id, days: number): DayRecord | undefined {
  const records = prognoses.get(who)?.records;
  return records?.[days] ?? (settled ? records?.at(-1) : undefined);
}

/** Nobody waits for the dead, or for a captive. */
export function dayAllAreFit(
  state: Campaign,
  party: Creature[],
  prognoses: Forecast['prognoses'],
): number | null {
  const awaited = party.filter(({ role, death }) => role !== 'monster' && !death);
  const day = Math.max(state.day, ...awaited.map(({ id }) => prognoses.get(id)?.fitOn ?? Infinity));
  return Number.isFinite(day) ? day : null;
}

/** What he has still to recover from. Once a day changes none of it for anyone, the forecast has settled. */
function conditionOf({
  hp,
  bedDaysOwed,
  weaknesses,
}: Creature): Pick<Creature, 'hp' | 'bedDaysOwed' | 'weaknesses'> {
  return { hp, bedDaysOwed, weaknesses: weaknesses.map((weakness) => ({ ...weakness })) };
}

/** Runs the real days forward: for `atLeast` days, and on until nothing changes any more or it is as far as an advance can reach. */
export function forecast(state: Campaign, atLeast = 0): Forecast {
  const { ward, party } = scratchWard(state);
  const prognoses = new Map<Id, Prognosis>();
  const bill = { toCome: 0, days: 0, daily: 0 };
  let day = state.day;
  const playOn = (today: number): Play => ({
    rules: rulesOf(state),
    options: { ...state.options, permanentDamage: false },
    day: today,
    dice() {
      throw new Error('Only a day below 0 rolls dice.');
    },
    log(event) {
      if (isMilestone(event)) prognoses.get(event.who)?.milestones.push({ day: today, what: event.type });
    },
  });

  const patients = party.map((creature) => {
    const aided = isBleeding(creature, rulesOf(state));
    if (aided) steady(creature, playOn(day));
    const prognosis: Prognosis = {
      records: [],
      milestones: [],
      fitOn: isFit(creature) ? day : null,
      diesOn: null,
      chance: 1,
      aided,
    };
    prognoses.set(creature.id, prognosis);
    return { creature, prognosis };
  });
  const lastPlanned = Math.max(day, ...party.map(({ plan }) => plan.at(-1)?.from ?? day));

  const reach = reachOf(state);
  let settled = false;
  for (; day < state.day + reach && (!settled || day < state.day + atLeast); day++) {
    const play = playOn(day);
    const planned = patients.map((patient) => ({ patient, ...dayOf(ward, patient.creature, day) }));
    let changed = false;
    for (const today of planned) {
      const { creature, prognosis } = today.patient;
      const [before, wasAlive] = [conditionOf(creature), !creature.death];
      prognosis.records.push(liveIfHeCan(state, creature, today, play, prognosis));
      changed ||= !dequal(before, conditionOf(creature));
      if (wasAlive && creature.death) prognosis.diesOn = day;
      if (isFit(creature)) prognosis.fitOn ??= day + 1;
    }
    settled ||= !changed && day >= lastPlanned;
    const fees = physiciansAtWork(planned).reduce((sum, { fee }) => withFee(sum, fee), 0);
    if (settled) bill.daily = fees;
    else [bill.toCome, bill.days] = [withFee(bill.toCome, fees), bill.days + 1];
  }

  return { prognoses, allFitOn: dayAllAreFit(state, partyOf(state), prognoses), settled, bill };
}
