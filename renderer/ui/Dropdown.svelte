<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Popover from './Popover.svelte';

  interface Props extends HTMLButtonAttributes {
    label: string;
    /** What the button shows, if not the label. */
    face?: Snippet;
    /** What it is about. It closes if that becomes something else. */
    subject?: string;
    children: Snippet;
  }

  const { label, face, subject, children, ...button }: Props = $props();
  const about = $derived(subject);
  let anchor = $derived<HTMLElement | null>((void about, null));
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
  data-repeats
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
