import type { Campaign } from '../model/campaign-schema';
import type { Stretch } from '../rules/clock/advance';

interface Timing {
  type: string;
  days?: number;
  minutes?: number;
  to?: number | null;
  watchful?: boolean;
  untilFit?: boolean;
  format1?: boolean;
}

/** The time that a command lets pass, if it is one that does. */
export function stretchOf(command: Timing, { minute }: Pick<Campaign, 'minute'>): Stretch | null {
  const { type, days, minutes, to, watchful = false, untilFit, format1 } = command;
  if (type === 'endDays') return { days, minutes, watchful, untilFit, format1 };
  return type === 'passTime' ? { minutes: typeof to === 'number' ? to - minute : minutes, watchful } : null;
}
