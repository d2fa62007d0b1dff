<script lang="ts">
  import { FIELDS, FIVE_SAVES, LABELS, type Field } from '@vigil/rules/import/fields/columns';
  import { untrack } from 'svelte';
  import type { Preview } from './preview.svelte';

  interface Props {
    preview: Preview;
    at: number;
    first: Field;
    done: () => void;
  }

  const { preview, at, done, ...props }: Props = $props();
  // Derived, so that the focus moves when another figure is clicked and not at each key.
  const first = $derived(props.first);
  const LONG: Field[] = ['name', 'damage', 'special', 'notes'];
  /** Offered though the file has no column for them. */
  const USUAL: Field[] = [
    'name',
    'className',
    'level',
    'count',
    'hitDice',
    'ac',
    'thac0',
    'con',
    'attacks',
    'damage',
    'notes',
  ];

  const { kind, columns, rows } = $derived(preview.draft);
  const texts = $derived(preview.readings[at]?.texts ?? {});
  const remarks = $derived(preview.verdicts[at]?.remarks ?? []);
  const named = untrack(() => [...remarks.map(({ field }) => field), ...Object.keys(texts)]);
  const fields = $derived(
    FIELDS[kind].filter(
      (field) =>
        !FIVE_SAVES.includes(field) &&
        (USUAL.includes(field) || named.includes(field) || columns.some((column) => column.field === field)),
    ),
  );

  function focusFirst(form: HTMLElement): void {
    // Hit points are shown as one figure, whichever columns they came from.
    const wanted = [first, 'maxHp', 'name'].map((field) =>
      form.querySelector<HTMLInputElement>(`[name=${field}]`),
    );
    const input = wanted.find(Boolean);
    input?.focus();
    input?.select();
    form.scrollIntoView({ block: 'nearest' });
  }

  /** Enter and Esc end the mending, where they would otherwise import or close the whole preview. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    done();
  }
</script>

<div class="card stack" role="group" aria-label="{rows[at]?.place}, as written" {@attach focusFirst}>
  <p class="small muted"><span class="eyebrow">{rows[at]?.place}, as written</span> {rows[at]?.source}</p>
  <div class="fields">
    {#each fields as field (field)}
      <label class={['field', { two: LONG.includes(field) }]}>
        <span>{LABELS[field]}</span>
        <input
          name={field}
          spellcheck="false"
          aria-invalid={remarks.some((remark) => remark.field === field && remark.weight === 'fault')}
          bind:value={() => texts[field] ?? '', (text) => preview.mend(at, field, text)}
          {onkeydown}
        />
      </label>
    {/each}
  </div>
</div>

<style>
  .card {
    gap: var(--s3);
    margin-block: var(--s3) var(--s2);
  }
  .eyebrow {
    margin-right: var(--s3);
  }
</style>
