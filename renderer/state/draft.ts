/** Raise it when a form changes its shape, so that no older draft is put into it. */
const SHAPE = 1;

/** Typed work that is not an action yet, which undo could not bring back. It outlasts its field and the window. */
export class Draft<T> {
  private readonly key: string;

  constructor(campaign: string, name: string) {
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
}
