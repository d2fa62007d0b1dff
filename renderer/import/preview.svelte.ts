import { LIMITS } from '@vigil/rules/base/limits';
import type { Command } from '@vigil/rules/commands/commands';
import type { Texts } from '@vigil/rules/import/fields/cell';
import { JOINED, type Field, type RowKind } from '@vigil/rules/import/fields/columns';
import type { Draft } from '@vigil/rules/import/fields/draft';
import { commandFor, missingColumns, notesOn, troopsOf, verdictsOn } from '@vigil/rules/import/review/review';
import type { Clash, Verdict } from '@vigil/rules/import/review/verdict';
import { readRow } from '@vigil/rules/import/rows/reading';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import { SvelteMap } from 'svelte/reactivity';
import { mintId } from '../state/ids';

export function needsALook({ remarks }: Verdict): boolean {
  return remarks.some(({ weight }) => weight !== 'note');
}

/** A file's rows with all that the GM has said about them. What it shows and what it imports come from the same verdicts. */
export class Preview {
  draft = $state.raw() as Draft;
  clash = $state<Clash>('both');
  readonly mends = new SvelteMap<number, Texts>();
  readonly wanted = new SvelteMap<number, boolean>();
  /** Stat lines can go to the fight or to the bestiary. */
  readonly foundAs: RowKind;
  private readonly campaign: Campaign | null = null;

  // Kept apart so that a key pressed in one row reads only that row again.
  private readonly asFound = $derived(this.draft.rows.map((row) => readRow(this.draft, row)));
  readonly readings = $derived.by(() => {
    const readings = [...this.asFound];
    for (const [at, mends] of this.mends) {
      const row = this.draft.rows[at];
      if (row) readings[at] = readRow(this.draft, row, mends);
    }
    return readings;
  });
  readonly verdicts = $derived(
    verdictsOn(this.draft.kind, this.readings, { wanted: this.wanted, clash: this.clash }, this.campaign),
  );
  readonly missing = $derived(missingColumns(this.draft, this.readings));
  readonly notes = $derived(notesOn(this.draft, this.readings));

  constructor(draft: Draft, campaign: Campaign) {
    [this.draft, this.foundAs, this.campaign] = [draft, draft.kind, campaign];
    const most = (): number => troopsOf(this.verdicts).reduce((sum, { count }) => sum + count, 0);
    if (draft.kind === 'statlines' && (draft.rows.length > LIMITS.combatants || most() > LIMITS.combatants))
      this.sendTo('bestiary');
  }

  command(): Command | null {
    return commandFor(this.draft.kind, this.verdicts, mintId);
  }

  sendTo(kind: RowKind): void {
    this.draft = { ...this.draft, kind };
  }

  /** The same file in another code page. */
  respell(draft: Draft): void {
    const { kind, columns } = this.draft;
    const meant = draft.columns.map((column, at) => ({ ...column, ...columns[at], heading: column.heading }));
    this.draft = { ...draft, kind, columns: meant };
  }

  mean(at: number, field: Field | null): void {
    const taken = field && !JOINED.includes(field) ? field : null;
    const columns = this.draft.columns.map((column, place) => {
      if (place === at) return { ...column, field, chosen: true };
      return column.field === taken ? { ...column, field: null } : column;
    });
    this.draft = { ...this.draft, columns };
  }

  mend(at: number, field: Field, text: string): void {
    this.mends.set(at, { ...this.mends.get(at), [field]: text });
  }
}
