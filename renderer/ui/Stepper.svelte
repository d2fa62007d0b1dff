<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  let { label, value = $bindable(), min = 1 }: { label: string; value: string; min?: number } = $props();

  function step(by: number): void {
    value = String(Math.max(min, (parseInt(value) || 0) + by));
  }
</script>

<span class="stepper">
  <button type="button" tabindex="-1" aria-label="Less" onclick={() => step(-1)}><Minus /></button>
  <input
    class="figure"
    inputmode="numeric"
    aria-label={label}
    bind:value
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
  <button type="button" tabindex="-1" aria-label="More" onclick={() => step(1)}><Plus /></button>
</span>

<style>
  .stepper {
    display: inline-flex;
    gap: var(--s1);
  }
  button {
    width: var(--control);
    padding: 0;
  }
</style>
