<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { withCommas } from '@vigil/rules/base/phrases';
  import { FIELDS, LABELS, type Field } from '@vigil/rules/import/fields/columns';
  import { shown } from '@vigil/rules/import/review/shown';
  import { needsALook, type Preview } from './preview.svelte';
  import Row from './Row.svelte';

  const { preview }: { preview: Preview } = $props();
  const PAGE = 50;
  /** These have columns. The longer and the rarer go on a line beneath. */
  // prettier-ignore
  const TABLED: Field[] = [
    'player', 'race', 'className', 'level', 'count', 'hitDice', 'hp', 'ac', 'thac0',
    'str', 'dex', 'con', 'int', 'wis', 'cha', 'attacks', 'damage', 'size', 'morale', 'xp',
  ];

  let onlyMarked = $state(false);
  let wantedPage = $state(0);
  let mending = $state<{ at: number; field: Field } | null>(null);

  const all = $derived([...preview.verdicts.entries()]);
  const marked = $derived(all.filter(([, verdict]) => needsALook(verdict)).length);
  // A row must not vanish under the GM's hands as he mends it.
  const listed = $derived(
    onlyMarked
      ? all.filter(([at, verdict]) => needsALook(verdict) || preview.mends.has(at) || preview.wanted.has(at))
      : all,
  );
  const pages = $derived(Math.max(1, Math.ceil(listed.length / PAGE)));
  const page = $derived(Math.min(wantedPage, pages - 1));
  const rows = $derived(
    listed.slice(page * PAGE, (page + 1) * PAGE).map(([at, verdict]) => ({
      at,
      verdict,
      texts: shown(verdict) ?? preview.readings[at]?.texts ?? {},
    })),
  );
  const fields = $derived(FIELDS[preview.draft.kind].filter((field) => field !== 'name'));
  const columns = $derived(
    fields.filter(
      (field) =>
        TABLED.includes(field) &&
        rows.some(({ texts, verdict }) => texts[field] || verdict.remarks.some((one) => one.field === field)),
    ),
  );
  const beneath = $derived(fields.filter((field) => !TABLED.includes(field)));

  function filter(on: boolean): void {
    [onlyMarked, wantedPage] = [on, 0];
  }
</script>

{#if marked > 0 || onlyMarked || pages > 1}
  <div class="line">
    {#if marked > 0 || onlyMarked}
      <button type="button" class="slim" aria-pressed={!onlyMarked} onclick={() => filter(false)}>
        All {withCommas(all.length)}
      </button>
      <button type="button" class="slim" aria-pressed={onlyMarked} onclick={() => filter(true)}>
        {withCommas(marked)} to look at
      </button>
      <span class="small muted">Click a figure to mend it. Untick a row to skip it.</span>
    {/if}
    {#if pages > 1}
      <span class="small muted push" role="status">
        {withCommas(page * PAGE + 1)}–{withCommas(page * PAGE + rows.length)} of {withCommas(listed.length)}
      </span>
      <button
        type="button"
        class="bare"
        aria-label="Earlier rows"
        onclick={() => (wantedPage = (page + pages - 1) % pages)}
      >
        <ChevronLeft />
      </button>
      <button
        type="button"
        class="bare"
        aria-label="Later rows"
        onclick={() => (wantedPage = (page + 1) % pages)}
      >
        <ChevronRight />
      </button>
    {/if}
  </div>
{/if}
<table>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">Bring in</span></th>
      <th scope="col">Name</th>
      {#each columns as field (field)}<th scope="col">{LABELS[field]}</th>{/each}
      <th scope="col"><span class="unseen">Mend</span></th>
    </tr>
  </thead>
  {#each rows as { at, verdict, texts } (at)}
    <Row
      {preview}
      {at}
      {verdict}
      {texts}
      {columns}
      {beneath}
      bind:mending={
        () => (mending?.at === at ? mending.field : null), (field) => (mending = field && { at, field })
      }
    />
  {/each}
</table>

<style>
  th {
    position: sticky;
    top: calc(-1 * var(--s2));
    z-index: 1;
    background: var(--ground);
    white-space: nowrap;
  }
  th:is(:first-child, :last-child) {
    width: var(--control);
  }
</style>
