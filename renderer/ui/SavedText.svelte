<script lang="ts">
  import { onDestroy } from 'svelte';

  interface Props {
    label: string;
    value: string;
    save: (value: string) => unknown;
    long?: boolean;
  }

  /** A text that is saved as one action when the GM leaves it, or closes the window. */
  const { label, value, save, long = false }: Props = $props();
  let saved = $derived(value);

  let draft = $derived(value);

  function commit(): void {
    if (draft !== saved) save((saved = draft));
  }

  // A dialog or a view can be taken away while the field still has the focus.
  onDestroy(() => {
    const last = draft;
    if (last !== saved) queueMicrotask(() => save(last));
  });
</script>

<svelte:window onbeforeunload={commit} />

<label class="field">
  <span>{label}</span>
  {#if long}<textarea bind:value={draft} onblur={commit}></textarea>{:else}<input
      bind:value={draft}
      onchange={commit}
      onblur={commit}
    />{/if}
</label>
