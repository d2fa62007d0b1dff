<script lang="ts">
  import { capitalised } from '@vigil/rules/base/phrases';
  import { FIELDS, LABELS, type RowKind } from '@vigil/rules/import/fields/columns';
  import { untrack } from 'svelte';
  import Choice from '../ui/Choice.svelte';
  import type { Preview } from './preview.svelte';

  const { preview, readAs }: { preview: Preview; readAs: (kind: RowKind) => void } = $props();
  const KINDS: [RowKind, string][] = [
    ['party', 'A party'],
    ['bestiary', 'A bestiary'],
    ['statlines', 'Monsters for a fight'],
  ];
  const { kind, columns, rows } = $derived(preview.draft);
  const meanings = $derived([
    [null, 'Leave out'] as const,
    ...FIELDS[kind].map((field) => [field, LABELS[field]] as const),
  ]);
  const read = $derived(columns.filter(({ field }) => field).length);
  // A book's table has a dozen columns that Vigil has no use for, and those need no asking about.
  let open = $state(
    untrack(() => preview.missing.length > 0 || (read < columns.length && columns.length <= 11)),
  );
</script>

{#if preview.missing.length > 0}
  <p class="banner blood" role="status">
    No column is read as {preview.missing.join(' or ')}. Say what the columns mean, or mend each row.
  </p>
{/if}
<details bind:open>
  <summary class="muted">
    {read === columns.length
      ? `All ${read} columns are read`
      : `${read} of ${columns.length} columns are read`}
  </summary>
  {#if open}
    <div class="fields">
      <Choice label="The table holds" choices={KINDS} bind:value={() => preview.foundAs, readAs} />
      {#each columns as { heading, place, field }, at (at)}
        <div class={{ unread: !field }}>
          <Choice
            label={heading.slice(0, 40) || capitalised(place)}
            choices={meanings}
            bind:value={() => field, (meant) => preview.mean(at, meant)}
          />
          <p class="small muted clip">{rows.find(({ cells }) => cells[at])?.cells[at]?.slice(0, 40)}</p>
        </div>
      {/each}
    </div>
  {/if}
</details>

<style>
  .fields {
    margin-top: var(--s3);
  }
  .unread :global(select) {
    border-style: dashed;
    background: var(--amber-wash);
  }
  p.clip {
    padding: var(--s1) var(--s3) 0;
  }
</style>
