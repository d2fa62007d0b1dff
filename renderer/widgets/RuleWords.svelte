<script lang="ts">
  import { sentenceWords, type Sentence } from '@vigil/rules/text/sentences/sentence';
  import RuleWords from './RuleWords.svelte';

  const { sentences }: { sentences: Sentence[] } = $props();
</script>

{#each sentences.filter(({ idle }) => !idle) as one, i (i)}
  <p>{sentenceWords(one)}</p>
  {#each one.lists as { lead, item, sentences: inner }, j (j)}
    {#if inner.length > 0}
      <div>
        {#if lead && item === 'step'}<i class="muted">{lead}:</i>{/if}<RuleWords sentences={inner} />
      </div>
    {:else if one.lists.length === 1 && sentenceWords(one).endsWith(':') && item === 'step'}
      <div class="muted">Nothing.</div>
    {/if}
  {/each}
{/each}

<style>
  p {
    overflow-wrap: anywhere;
  }
  div {
    margin-left: var(--s3);
    padding-left: var(--s4);
    border-left: 1px solid var(--rule);
  }
</style>
