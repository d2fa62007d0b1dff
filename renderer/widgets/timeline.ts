import { recordAhead } from '@vigil/rules/forecast/reading';
import type { Forecast, Prognosis } from '@vigil/rules/forecast/recovery';
import type { PastDay } from '@vigil/rules/history/past-days';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import type { DayRecord } from '@vigil/rules/model/care';
import { REMEDIES } from '@vigil/rules/model/conditions';
import type { Creature } from '@vigil/rules/model/creature-schema';
import { RAISING_SPELLS } from '@vigil/rules/model/cures';
import { PATHS } from '@vigil/rules/model/paths';
import { partyOf } from '@vigil/rules/model/roster';
import { lastDayToRestore } from '@vigil/rules/rules/conditions/drain';
import { usualLastDayToRaise } from '@vigil/rules/rules/hereafter/raising';
import { MARKS, type MarkId } from './marks';

interface DayNote {
  id: string;
  text: string;
  deadline?: true;
}

export interface Happening {
  mark: MarkId;
  text: string;
}

/** One view of all days: the past from the history, and today and after from the forecast. */
export class Timeline {
  readonly party: Creature[];
  private readonly notes = new Map<number, DayNote[]>();
  private readonly ahead = new Map<string, Map<number, Prognosis['milestones']>>();

  constructor(
    readonly state: Campaign,
    readonly forecast: Forecast,
    private readonly past: Map<number, PastDay>,
  ) {
    this.party = partyOf(state);
    for (const [id, { milestones }] of forecast.prognoses) {
      const byDay = new Map<number, Prognosis['milestones']>();
      for (const one of milestones) byDay.set(one.day, [...(byDay.get(one.day) ?? []), one]);
      this.ahead.set(id, byDay);
    }
    for (const [id, { day, text, deadline }] of Object.entries(state.notes))
      this.notes.set(day, [...this.notesOn(day), { id, text, deadline }]);
  }

  notesOn(day: number): DayNote[] {
    return this.notes.get(day) ?? [];
  }

  fightsOn(day: number): string[] {
    return this.past.get(day)?.fights ?? [];
  }

  /** Everyone's, including those who have since left the party. */
  recordsOn(day: number): DayRecord[] {
    return day < this.state.day
      ? (this.past.get(day)?.records ?? [])
      : this.party.flatMap(({ id }) => this.recordOf(id, day) ?? []);
  }

  recordOf(who: string, day: number): DayRecord | undefined {
    if (day < this.state.day) return this.past.get(day)?.records.find((record) => record.who === who);
    return recordAhead(this.forecast, who, day);
  }

  happeningsOf(creature: Creature, day: number): Happening[] {
    const { id, soul } = creature;
    const was = this.past.get(day)?.milestones.filter(({ who }) => who === id) ?? [];
    const will = this.ahead.get(id)?.get(day) ?? [];
    const marks = was.length + will.length > 0 ? [...new Set([...was, ...will].map(({ what }) => what))] : [];
    const happenings: Happening[] = marks.map((mark) => ({
      mark,
      text: MARKS[mark].name,
    }));
    const level = RAISING_SPELLS['raise-dead'].usualLevel;
    if (day === usualLastDayToRaise(creature)) {
      happenings.push({ mark: 'lastToRaise', text: `${MARKS.lastToRaise.name}, at level ${level}` });
    }
    if (creature.drains.length > 0 && !creature.death && day === lastDayToRestore(creature))
      happenings.push({
        mark: 'deadline',
        text: `last day to restore, at level ${REMEDIES.restoration.usualLevel}`,
      });
    if (soul?.path && soul.day === day)
      happenings.push({ mark: 'soul', text: PATHS[soul.path].date.toLowerCase() });
    return happenings;
  }

  happeningsOn(day: number): Happening[] {
    return this.party.flatMap((creature) =>
      this.happeningsOf(creature, day).map(({ mark, text }) => ({ mark, text: `${creature.name}: ${text}` })),
    );
  }
}
