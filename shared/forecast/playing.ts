import type { Id } from '../base/fields';
import { ownDice } from '../dice/own-dice';
import type { Campaign } from '../model/campaign-schema';
import type { DayRecord } from '../model/care';
import { isAilment } from '../model/conditions';
import { isFit } from '../model/creature';
import type { Creature } from '../model/creature-schema';
import type { GameEvent } from '../model/events';
import type { Play } from '../model/play';
import { figureFor } from '../rules/character/quantities';
import { reachOf } from '../rules/clock/advance';
import { Clock } from '../rules/clock/passing';
import { scratchWard } from '../rules/clock/ward';
import { regain } from '../rules/near-death/coming-back';
import { isBleeding, setStable } from '../rules/near-death/status';
import { owedBy, withFee } from '../rules/recovery/bill';
import { isHealer } from '../rules/recovery/healers';
import { weeklyBonusOf } from '../rules/recovery/natural-healing';
import { rulesOf } from '../rules/rule-sets/built-in';
import { isMilestone, type Milestone } from './milestones';

/** How one play turned out for one character. Infinity is never. */
export interface Ending {
  /** The first day that he starts fit. */
  fitOn: number;
  diesOn: number;
  cause: string;
  /** His hit points on the morning of each day that was asked about, or null if he is dead by then. */
  mornings: (number | null)[];
}

export interface Diary {
  /** From today on. */
  records: DayRecord[];
  milestones: { day: number; what: Milestone }[];
}

export interface Played {
  /** In party order. */
  endings: Ending[];
  /** The days' ends until all the living have full hit points. */
  healedIn: number;
  rolled: boolean;
  /** Nothing more will change after its last day. */
  settled: boolean;
  /** What will be charged: `toCome` in the first `days`, and once all has settled, `daily` for ever. */
  bill: { toCome: number; days: number; daily: number };
  diaries: Map<Id, Diary>;
  work: number;
}

export interface Asked {
  /** Keeps each day, and goes on past everyone's recovery until the plans have run out, for so many days at least. */
  diaryFor?: number;
  /** Days, in order, on whose mornings to note how everyone stands. */
  mornings?: number[];
  /** Goes on past everyone's recovery until the plans have run out, so that its bill is whole. */
  billed?: boolean;
  /** Gives up after this day. */
  until?: number;
}

/** The least aid that stops the rounds: a binding, or where that is not enough, the points that do. */
function steady(creature: Creature, play: Play): void {
  const { binding, cure, dying } = play.rules;
  if (binding?.stops || cure.stops) setStable(creature, true, play.rules);
  else if (dying)
    regain(creature, Math.min(0, figureFor(creature, dying.from)) + 1 - creature.hp, play, () => {});
}

function hasCourseToRun({ death, conditions }: Creature): boolean {
  return (
    !death && conditions.some((one) => (one.waiting ? one.since : one.endsAt) !== undefined && isAilment(one))
  );
}

