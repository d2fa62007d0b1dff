<script lang="ts">
  import { completionsOf } from '@vigil/rules/command-line/completion';
  import type { Context } from '@vigil/rules/command-line/verb';
  import { previewer } from '../state/previewer.svelte';
  import Combobox from '../ui/Combobox.svelte';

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
  let completing = $state(false);
  const preview = $derived(line.trim() ? previewer.previewOf?.(line, context()) : null);
  const completions = $derived(line && completing ? completionsOf(line, context()) : []);
  // Any change to the list starts the choice again.
  let chosen = $derived(completions && -1);

  function complete(index: number): void {
    line = completions[index]?.line ?? line;
  }

  /** A list in the flow stays, or the button that is being clicked would move from under the pointer. */
  function onblur(): void {
    if (floating) completing = false;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !line) return;
    if (event.key === 'Enter' && chosen >= 0) complete(chosen);
    else if (event.key === 'Enter') onenter();
    else if (event.key === 'Escape') line = '';
    else return;
    event.preventDefault();
  }
</script>

<div class={['typing', { floating }]}>
  <Combobox
    {id}
    {label}
    {placeholder}
    listLabel="Completions"
    options={completions}
    pick={complete}
    pickKey="Tab"
    bind:value={line}
    bind:chosen
    onfocus={() => (completing = true)}
    {onblur}
    {onkeydown}
  >
    <output for={id} aria-label="Preview" class={preview?.runs ? preview.tone : 'muted'}>
      {preview?.text}
    </output>
  </Combobox>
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
  .typing :global([role='listbox']) {
    padding: var(--s2);
    border: 1px solid var(--rule);
    border-radius: var(--radius-lg);
    background: var(--raised);
  }
  .floating :global([role='listbox']) {
    position: absolute;
    bottom: calc(100% + var(--s2));
    z-index: 6;
    width: min(460px, 90%);
    box-shadow: var(--shadow);
  }
</style>
