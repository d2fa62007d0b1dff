<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Popover from './Popover.svelte';

  interface Props extends HTMLButtonAttributes {
    label: string;
    /** What the button shows, if not the label. */
    face?: Snippet;
    children: Snippet;
  }

  const { label, face, children, ...button }: Props = $props();
  let anchor = $state.raw<HTMLElement | null>(null);
  let wasOpen = false;

  function toggle(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.stopPropagation();
    // The press that starts this click has already dismissed an open popover.
    anchor = wasOpen || anchor ? null : event.currentTarget;
    wasOpen = false;
  }
</script>

<button
  type="button"
  aria-haspopup="dialog"
  aria-expanded={anchor !== null}
  aria-label={face && label}
  onpointerdown={() => (wasOpen = anchor !== null)}
  onclick={toggle}
  {...button}
>
  {#if face}{@render face()}{:else}{label}<ChevronDown />{/if}
</button>
{#if anchor}
  <Popover {label} {anchor} onclose={() => (anchor = null)}>{@render children()}</Popover>
{/if}
