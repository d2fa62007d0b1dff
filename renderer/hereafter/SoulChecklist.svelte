<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { capitalised } from '@vigil/rules/base/phrases';
  import type { Path } from '@vigil/rules/model/paths';
  import type { Soul } from '@vigil/rules/model/soul-schema';
  import { untrack } from 'svelte';
  import { Draft } from '../state/draft';
  import { useGame } from '../state/game.svelte';

  type Items = Soul['checklist'];

  interface Props {
    who: string;
    words: Path['checklist'];
    items: Items;
    change: (change: (items: Items) => Items) => Promise<boolean>;
  }

  const { who, words, items, change }: Props = $props();
  const draft = new Draft<string>(useGame().id, `${untrack(() => who)} item`);
  let text = $state(draft.read() ?? '');
  $effect(() => draft.keep(text || null));

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const item = { text, mark: null };
    text = '';
    if (!(await change((now) => [...now, item]))) text = `${item.text} ${text}`.trim();
  }

  function setMark(at: number, mark: boolean | null): void {
    void change((now) => now.map((item, i) => (i === at ? { ...item, mark } : item)));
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
            onclick={() => setMark(i, item.mark === mark ? null : mark)}
          >
            {capitalised(word)}
          </button>
        {/each}
        <button
          class="bare slim"
          aria-label="Strike out {item.text}"
          onclick={() => change((now) => now.toSpliced(i, 1))}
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
