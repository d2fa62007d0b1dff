<script lang="ts">
  interface Props {
    label: string;
    value: string;
    save: (value: string) => unknown;
    long?: boolean;
  }

  /** A text that is saved as one action when the GM leaves it. */
  const { label, value, save, long = false }: Props = $props();
  let saved = $derived(value);

  function commit({ currentTarget }: { currentTarget: { value: string } }): void {
    if (currentTarget.value !== saved) save((saved = currentTarget.value));
  }
</script>

<label class="field">
  <span>{label}</span>
  {#if long}<textarea {value} onblur={commit}></textarea>{:else}<input
      {value}
      onchange={commit}
      onblur={commit}
    />{/if}
</label>
