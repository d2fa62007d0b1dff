<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { slotWords, type Slot } from '@vigil/rules/text/sentences/sentence';
  import Check from '../ui/Check.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import { numberTyped } from '../ui/typed';
  import { useEditing } from './editing.svelte';
  import FigureMenu from './FigureMenu.svelte';

  const { slot, faulty }: { slot: Slot; faulty: boolean } = $props();
  const editing = useEditing();
  const set = (value: unknown): void => editing.set(slot.path, value);
</script>

{#if slot.kind === 'choice'}
  {const { choices } = $derived(slot)}
  <select
    aria-label={slot.label}
    bind:value={() => (slot.kind === 'choice' ? slot.chosen : 0), (at) => set(choices[at]?.[0])}
  >
    {#each choices as [, words], i (i)}<option value={i}>{words}</option>{/each}
  </select>
{:else if slot.kind === 'several'}
  {const { value, choices } = $derived(slot)}
  <Dropdown label={slot.label} class="slim several">
    {#snippet face()}{slotWords(slot)}<ChevronDown />{/snippet}
    {#each choices as [choice, words] (choice)}
      <Check
        label={words}
        bind:checked={
          () => value.includes(choice as string),
          (on) => set(on ? [...value, choice] : value.filter((one) => one !== choice))
        }
      />
    {/each}
  </Dropdown>
{:else}
  {const { value, kind } = $derived(slot)}
  <span class="joined">
    <input
      class={kind}
      aria-label={slot.label}
      aria-invalid={faulty}
      autocomplete="off"
      spellcheck={kind === 'text'}
      bind:value={
        () => `${value}`,
        (typed) => editing.set(slot.path, kind === 'number' ? numberTyped(typed) : typed, true)
      }
      onblur={() => editing.leaveField()}
    />{#if slot.kind === 'figure'}
      <Dropdown label="{slot.label}: choose" class="slim bare" tabindex={-1}>
        {#snippet face()}<ChevronDown />{/snippet}
        <FigureMenu value={slot.value} dice={slot.dice} {set} />
      </Dropdown>
    {/if}
  </span>
{/if}

<style>
  input,
  select {
    width: auto;
    min-width: 2.4em;
    min-height: calc(var(--row) - var(--s1));
    padding-inline: var(--s2);
    field-sizing: content;
    font-weight: 600;
  }
  input.text {
    min-width: 6em;
    font-weight: 400;
  }
  .joined {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
  }
  .joined > :global(button) {
    padding-inline: var(--s1);
  }
</style>
