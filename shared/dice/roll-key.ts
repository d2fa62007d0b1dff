/** Where a die falls in the campaign. A correction finds an old die by it. */
export interface RollPlace {
  who: string;
  reason: string;
  day: number;
  round: number;
  /** From 1, among the dice that share the rest of this place in one action. */
  occurrence: number;
}

export function rollKey({ who, reason, day, round, occurrence }: RollPlace): string {
  return `${who}|${reason}|${day}|${round}|${occurrence}`;
}

export function placeOf(key: string): RollPlace {
  const [who = '', reason = '', day, round, occurrence] = key.split('|');
  return { who, reason, day: Number(day), round: Number(round), occurrence: Number(occurrence) };
}

/** A face can be used again only for a die of the same place and the same sides. */
export function dieId({ key, sides }: { key: string; sides: number }): string {
  return `${key}|${sides}`;
}
