import { counted, figure } from '../base/phrases';
import type { Forecast } from '../forecast/recovery';
import type { Campaign } from '../model/campaign-schema';
import { partyOf } from '../model/roster';

export function countdown(today: number, day: number): string {
  return day === today ? 'today' : day === today + 1 ? 'tomorrow' : `in ${counted(day - today, 'day')}`;
}

/** How each of the living will stand on that morning, if the forecast was asked about it. The fit are told together. */
export function standingsOn(
  state: Campaign,
  { prognoses }: Forecast,
  day: number,
  party = partyOf(state),
): string {
  const living = party.filter(({ death }) => !death);
  const unfit = living.flatMap(({ id, name, maxHp }) => {
    const { hp = null, range = null, fit = 1 } = prognoses.get(id)?.mornings.get(day) ?? {};
    if (fit >= 0.9) return [];
    if (hp === null || !range) return `${name} dead`;
    if (range[0] !== range[1])
      return `${name} about ${figure(hp)}/${maxHp} (${figure(range[0])} to ${figure(range[1])})`;
    return `${name} ${figure(hp)}/${maxHp}${hp === maxHp ? ', unwell' : ''}`;
  });
  if (!living.some(({ id }) => prognoses.get(id)?.mornings.has(day))) return '';
  return unfit.length === 0
    ? 'Everyone is fit.'
    : `${unfit.join(' · ')}${unfit.length < living.length ? ' · the rest fit' : ''}`;
}
