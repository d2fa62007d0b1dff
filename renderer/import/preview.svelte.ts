import { LIMITS } from '@vigil/rules/base/limits';
import { listOf } from '@vigil/rules/base/phrases';
import type { Command } from '@vigil/rules/commands/commands';
import type { Texts } from '@vigil/rules/import/fields/cell';
import {
  FIELDS,
  FIVE_SAVES,
  JOINED,
  LABELS,
  type Field,
  type RowKind,
} from '@vigil/rules/import/fields/columns';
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
  /** Says which of the GM's mends his last change has undone. */
  private undone = $state.raw<string[]>([]);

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
  readonly notes = $derived([...this.undone, ...notesOn(this.draft, this.readings)]);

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

  /** Takes over what the GM said of the same table, when it was read as another kind. */
  inherit(earlier: Preview): void {
    this.clash = earlier.clash;
    for (const { place, heading, field, chosen } of earlier.draft.columns) {
      const at = this.draft.columns.findIndex(
        (column) => column.place === place && column.heading === heading,
      );
      if (chosen && at >= 0 && (!field || FIELDS[this.draft.kind].includes(field))) this.mean(at, field);
    }
    const places = Object.fromEntries(this.draft.rows.map(({ place }, at) => [place, at]));
    for (const [from, { place }] of earlier.draft.rows.entries()) {
      const [at, mends, wanted] = [places[place], earlier.mends.get(from), earlier.wanted.get(from)];
      if (at !== undefined && wanted !== undefined) this.wanted.set(at, wanted);
      if (at !== undefined && mends) this.mends.set(at, mends);
      else if (mends)
        this.undone = [...this.undone, `${place} is no longer a row, so your mends to it are undone.`];
    }
  }

  mean(at: number, field: Field | null): void {
    this.unmend([field, this.draft.columns[at]?.field ?? null]);
    const taken = field && !JOINED.includes(field) ? field : null;
    const columns = this.draft.columns.map((column, place) => {
      if (place === at) return { ...column, field, chosen: true };
      return column.field === taken ? { ...column, field: null } : column;
    });
    this.draft = { ...this.draft, columns };
  }

  /** A mend would hide whatever its field's new column holds. */
  private unmend(changed: (Field | null)[]): void {
    const fields = changed.map((field) => (field && FIVE_SAVES.includes(field) ? 'saves' : field));
    const mended = FIELDS[this.draft.kind].filter(
      (field) => fields.includes(field) && [...this.mends.values()].some((mends) => field in mends),
    );
    for (const [at, mends] of this.mends) {
      const kept = Object.entries(mends).filter(([field]) => !mended.includes(field as Field));
      this.mends.set(at, Object.fromEntries(kept));
    }
    const labels = listOf(mended.map((field) => LABELS[field]));
    this.undone = labels ? [`The column has changed, so your mends to ${labels} are undone.`] : [];
  }

  mend(at: number, field: Field, text: string): void {
    this.mends.set(at, { ...this.mends.get(at), [field]: text });
  }
}
