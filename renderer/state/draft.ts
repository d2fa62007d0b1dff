/** Raise it when a form changes its shape, so that no older draft is put into it. */
const SHAPE = 2;

/** Typed work that is not an action yet, which undo could not bring back. It outlasts its field and the window. */
export class Draft<T> {
  private readonly key: string;

  constructor(
    private readonly campaign: string,
    private readonly name: string,
  ) {
    this.key = `draft ${SHAPE} ${campaign} ${name}`;
  }

  read(): T | null {
    return JSON.parse(localStorage.getItem(this.key) ?? 'null') as T | null;
  }

  /** Null forgets it. */
  keep(work: T | null): void {
    try {
      if (work === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify(work));
    } catch {
      // It is too large to keep, and must still be editable.
    }
  }

  /** Once the roll that is waiting has been answered, which may be after a restart. If it is cancelled, nothing changes. */
  keepAfterRoll(work: T | null): void {
    afterRoll(this.campaign).keep({ name: this.name, work });
  }
}

function afterRoll(campaign: string): Draft<{ name: string; work: unknown }> {
  return new Draft(campaign, 'after the roll');
}

export function settleDraft(campaign: string, answered: boolean): void {
  const promised = afterRoll(campaign).read();
  if (promised && answered) new Draft(campaign, promised.name).keep(promised.work);
  afterRoll(campaign).keep(null);
}
