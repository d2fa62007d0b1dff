<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    anchor: HTMLElement;
    onclose: () => void;
    children: Snippet;
  }

  const { label, anchor, onclose, children }: Props = $props();
  let popover: HTMLElement;

  const stops = (): HTMLElement[] => [
    ...popover.querySelectorAll<HTMLElement>('button:enabled:not([tabindex="-1"]), input, select'),
  ];

  function show(element: HTMLElement): () => void {
    const before = document.activeElement as HTMLElement | null;
    popover = element;
    element.showPopover({ source: anchor });
    (element.querySelector<HTMLElement>('[data-first]') ?? stops()[0] ?? element).focus();
    return () =>
      queueMicrotask(
        () => document.activeElement === document.body && before?.focus({ preventScroll: true }),
      );
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen =
      target.matches('button') &&
      !event.ctrlKey &&
      !event.metaKey &&
      popover.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
    if (chosen) chosen.click();
    else if (by && !target.matches('select'))
      stops()
        .at((stops().indexOf(target) + by) % stops().length)
        ?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** A choice closes it, unless it is one of those that only set up the choice. */
  function onclick(event: MouseEvent): void {
    event.stopPropagation();
    const button = (event.target as HTMLElement).closest('button');
    if (button && !button.closest('.stepper, [data-stay]')) onclose();
  }
</script>

<div
  popover="auto"
  role="dialog"
  tabindex="-1"
  aria-label={label}
  ontoggle={({ newState }) => newState === 'closed' && onclose()}
  {onkeydown}
  {onclick}
  {@attach show}
>
  {@render children()}
</div>

<style>
  div {
    min-width: 200px;
    max-width: 520px;
    max-height: 90vh;
    padding: var(--s3);
    border: 1px solid var(--rule);
    border-radius: var(--radius-lg);
    background: var(--raised);
    color: var(--ink);
    font: var(--text-md) / 1.4 var(--sans);
    text-align: left;
    white-space: normal;
    box-shadow: var(--shadow);
    cursor: auto;
  }
  div :global(button.item) {
    display: flex;
  }
</style>
