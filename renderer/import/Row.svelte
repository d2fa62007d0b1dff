<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Info from '@lucide/svelte/icons/info';
  import Pencil from '@lucide/svelte/icons/pencil';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Remark, Texts } from '@vigil/rules/import/fields/cell';
  import { LABELS, type Field } from '@vigil/rules/import/fields/columns';
  import type { Verdict } from '@vigil/rules/import/review/verdict';
  import Mending from './Mending.svelte';
  import type { Preview } from './preview.svelte';

  interface Props {
    preview: Preview;
    at: number;
    verdict: Verdict;
    texts: Texts;
    columns: Field[];
    beneath: Field[];
    /** The field that takes the focus, while the row is being mended. */
    mending: Field | null;
  }

  let { preview, at, verdict, texts, columns, beneath, mending = $bindable() }: Props = $props();
  const ICONS = { fault: CircleX, doubt: TriangleAlert, note: Info };
  const TONES = { fault: 'blood', doubt: 'warning', note: 'muted' };
  let pencil = $state<HTMLElement>();

  const place = $derived(preview.draft.rows[at]?.place);
  const name = $derived(texts.name?.slice(0, 80) || place);
  const { fate, remarks } = $derived(verdict);
  const marked = $derived(remarks.filter(({ weight }) => weight !== 'note'));
  const worst = $derived(marked.find(({ weight }) => weight === 'fault') ?? marked[0]);
  const more = $derived(beneath.filter((field) => texts[field]));

  function weightOf(field: Field): Remark['weight'] | undefined {
    const own = marked.filter((remark) => remark.field === field);
    return (own.find(({ weight }) => weight === 'fault') ?? own[0])?.weight;
  }

  function done(): void {
    mending = null;
    pencil?.focus();
  }
</script>

<tbody class={[fate, { open: mending }]}>
  <tr aria-label={name}>
    <td>
      <input
        type="checkbox"
        aria-label="Bring in {name}"
        disabled={fate === 'out'}
        bind:checked={() => fate === 'in', (wanted) => preview.wanted.set(at, wanted)}
      />
    </td>
    <th scope="row" class={['name', weightOf('name')]} onclick={() => (mending = 'name')}>{name}</th>
    {#each columns as field (field)}
      <td class={['figure', field]} onclick={() => (mending = field)}>
        <span class={weightOf(field)}>{texts[field]?.slice(0, 200) || (weightOf(field) ? '?' : '')}</span>
      </td>
    {/each}
    <td>
      <button
        type="button"
        class="bare slim"
        aria-label="Mend {name}"
        aria-expanded={mending !== null}
        bind:this={pencil}
        onclick={() => (mending = mending ? null : (worst?.field ?? 'name'))}
      >
        <Pencil />
      </button>
    </td>
  </tr>
  {#if more.length > 0 || remarks.length > 0 || mending}
    <tr>
      <td></td>
      <td class="under" colspan={columns.length + 2}>
        {#if more.length > 0}
          <p class="small more">
            {#each more as field (field)}<span>
                <b>{LABELS[field]}</b>
                {texts[field]?.slice(0, 1000)}
              </span>{/each}
          </p>
        {/if}
        {#each remarks as { weight, text }, i (i)}
          {const Icon = $derived(ICONS[weight])}
          <p class={['small remark', TONES[weight]]}>
            <Icon />{weight === 'fault' && text === worst?.text ? `${place}: ` : ''}{text}
          </p>
        {/each}
        {#if mending}<Mending {preview} {at} first={mending} {done} />{/if}
      </td>
    </tr>
  {/if}
</tbody>

<style>
  tbody {
    border-bottom: 1px solid var(--rule);
  }
  th,
  td {
    padding-block: var(--s1);
    border: 0;
  }
  th {
    min-width: 8em;
    font-weight: 600;
  }
  td:last-child {
    padding-right: 0;
  }
  input {
    display: block;
  }
  button,
  .more {
    color: var(--muted);
  }
  th,
  .figure {
    cursor: text;
  }
  th:hover,
  .figure:hover {
    background: var(--hover);
  }
  .figure:is(.ac, .hitDice, .xp, .level, .count) {
    min-width: 4em;
  }
  :is(.skipped, .out) :is(th, .figure) {
    color: var(--muted);
  }
  .skipped th {
    text-decoration: line-through;
  }
  span:is(.doubt, .fault) {
    margin-inline: calc(-1 * var(--s2));
    padding: var(--s1) var(--s2);
    border-radius: var(--radius);
    background: var(--amber-wash);
    color: var(--amber);
  }
  span.fault {
    background: var(--blood-wash);
    color: var(--blood);
  }
  .under {
    padding-block: 0 var(--s2);
    overflow-wrap: anywhere;
  }
  .more span {
    margin-right: var(--s4);
  }
  .more b {
    font-weight: 600;
  }
  .remark {
    display: inline-flex;
    gap: var(--s2);
    margin: var(--s1) var(--s4) 0 0;
    vertical-align: top;
  }
</style>
