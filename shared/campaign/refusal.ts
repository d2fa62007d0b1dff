/** Thrown by a rule that does not allow something. `apply` turns it into a refusal that changes nothing. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** The reason that a check refuses, or null if it allows. */
export function objection(check: () => unknown): string | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