/** Plays the present plans forward once, by the game's own clock, with the dice of the nth play. */
export function playOut(
  state: Campaign,
  nth: number,
  { diaryFor, billed, mornings = [], until = Infinity }: Asked = {},
): Played {
  const scratch = scratchWard(state);
  const { ward, party } = scratch;
  const keeps = diaryFor !== undefined;
  const diaries = new Map<Id, Diary>(
    keeps ? party.map(({ id }) => [id, { records: [], milestones: [] }]) : [],
  );
  const own = ownDice(nth);
  let [rolls, records] = [0, [] as DayRecord[]];
  const hands = {
    rules: rulesOf(state),
    options: state.options,
    foretelling: true,
    dice: ((die) => (rolls++, own(die))) satisfies Play['dice'],
    log(event: GameEvent): void {
      if (!keeps) return;
      if (event.type === 'dayEnded') records = event.records;
      if (isMilestone(event)) diaries.get(event.who)?.milestones.push({ day: ward.day, what: event.type });
    },
  };
  for (const creature of party)
    if (isBleeding(creature, hands.rules))
      steady(creature, { ...hands, log() {}, day: ward.day, minute: ward.minute });

  const endings = party.map((): Ending => ({ fitOn: Infinity, diesOn: Infinity, cause: '', mornings: [] }));
  const played: Played = {
    endings,
    healedIn: Infinity,
    rolled: false,
    settled: false,
    bill: { toCome: 0, days: 0, daily: 0 },
    diaries,
    work: 0,
  };
  /** True once there is nothing left to mend. */
  const takeStock = (upTo: number): boolean => {
    let [healed, over] = [true, true];
    for (const [i, ending] of endings.entries()) {
      const creature = party[i] as Creature;
      const { hp, maxHp, death } = creature;
      if (isFit(creature)) ending.fitOn = Math.min(ending.fitOn, ward.day);
      else if (!death) over = false;
      if (death && !state.creatures[creature.id]?.death)
        [ending.diesOn, ending.cause, ending.fitOn] = [death.day, death.cause, Infinity];
      healed &&= !!death || hp === maxHp;
      while ((mornings[ending.mornings.length] ?? Infinity) <= upTo) ending.mornings.push(death ? null : hp);
    }
    if (healed) played.healedIn = Math.min(played.healedIn, ward.day - state.day);
    return over;
  };

  const mayEarnByTheWeek = (creature: Creature): boolean =>
    hands.rules.healing.wholeAfter !== null || weeklyBonusOf(creature, hands.rules) > 0;
  const clock = new Clock(scratch, hands);
  const lastPlanned = Math.max(state.day, ...party.map(({ plan }) => plan.at(-1)?.from ?? state.day));
  const last = Math.min(until, state.day + reachOf(state));
  // A day that begins with cures already cast is not like those that follow.
  const fresh = [...party, ...Object.values(ward.physicians)].every(
    ({ cast = {} }) => Object.keys(cast).length === 0,
  );
  let owed = owedBy(ward);
  for (let over = takeStock(ward.day); ward.day < last && !clock.isSpent; over = takeStock(ward.day)) {
    if (
      keeps
        ? played.settled && ward.day >= state.day + diaryFor
        : played.settled || (over && (!billed || ward.day > lastPlanned))
    )
      break;
    // Those who are fit and tend nobody can change no more, and matter only to the diary and the bill.
    if (!keeps && !billed) scratch.party = scratch.party.filter((one) => !isFit(one) || isHealer(one));
    const before = party.map(({ hp, conditions, spellsLost, bedStreak }) => ({
      hp,
      conditions,
      spellsLost,
      bedStreak,
    }));
    const [day, rolledBefore] = [ward.day, rolls];
    clock.run({ day: day + 1 }, () => false);
    if (ward.day === day) break;
    for (const record of records) diaries.get(record.who)?.records.push(record);
    const isStill = (creature: Creature, i: number): boolean =>
      creature.hp === before[i]?.hp &&
      creature.conditions === before[i].conditions &&
      creature.spellsLost === before[i].spellsLost &&
      (creature.bedStreak === before[i].bedStreak ||
        creature.hp === creature.maxHp ||
        !mayEarnByTheWeek(creature)) &&
      !hasCourseToRun(creature);
    played.settled ||=
      day >= lastPlanned && (day > state.day || fresh) && rolls === rolledBefore && party.every(isStill);
    const charged = (Math.round(owedBy(ward) * 100) - Math.round(owed * 100)) / 100;
    owed += charged;
    if (played.settled) played.bill.daily = charged;
    else played.bill = { toCome: withFee(played.bill.toCome, charged), days: played.bill.days + 1, daily: 0 };
  }
  takeStock(Number.MAX_SAFE_INTEGER);
  return { ...played, rolled: rolls > 0, work: (ward.day - state.day) * party.length + clock.work + rolls };
}
