import { isMilestone, type Milestone } from '../forecast/milestones';
import type { DayRecord } from '../model/care';
import { datedEvents, type Entry } from './entry';

export interface PastDay {
  day: number;
  records: DayRecord[];
  fights: string[];
  milestones: { who: string; what: Milestone }[];
}

/** What these entries, oldest first, recorded of the days from `from` to `to`. */
export function pastDaysIn(entries: Entry[], from: number, to: number): PastDay[] {
  const days = new Map<number, PastDay>();
  for (const entry of entries) {
    for (const [day, event] of datedEvents(entry)) {
      if (day < from || day > to) continue;
      const past = days.get(day) ?? { day, records: [], fights: [], milestones: [] };
      days.set(day, past);
      if (event.type === 'dayEnded') past.records = event.records;
      if (event.type === 'fightBegan') past.fights.push(event.name || 'A fight');
      if (isMilestone(event)) past.milestones.push({ who: event.who, what: event.type });
    }
  }
  return [...days.values()];
}
