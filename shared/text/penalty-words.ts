import { EASE, type Penalty } from '../rules/character/weakness';

export function penaltyCause({ weakness }: Penalty): string {
  return weakness.kind === 'trauma' ? 'back from near death' : `fell to −${weakness.depth}`;
}

export function penaltyEnd({ weakness, on }: Penalty): string {
  if (weakness.kind === 'trauma') {
    const cure = weakness.firstDay ? 'a cure after today' : 'a cure';
    return `eases by ${EASE.usual} a day, or ${EASE.bedRest} in bed, and ${cure} ends it`;
  }
  const days = on.includes('dex') ? weakness.dexDays : weakness.days;
  return days === 1 ? 'ends with today' : `ends in ${days} days`;
}
