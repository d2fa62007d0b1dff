import { figure } from '../../base/phrases';
import { figureWords, parseFigure } from '../../model/figures';
import type { Path, RuleSet } from '../../model/rule-set';

// A rule set is put into sentences once. The Rules page reads them as text, and the editor draws their slots as controls.

export type Choice = readonly [value: unknown, words: string];

export type Slot = { path: Path; label: string } & (
  | { kind: 'figure'; value: string; dice: boolean }
  | { kind: 'text'; value: string }
  | { kind: 'number'; value: number }
  | { kind: 'choice'; chosen: number; choices: readonly Choice[] }
  | { kind: 'several'; value: string[]; choices: readonly Choice[]; none: string }
);

/** Items that can be added, moved and removed, such as steps or a table's rows. */
export interface List {
  path: Path;
  lead: string;
  /** What one of them is called. */
  item: string;
  sentences: Sentence[];
  /** What can be added to it. */
  adds: Choice[];
  folded?: boolean;
}

export interface Sentence {
  path: Path;
  parts: (string | Slot)[];
  lists: List[];
  /** It says only that nothing happens, or what is usual. */
  idle: boolean;
}

type Piece = string | Slot | false | null | undefined | Piece[];

export function sentence(
  path: Path,
  pieces: Piece[],
  lists: (List | false | null)[] = [],
  idle = false,
): Sentence {
  const flat = (piece: Piece): (string | Slot)[] =>
    Array.isArray(piece) ? piece.flatMap(flat) : piece ? [piece] : [];
  return { path, parts: flat(pieces), lists: lists.filter((list) => !!list), idle };
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((within, key) => (within as Record<string, unknown> | null)?.[key], root);
}

/** Two records are the same choice if they are of one sort, whatever their figures. */
function isChosen(value: unknown, choice: unknown): boolean {
  if (typeof value !== 'object' || typeof choice !== 'object' || !value || !choice) return value === choice;
  return ['of', 'is', 'gives', 'kind'].every((key) => {
    const sort = valueAt(choice, [key]);
    return (
      Object.keys(choice)[0] !== key || parseFigure(String(sort)) !== null || sort === valueAt(value, [key])
    );
  });
}

/** Makes the slots for the fields of one part of a document. */
export class Slots {
  constructor(
    readonly rules: RuleSet,
    readonly path: Path = [],
  ) {}

  at(...path: Path): Slots {
    return new Slots(this.rules, [...this.path, ...path]);
  }

  private of<T>(field: string, label: string): { path: Path; label: string; value: T } {
    const path = [...this.path, field];
    return { path, label, value: valueAt(this.rules, path) as T };
  }

  figure(field: string, label: string): Slot {
    return { kind: 'figure', dice: true, ...this.of<string>(field, label) };
  }

  /** A figure with no dice. */
  fixed(field: string, label: string): Slot {
    return { kind: 'figure', dice: false, ...this.of<string>(field, label) };
  }

  text(field: string, label: string): Slot {
    return { kind: 'text', ...this.of<string>(field, label) };
  }

  number(field: string, label: string): Slot {
    return { kind: 'number', ...this.of<number>(field, label) };
  }

  choice(field: string, label: string, choices: readonly Choice[]): Slot {
    const { path, value } = this.of(field, label);
    return {
      kind: 'choice',
      path,
      label,
      choices,
      chosen: choices.findIndex(([choice]) => isChosen(value, choice)),
    };
  }

  flag(field: string, label: string, yes: string, no: string): Slot {
    return this.choice(field, label, [
      [true, yes],
      [false, no],
    ]);
  }

  /** For what may be null: the choice, and then whatever follows once it is not. `start` is what it is switched on to. */
  maybe(
    field: string,
    label: string,
    [never, sometimes]: [string, string],
    start: unknown,
    then: () => Piece,
  ): Piece {
    const { path, value } = this.of(field, label);
    const choices: Choice[] = [
      [null, never],
      [start, sometimes],
    ];
    return [
      { kind: 'choice', path, label, choices, chosen: value === null ? 0 : 1 },
      value !== null && then(),
    ];
  }

  several(field: string, label: string, none: string, choices: readonly Choice[]): Slot {
    return { kind: 'several', choices, none, ...this.of<string[]>(field, label) };
  }
}

export function slotWords(slot: Slot): string {
  switch (slot.kind) {
    case 'figure':
      return figureWords(slot.value);
    case 'number':
      return figure(slot.value);
    case 'text':
      return slot.value && `“${slot.value}”`;
    case 'choice':
      return slot.choices[slot.chosen]?.[1] ?? '';
    case 'several':
      return (
        slot.choices
          .flatMap(([value, words]) => (slot.value.includes(value as string) ? words : []))
          .join(', ') || slot.none
      );
  }
}

export function sentenceWords({ parts }: Sentence): string {
  return parts.map((part) => (typeof part === 'string' ? part : slotWords(part))).join('');
}

export function* sentencesWithin(sentences: Sentence[]): Generator<Sentence> {
  for (const one of sentences) {
    yield one;
    for (const list of one.lists) yield* sentencesWithin(list.sentences);
  }
}

/** The sentence that says most nearly what is at that path. */
export function sentenceAt(sentences: Sentence[], path: Path): Sentence | undefined {
  const reach = (its: Path): number => (its.every((key, i) => key === path[i]) ? its.length : 0);
  const nearness = ({ path: own, parts, lists }: Sentence): number =>
    Math.max(
      reach(own) + 0.5,
      ...[...parts, ...lists].map((part) => (typeof part === 'string' ? 0 : reach(part.path))),
    );
  return [...sentencesWithin(sentences)].reduce<Sentence | undefined>(
    (best, one) => (nearness(one) > (best ? nearness(best) : 0.5) ? one : best),
    undefined,
  );
}
