<script lang="ts">
  const {
    upTo,
    chosen = null,
    pick,
  }: { upTo: number; chosen?: number | null; pick: (n: number) => unknown } = $props();
</script>

<div>
  {#each { length: upTo }, i (i)}<button
      aria-pressed={chosen === null ? undefined : chosen === i + 1}
      onclick={() => pick(i + 1)}
    >
      {i + 1}
    </button>{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(10, minmax(32px, 1fr));
    gap: var(--s1);
  }
  button {
    padding: 0;
  }
</style>
