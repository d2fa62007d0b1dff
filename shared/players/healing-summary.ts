import { counted, listOf } from '../base/phrases';
import type { Campaign } from '../model/campaign-schema';
import type { Gain, GameEvent } from '../model/events';
import { isDepthSecret } from './secrets';

interface Tally {
  name: string;
  cures: number;
  cured: number;
  healers: Set<string>;
  days: number;
  rested: number;
}

/** Adds up the healing of many days, which would bury the story if it were told cure by cure. */
export class HealingSummary {
  private readonly tallies = new Map<string, Tally>();

  constructor(
    private readonly state: Campaign,
    private readonly isKnown: (who: string) => boolean,
  ) {}

  private tallyOf(who: string, name: string): Tally {
    const tally = this.tallies.get(who) ?? {
      name,
      cures: 0,
      cured: 0,
      healers: new Set(),
      days: 0,
      rested: 0,
    };
    if (this.isKnown(who)) this.tallies.set(who, tally);
    return tally;
  }

  /** Points below 0 would tell how deep he lay. */
  private pointsIn({ from, hp }: Gain): number {
    return Math.max(0, hp - (isDepthSecret(this.state, { hp: from }) ? 0 : from));
  }

  add(event: GameEvent): void {
    if (event.type === 'treated') {
      const tally = this.tallyOf(event.who, event.name);
      [tally.cures, tally.cured] = [tally.cures + event.cures.length, tally.cured + this.pointsIn(event)];
      for (const { by, healer = '' } of event.cures) if (by && this.isKnown(healer)) tally.healers.add(by);
    }
    for (const { who, name, from, hp, cured = 0 } of event.type === 'dayEnded' ? event.records : []) {
      const points = this.pointsIn({ from: from + cured, hp });
      if (points === 0) continue;
      const tally = this.tallyOf(who, name);
      [tally.days, tally.rested] = [tally.days + 1, tally.rested + points];
    }
  }

  lines(): string[] {
    return [...this.tallies.values()].map(({ name, cures, cured, healers, days, rested }) => {
      const by = healers.size > 0 ? ` by ${listOf([...healers])}` : '';
      const parts = [
        cures > 0 && `${cured} hp from ${counted(cures, 'cure')}${by}`,
        days > 0 && `${rested} hp from ${counted(days, 'day')} of rest`,
      ];
      return `${name}: ${parts.filter(Boolean).join(', and ')}`;
    });
  }
}
