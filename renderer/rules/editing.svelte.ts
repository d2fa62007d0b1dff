import { ruleSetSchema } from '@vigil/rules/model/rule-schema';
import { everyStepOf, type Path, type RuleSet } from '@vigil/rules/model/rule-set';
import { sectionsOf, type Section } from '@vigil/rules/text/sentences/document';
import { sentenceAt, valueAt, type Sentence } from '@vigil/rules/text/sentences/sentence';
import { dequal } from 'dequal';
import { createContext } from 'svelte';

export interface Work {
  /** That of the GM's own rule set which it edits, or will be kept as. */
  id: string;
  began: RuleSet;
  document: RuleSet;
}

/** The work before and after this one, each with the campaign's last action at the time. */
export type Trail = Record<'undo' | 'redo', { work: Work; after: number }[]>;

const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** A rule set while it is being written. Every change makes a new document, which is judged as the command will judge it. */
export class Editing {
  work: Work;
  readonly sections: Section[];
  /** Null while anything is at fault. */
  readonly sound: RuleSet | null;
  readonly faults: ReadonlyMap<Sentence | undefined, string>;

  private typingAt: Path | null = null;

  /** `newest` is the number of the campaign's last action. */
  constructor(
    work: Work,
    private readonly trail: Trail,
    private readonly newest: () => number,
  ) {
    this.work = $state.raw(work);
    this.sections = $derived(sectionsOf(this.work.document));
    const judged = $derived(ruleSetSchema.safeParse(this.work.document));
    this.sound = $derived(judged.data ?? null);
    this.faults = $derived.by(() => {
      const sentences = this.sections.flatMap((section) => section.sentences);
      const issues = judged.error?.issues.toReversed() ?? [];
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is made afresh, never changed
      return new Map(issues.map(({ path, message }) => [sentenceAt(sentences, path as Path), message]));
    });
  }

  /** Keys that are `typed` one after another in a field are one edit. */
  set(path: Path, value: unknown, typed = false): void {
    const { trail } = this;
    if (!typed || !dequal(path, this.typingAt)) trail.undo.push({ work: this.work, after: this.newest() });
    [this.typingAt, trail.redo] = [typed ? path : null, []];
    // From before the first key, so that a name which passes through another table's takes none of its rolls.
    const document = copy((trail.undo.at(-1)?.work ?? this.work).document);
    const was = valueAt(document, path);
    (valueAt(document, path.slice(0, -1)) as Record<string, unknown>)[path.at(-1) ?? ''] = copy(value);
    // Whatever rolls on a table follows its name, unless another table has the old one too.
    if (path[0] === 'tables' && path[2] === 'name' && !document.tables.some(({ name }) => name === was))
      for (const user of [...everyStepOf(document).map(([step]) => step), ...document.harms])
        if ('table' in user && user.table === was) user.table = String(value);
    this.work = { ...this.work, document };
  }

  leaveField(): void {
    this.typingAt = null;
  }

  /** Edits before this can no longer be undone one by one. */
  begin(work: Work): void {
    [this.work, this.trail.undo, this.trail.redo, this.typingAt] = [work, [], [], null];
  }

  /** False if there is no edit to take back or make again, or an action of the campaign's comes first. */
  step(way: keyof Trail): boolean {
    const last = this.trail[way].at(-1);
    if (
      last?.work.id !== this.work.id ||
      (way === 'undo' ? last.after < this.newest() : last.after > this.newest())
    )
      return false;
    this.trail[way].pop();
    this.trail[way === 'undo' ? 'redo' : 'undo'].push({ ...last, work: this.work });
    [this.work, this.typingAt] = [last.work, null];
    return true;
  }

  private change(path: Path, to: (items: unknown[]) => unknown[]): void {
    this.set(path, to(valueAt(this.work.document, path) as unknown[]));
  }

  add(path: Path, item: unknown): void {
    this.change(path, (items) => [...items, item]);
  }

  remove(path: Path, at: number): void {
    this.change(path, (items) => items.toSpliced(at, 1));
  }

  raise(path: Path, at: number): void {
    this.change(path, (items) => items.toSpliced(at - 1, 2, items[at], items[at - 1]));
  }
}

export const [useEditing, provideEditing] = createContext<Editing>();
