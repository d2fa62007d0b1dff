import type { Die } from '../../dice/dice';
import type { GameEvent, Halt } from '../../model/events';

/** The most pressing first. */
const ORDER: Halt['why'][] = [
  'dies',
  'falls',
  'takesHold',
  'isDue',
  'fallsDue',
  'finishes',
  'wakes',
  'worsens',
  'goesOut',
  'ends',
  'rolls',
];
/** Days that are being ended stop in their middle only for these. */
const URGENT: Halt['why'][] = ['dies', 'falls', 'takesHold', 'isDue'];
/** A night's sleep is not broken for a torch. */
const UNHEEDED = { minutes: [], days: ['goesOut', 'ends'], recovery: ['goesOut', 'ends', 'wakes'] } as Record<
  string,
  Halt['why'][]
>;

function haltFor(event: GameEvent): Halt | null {
  switch (event.type) {
    case 'died':
      return { name: event.name, why: 'dies' };
    case 'fell':
      return { name: event.name, why: 'falls' };
    case 'woke':
      return { name: event.name, why: 'wakes' };
    case 'tookHold':
      return { name: event.name, why: 'takesHold', what: event.effect };
    case 'scoreLost':
      return event.forGood ? { name: event.name, why: 'worsens', what: event.effect } : null;
    case 'effectEnded':
      return { name: event.name, why: 'ends', what: event.effect };
    case 'timeRanOut':
      return { name: event.name, why: 'isDue' };
    case 'fellDue':
      return { name: event.text, why: 'fallsDue' };
    case 'pursuitEnded':
      return { name: event.name, why: 'finishes', what: event.pursuit };
    case 'timerEnded':
      return { name: event.name, why: event.light ? 'goesOut' : 'isDue' };
    default:
      return null;
  }
}

/** Notes whatever the GM must tell the table while time passes. */
export class Watch {
  private readonly halts = new Map<Halt['why'], Halt>();

  /** One who waits for everyone to be fit expects them to wake. */
  constructor(private readonly by: 'minutes' | 'days' | 'recovery') {}

  private note(halt: Halt | null): void {
    if (halt && !this.halts.has(halt.why) && !UNHEEDED[this.by]?.includes(halt.why))
      this.halts.set(halt.why, halt);
  }

  see(event: GameEvent): void {
    this.note(haltFor(event));
  }

  /** Only a check is worth stopping days for, and while minutes pass the dying roll in every one. */
  seeDie({ name, target }: Die): void {
    if (this.by !== 'minutes' && target !== undefined) this.note({ name, why: 'rolls' });
  }

  get halt(): Halt | null {
    return ORDER.map((why) => this.halts.get(why)).find(Boolean) ?? null;
  }

  stops(atDawn: boolean): boolean {
    if (this.halts.size === 0) return false;
    return this.by === 'minutes' || atDawn || URGENT.some((why) => this.halts.has(why));
  }
}
