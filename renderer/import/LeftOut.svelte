<script lang="ts">
  const { sentences, few = 4 }: { sentences: string[]; few?: number } = $props();
  let all = $state(false);
  const shown = $derived(all || sentences.length <= few ? sentences : sentences.slice(0, few - 1));
</script>

{#if sentences.length > 0}
  <div class="banner">
    <ul aria-label="Left out">
      {#each shown as sentence, i (i)}<li>{sentence}</li>{/each}
    </ul>
    {#if shown.length < sentences.length}
      <button type="button" class="slim" onclick={() => (all = true)}>
        Show {sentences.length - shown.length} more
      </button>
    {/if}
  </div>
{/if}

<style>
  button {
    margin-top: var(--s2);
  }
</style>
