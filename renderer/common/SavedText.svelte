<script lang="ts">
  interface Props {
    label: string;
    value: string;
    save: (value: string) => unknown;
    long?: boolean;
  }

  /** A text that is saved as one action when the GM leaves it, or closes the window. */
  const { label, value, save, long = false }: Props = $props();
  let saved = $derived(value);

  let field = $state<HTMLInputElement | HTMLTextAreaElement>();

  function commit(): void {
    if (field && field.value !== saved) save((saved = field.value));
  }
</script>

<svelte:window onbeforeunload={commit} />

<label class="field">
  <span>{label}</span>
  {#if long}<textarea {value} bind:this={field} onblur={commit}></textarea>{:else}<input
      {value}
      bind:this={field}
      onchange={commit}
      onblur={commit}
    />{/if}
</label>
