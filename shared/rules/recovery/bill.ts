import type { Campaign } from '../../model/campaign-schema';

/** Bills are kept to the copper piece. */
export function withFee(bill: number, fee: number): number {
  return (Math.round(bill * 100) + Math.round(fee * 100)) / 100;
}

export function owedBy({ physicians }: Pick<Campaign, 'physicians'>): number {
  return Object.values(physicians).reduce((sum, { owed }) => withFee(sum, owed), 0);
}
