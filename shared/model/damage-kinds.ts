export const DAMAGE_KINDS = [
  'cut',
  'blunt',
  'fall',
  'fire',
  'cold',
  'acid',
  'lightning',
  'poison',
  'magic',
] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

export function drawsBlood(kind: DamageKind): boolean {
  return kind === 'cut' || kind === 'blunt' || kind === 'fall';
}
