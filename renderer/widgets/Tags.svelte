<script lang="ts">
  import type { Tag } from '@vigil/rules/text/tags';

  const { tags }: { tags: Tag[] } = $props();
</script>

{#each tags as { text, tone, tip }, i (i)}<span class="tag {tone}" data-tip={tip}>{text}</span>{/each}

<style>
  .tag {
    flex: none;
    max-width: 14em;
    padding: 0 calc(var(--s2) + var(--s1));
    overflow: hidden;
    border-radius: var(--s3);
    background: var(--hover);
    font: 500 var(--text-xs) / 17px var(--sans);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .blood {
    background: var(--blood-wash);
  }
  .warning {
    background: var(--amber-wash);
  }
  .mending {
    background: var(--green-wash);
  }
</style>
