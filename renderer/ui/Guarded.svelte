<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** As the start of a sentence. */
    what: string;
    /** A part that has failed is tried again whenever this changes. */
    shows?: unknown;
    children: Snippet;
  }

  /** A part of the window that can fail alone. */
  const { what, shows, children }: Props = $props();
  let reset: (() => void) | null = null;
  let failedOn: unknown;

  function onerror(error: unknown, again: () => void): void {
    [reset, failedOn] = [again, shows];
    reportError(error);
  }

  function retry(): void {
    const again = reset;
    reset = null;
    again?.();
  }

  $effect(() => {
    if (shows !== failedOn && reset) queueMicrotask(retry);
  });
</script>

<svelte:boundary {onerror}>
  {@render children()}
  {#snippet failed()}
    <p class="wrap" role="alert">
      {what} met a fault. The campaign is safe. <button class="slim" onclick={retry}>Show it again</button>
    </p>
  {/snippet}
</svelte:boundary>

<style>
  p {
    align-content: start;
    padding: var(--s3) var(--s5);
  }
</style>
