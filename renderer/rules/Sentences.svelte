<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import {
    sentencesWithin,
    sentenceWords,
    type List,
    type Sentence,
  } from '@vigil/rules/text/sentences/sentence';
  import { untrack } from 'svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import { useEditing } from './editing.svelte';
  import Sentences from './Sentences.svelte';
  import SlotControl from './SlotControl.svelte';

  /** With a `list`, they are its items. `subject` names them for a screen reader. */
  const {
    sentences,
    list = null,
    subject,
  }: { sentences: Sentence[]; list?: List | null; subject: string } = $props();
  const editing = useEditing();
  let unfolded = $state(false);
  const folded = (one: Sentence): boolean => one.idle && !unfolded && !editing.faults.has(one);
  const isFaulty = (within: Sentence[]): boolean =>
    [...sentencesWithin(within)].some((one) => editing.faults.has(one));
  const nameOf = (one: Sentence, { lead }: List): string => (lead || sentenceWords(one)).replace(/:$/, '');
  // Once a sentence has been at hand it stays, though it is set back to saying nothing.
  let idle = untrack(() => sentences.filter((one) => one.idle).length);
  $effect.pre(() => {
    const now = sentences.filter((one) => one.idle).length;
    if (now > idle) unfolded = true;
    idle = now;
  });
</script>

{#each sentences as one, i (one.path.join())}
  {const fault = $derived(editing.faults.get(one))}
  {#if !folded(one)}
    <div class={['sentence', { fault }]}>
      <div class="words">
        <p>
          {#each one.parts as part, j (j)}{#if typeof part === 'string'}{part}{:else}<SlotControl
                slot={part}
                faulty={!!fault}
              />{/if}{/each}
        </p>
        {#if list?.item}
          {#if i > 0}<button
              class="bare slim"
              aria-label="Move this {list.item} up"
              onclick={() => editing.raise(list.path, i)}
            >
              <ArrowUp />
            </button>{/if}
          <button
            class="bare slim"
            aria-label="Remove this {list.item}"
            onclick={() => editing.remove(list.path, i)}
          >
            <X />
          </button>
        {/if}
      </div>
      {#if fault}<p class="blood small" role="alert">{fault}</p>{/if}
      {#each one.lists as inner (inner.path.join())}
        {#if inner.folded}
          <details open={isFaulty(inner.sentences) || undefined}>
            <summary class="muted">{inner.lead}</summary>
            <div class="within">
              <Sentences sentences={inner.sentences} list={inner} subject={nameOf(one, inner)} />
            </div>
          </details>
        {:else}
          <div class="within" role="group" aria-label={nameOf(one, inner)}>
            {#if inner.lead}<i class="muted">
                {inner.lead}{inner.sentences.length === 0 ? ', nothing' : ':'}
              </i>{/if}
            <Sentences sentences={inner.sentences} list={inner} subject={nameOf(one, inner)} />
          </div>
        {/if}
      {/each}
    </div>
  {/if}
{/each}
{#if list && list.adds.length > 1}
  <Dropdown label="Add a {list.item}: {subject}" class="slim bare muted">
    {#snippet face()}<Plus />Add a {list.item}{/snippet}
    <div class="adds">
      {#each list.adds as [item, words] (words)}<button
          class="item"
          onclick={() => editing.add(list.path, item)}
        >
          {words}
        </button>{/each}
    </div>
  </Dropdown>
{:else if list?.adds[0]}
  <button class="slim bare muted" onclick={() => editing.add(list.path, list.adds[0]?.[0])}>
    <Plus />Add a {list.item}
  </button>
{/if}
{#if sentences.some(folded)}
  {#if !list && sentences.every(folded)}<i class="muted">Nothing special.</i>{/if}
  <button class="slim bare muted" aria-label="More: {subject}" onclick={() => (unfolded = true)}>
    More…
  </button>
{/if}

<style>
  .words {
    display: flex;
    align-items: start;
  }
  .words p {
    min-width: 0;
    line-height: calc(var(--row) + var(--s2));
  }
  .words button {
    flex: none;
    margin-top: var(--s1);
    padding-inline: var(--s2);
    color: var(--muted);
  }
  .within {
    margin-left: var(--s3);
    padding-left: var(--s4);
    border-left: 1px solid var(--rule);
  }
  .within > i,
  .within > :global(button) {
    vertical-align: middle;
  }
  .fault > .words {
    border-radius: var(--radius);
    background: var(--blood-wash);
  }
  .adds {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
</style>
