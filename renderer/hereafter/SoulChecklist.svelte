<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { capitalised } from '@vigil/rules/base/phrases';
  import type { Path } from '@vigil/rules/model/paths';
  import type { Soul } from '@vigil/rules/model/soul-schema';

  type Items = Soul['checklist'];

  const {
    words,
    items,
    save,
  }: { words: Path['checklist']; items: Items; save: (items: Items) => Promise<boolean> } = $props();
  let text = $state('');

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await save([...items, { text, mark: null }])) text = '';
  }
</script>

<fieldset>
  <legend>{words.title}</legend>
  <ul>
    {#each items as item, i (i)}
      <li class="line">
        <span class="grow">{item.text}</span>
        {#each [true, false] as mark (mark)}
          {const word = $derived(words[mark ? 'yes' : 'no'])}
          <button
            class="slim"
            aria-label="{item.text}: {word}"
            aria-pressed={item.mark === mark}
            onclick={() => save(items.with(i, { ...item, mark: item.mark === mark ? null : mark }))}
          >
            {capitalised(word)}
          </button>
        {/each}
        <button
          class="bare slim"
          aria-label="Strike out {item.text}"
          onclick={() => save(items.toSpliced(i, 1))}
        >
          <X />
        </button>
      </li>
    {/each}
  </ul>
  <form class="line" onsubmit={add}>
    <input
      class="grow"
      aria-label="Add to {words.title.toLowerCase()}"
      placeholder="Add one"
      bind:value={text}
    />
    <button disabled={!text.trim()}>Add</button>
  </form>
</fieldset>

<style>
  li {
    padding-block: var(--s1);
    border-top: 1px solid var(--rule);
  }
  form {
    margin-top: var(--s2);
  }
</style>
