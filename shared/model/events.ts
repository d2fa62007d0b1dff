import type { Id } from '../base/fields';
import type { Check, DiceMode } from '../dice/dice';
import type { Rolled } from '../dice/expression';
import type { DayRecord } from './care';
import type { Care, Physician } from './care-schema';
import type { ConditionEvents, Timed } from './condition-events';
import type { Condition } from './condition-schema';
import type { Sheet } from './creature-schema';
import type { CureId, RaisingSpell } from './cures';
import type { DamageKind } from './damage-kinds';
import type { CombatantEvents, FightEvents } from './fight-events';
import type { Options } from './options';
import type { PathId } from './paths';
import type { Part } from './rule-set';
import type { Soul } from './soul-schema';
import type { StepEvents } from './step-events';

// Events are kept for ever, so they carry their own names and arithmetic, and their shapes are part of the format.

type Nothing = Record<never, never>;

export interface Gain {
  from: number;
  hp: number;
}

export interface Binder {
  by: string | null;
  healer?: Id;
}

/** Why the clock stopped short. Format 1 knew only the first three. */
export interface Halt {
  name: string;
  why:
    | 'dies'
    | 'wakes'
    | 'rolls'
    | 'falls'
    | 'takesHold'
    | 'ends'
    | 'goesOut'
    | 'isDue'
    | 'fallsDue'
    | 'finishes'
    | 'worsens'
    | 'tooMuch';
  what?: string;
}

/** What came of letting time pass. */
export interface Passing {
  days: number;
  today: number;
  halt: Halt | null;
  changes: (Gain & { name: string; died: boolean })[];
}

/** What befalls one creature. Each also carries his id and name. */
export interface CreatureEvents extends CombatantEvents, ConditionEvents, StepEvents {
  damaged: Gain & {
    amount: number;
    kind: DamageKind;
    absorbed: number;
    effect?: string;
    rolled?: Rolled;
    times?: number;
  };
  fell: { bleeding: boolean; regenerating?: boolean };
  shockRolled: Check & { base: number; penalty: number };
  riskRolled: Check;
  bled: { hp: number; rolled?: Rolled };
  sank: { hp: number; rolled?: Rolled };
  graced: Nothing;
  conLost: { con: number; maxHpFrom: number; maxHp: number; through?: 'shock' | 'raising' | 'condition' };
  died: { cause: string; hp: number; monster: boolean };
  bound: Binder;
  healingChecked: Check & { wisdom: number; extraSlots: number };
  tended: Gain & Binder & { face: number; expression?: string };
  drankSpirits: Gain & { rolled?: Rolled };
  cured: Gain & { cure: CureId; rolled: Rolled | null };
  /** A run of cures, or one by a named healer. */
  treated: Gain & { cures: (Binder & { cure: CureId; rolled: Rolled | null })[] };
  pursuitEnded: { pursuit: string };
  /** `perhaps` where he was awake already, or a coma may follow. */
  woke: { perhaps?: true };
  weakened: { weakness: Condition; rolled?: Rolled };
  weaknessEnded: Nothing;
  weeklyBonus: { bonus: number };
  fullyHealed: Nothing;
  leftBed: Nothing;
  raisingChecked: Check & { spell: RaisingSpell };
  raised: { hp: number; bedDaysOwed: number };
  tempHpSet: { points: number };
  enrolled: { hp: number; maxHp: number; con: number | null };
  overruled: { changed: { field: keyof Sheet; from: unknown; to: unknown }[] };
  removed: Nothing;
  movedInParty: { place: number };
  soulRecorded: { path: PathId | null; changes: Partial<Soul>; was: Soul['checklist'] };
  /** Raising is tried on one whose soul's story had come to this ending. */
  calledBack: { ending: string };
}

export interface CampaignEvents extends FightEvents {
  corrected: { what: string };
  renamed: { name: string };
  /** `usual` holds the options that these rules would have had otherwise in a new campaign. */
  rulesChanged: { rules: string; usual?: Partial<Options> };
  /** `changed` is null for a new one. */
  ruleSetKept: { name: string; running: boolean; changed: Part[] | null };
  ruleSetDropped: { name: string };
  optionsSet: { options: Partial<Options> };
  diceModeSet: { mode: DiceMode };
  todaySet: { calendar: string | null; date: string };
  damageRolled: { rolled: Rolled };
  allBound: { bleeding: string[] };
  planned: {
    names: string[];
    fought: string[];
    from: number;
    to: number | null;
    care: Partial<Care>;
    physician: string | null;
    priest?: string;
    onTheRoad?: boolean;
    /** Those who are to tend, but are in bed. */
    abed?: string[];
    givenUp?: { name: string; pursuit: string }[];
  };
  /** In a passing of time, before the first thing that happens in the course of a later day. */
  dayBegan: { day: number };
  dayEnded: { day: number; records: DayRecord[] };
  /** If it stopped in the middle of a day, `minutes` is how far into it it had gone, and `now` is the time. */
  daysPassed: Passing & { minutes?: number; now?: number };
  timePassed: Passing & { minutes: number; now: number };
  timerSet: { name: string; light: boolean; lasts?: Timed };
  timerEnded: { name: string; light: boolean; early: boolean };
  conditionKept: { name: string };
  conditionDropped: { name: string };
  physicianKept: { name: string; slots: number; fee: number; priest?: Physician['priest'] };
  physicianPaid: { name: string; amount: number };
  physicianDismissed: { name: string; owed: number; priest?: true };
  curesCast: { healers: string[] };
  pricesSet: { lodging: number; food: number };
  billPaid: { amount: number; items: { name: string; amount: number }[] };
  fellDue: { text: string };
  nightEnded: { note: string };
  noted: { day: number; text: string; deadline?: true };
  monstersKept: { first: string; count: number };
  monsterDropped: { name: string };
  fightPrepared: { name: string };
  preparedFightDropped: { name: string };
}

export type CreatureEvent<K extends keyof CreatureEvents = keyof CreatureEvents> = {
  [T in K]: { type: T; who: Id; name: string } & CreatureEvents[T];
}[K];

export type CampaignEvent<K extends keyof CampaignEvents = keyof CampaignEvents> = {
  [T in K]: { type: T } & CampaignEvents[T];
}[K];

export type GameEvent = CreatureEvent | CampaignEvent;

/** Whether it is part of a night's play, and not of the bookkeeping that may follow its end. */
export function isPlay(event: GameEvent): boolean {
  return 'who' in event
    ? event.type !== 'overruled'
    : ['fightBegan', 'turnBegan', 'roundEnded', 'daysPassed', 'timePassed'].includes(event.type);
}
