<script lang="ts">
  import { completionsOf } from '@vigil/rules/command-line/completion';
  import { previewOf } from '@vigil/rules/command-line/preview';
  import type { Context } from '@vigil/rules/command-line/read-line';

  interface Props {
    id: string;
    label: string;
    placeholder: string;
    line: string;
    context: () => Context;
    onenter: () => void;
    /** Completions float above the line, or follow it in the flow. */
    floating?: boolean;
  }

  let { id, label, placeholder, line = $bindable(), context, onenter, floating = false }: Props = $props();
  let focused = $state(false);
  const preview = $derived(line.trim() ? previewOf(line, context()) : null);
  const completions = $derived(line && focused ? completionsOf(line, context()) : []);
  // Any change to the list starts the choice again.
  let chosen = $derived(completions && -1);

  function complete(index: number): void {
    line = completions[index]?.line ?? line;
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !line) return;
    if (event.key === 'Enter' && chosen >= 0) complete(chosen);
    else if (event.key === 'Enter') onenter();
    else if (event.key === 'Tab' && !event.shiftKey && completions.length > 0) complete(Math.max(0, chosen));
    else if (by && completions.length > 0)
      chosen = (Math.max(chosen, by < 0 ? 0 : -1) + by + completions.length) % completions.length;
    else if (event.key === 'Escape') line = '';
    else return;
    event.preventDefault();
  }
</script>

<div class={['typing', { floating }]}>
  <input
    {id}
    {placeholder}
    role="combobox"
    autocomplete="off"
    aria-label={label}
    aria-autocomplete="list"
    aria-expanded={completions.length > 0}
    aria-controls="{id}-completions"
    aria-activedescendant={chosen >= 0 ? `${id}-${chosen}` : undefined}
    bind:value={line}
    onfocus={() => (focused = true)}
    onblur={() => (focused = false)}
    {onkeydown}
  />
  <output for={id} aria-label="Preview" class={preview?.runs ? preview.tone : 'muted'}>
    {preview?.text}
  </output>
  <div id="{id}-completions" role="listbox" aria-label="Completions" hidden={completions.length === 0}>
    {#each completions as { label, hint }, i (i)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the input takes the keys) -->
      <div
        id="{id}-{i}"
        class="line"
        role="option"
        tabindex="-1"
        aria-selected={i === chosen}
        onmousedown={(e) => e.preventDefault()}
        onclick={() => complete(i)}
      >
        <span class="clip">{label}</span><span class="muted small push clip">{hint}</span>
        {#if i === Math.max(0, chosen)}<kbd>Tab</kbd>{/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .typing {
    display: grid;
    gap: var(--s2) var(--s4);
  }
  .floating {
    grid-template-columns: minmax(0, 5fr) minmax(0, 8fr);
    align-items: center;
  }
  output {
    display: -webkit-box;
    overflow: hidden;
    line-height: var(--s5);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  [role='listbox'] {
    padding: var(--s2);
    border: 1px solid var(--rule);
    border-radius: var(--radius-lg);
    background: var(--raised);
  }
  .floating [role='listbox'] {
    position: absolute;
    bottom: calc(100% + var(--s2));
    z-index: 6;
    width: min(460px, 90%);
    box-shadow: var(--shadow);
  }
</style>
