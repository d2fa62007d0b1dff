import * as z from 'zod';

/** Where a saved state stands among all the others of its campaign, on any computer. No clock comes into it. */
export const lineageSchema = z.object({
  /** Rises with every save, a restore included. */
  serial: z.int().min(1),
  /** The play that made this state: on which computer, and with which serial. */
  author: z.object({ computer: z.string(), serial: z.int() }).nullable(),
  /** The latest play of each computer that this state follows from, or that the GM left for it. */
  seen: z.record(z.string(), z.int()),
});
export type Lineage = z.infer<typeof lineageSchema>;

/** Format 1 did not know one computer from another. */
export const FORMAT_1_COMPUTER = 'format-1';

export const FIRST_SAVE: Lineage = { serial: 1, author: null, seen: {} };

export function playedOn(computer: string, { serial: last, seen }: Lineage): Lineage {
  const serial = last + 1;
  return { serial, author: { computer, serial }, seen: { ...seen, [computer]: serial } };
}

/** The same state saved again with no play, as the newest of them all: `others` are the states that it takes over from. */
export function savedAgain(lineage: Lineage, ...others: Pick<Lineage, 'serial' | 'seen'>[]): Lineage {
  const seen = { ...lineage.seen };
  for (const [computer, serial] of others.flatMap((other) => Object.entries(other.seen)))
    seen[computer] = Math.max(serial, seen[computer] ?? 0);
  return { ...lineage, serial: Math.max(lineage.serial, ...others.map(({ serial }) => serial)) + 1, seen };
}

/** Whether `state` was made by play that `by` knows nothing of. */
export function isUnseen({ author }: Lineage, by: Lineage): boolean {
  return author !== null && author.serial > (by.seen[author.computer] ?? 0);
}
