/** Thrown by a rule that does not allow something. `apply` turns it into a refusal that changes nothing. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** The attempt's result, or null if it refuses. The refusal is added to `refusals`. */
export function unlessRefused<T>(attempt: () => T, refusals: Refusal[] = []): T | null {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusals.push(error);
    return null;
  }
}

/** The reason that a check refuses, or null if it allows. */
export function objection(check: () => unknown): string | null {
  const refusals: Refusal[] = [];
  unlessRefused(check, refusals);
  return refusals[0]?.message ?? null;
}
