<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    id: string;
    label: string;
    listLabel: string;
    value: string;
    options: { label: string; hint: string }[];
    /** The option that the arrow keys have reached, or −1 for none. */
    chosen: number;
    pick: (index: number) => unknown;
    /** The key that takes the chosen option, or else the first, if it is not Enter. */
    pickKey?: string;
    /** What goes between the field and its list. */
    children?: Snippet;
  }

  let {
    id,
    label,
    listLabel,
    value = $bindable(),
    options,
    chosen = $bindable(),
    pick,
    pickKey,
    children,
    onkeydown,
    ...input
  }: Props = $props();

  function step(by: -1 | 1): void {
    const from = chosen < 0 && by < 0 ? 0 : chosen;
    chosen = (from + by + options.length) % options.length;
  }

  $effect(() => {
    if (options[chosen]) document.getElementById(`${id}-${chosen}`)?.scrollIntoView({ block: 'nearest' });
  });

  function onKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing || options.length === 0) return onkeydown?.(event);
    if (event.key === 'ArrowDown') step(1);
    else if (event.key === 'ArrowUp') step(-1);
    else if (event.key === pickKey && !event.shiftKey) pick(Math.max(0, chosen));
    else return onkeydown?.(event);
    event.preventDefault();
  }
</script>

<input
  {id}
  role="combobox"
  autocomplete="off"
  aria-label={label}
  aria-autocomplete="list"
  aria-expanded={options.length > 0}
  aria-controls="{id}-options"
  aria-activedescendant={options[chosen] && `${id}-${chosen}`}
  bind:value
  onkeydown={onKey}
  {...input}
/>
{@render children?.()}
<div id="{id}-options" role="listbox" aria-label={listLabel} tabindex="-1" hidden={options.length === 0}>
  {#each options as { label, hint }, i (i)}
    <!-- svelte-ignore a11y_click_events_have_key_events (the input takes the keys) -->
    <div
      id="{id}-{i}"
      class="line"
      role="option"
      tabindex="-1"
      aria-selected={i === chosen}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => pick(i)}
    >
      <span class="clip">{label}</span><span class="muted small push clip">{hint}</span>
      {#if pickKey && i === Math.max(0, chosen)}<kbd>{pickKey}</kbd>{/if}
    </div>
  {/each}
</div>

<style>
  [role='listbox'] {
    max-height: 50vh;
    overflow: auto;
  }
</style>
