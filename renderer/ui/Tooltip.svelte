<script lang="ts">
  let source = $state.raw<HTMLElement | null>(null);

  const HOVER_MS = 250;
  let timer: ReturnType<typeof setTimeout>;

  function hide(): void {
    clearTimeout(timer);
    source = null;
  }

  function follow({ target, type }: Event): void {
    const found = target instanceof Element ? target.closest<HTMLElement>('[data-tip]') : null;
    if (found === source) return;
    hide();
    if (found?.dataset.tip && found.ariaExpanded !== 'true')
      timer = setTimeout(
        () => (source = found.isConnected ? found : null),
        type === 'focusin' ? 0 : HOVER_MS,
      );
  }
</script>

<!-- One tooltip serves everything that has a `data-tip`, on hover and on focus. -->
<svelte:document
  onpointerover={follow}
  onfocusin={follow}
  onfocusout={hide}
  onpointerdown={hide}
  onkeydown={hide}
/>

{#each source ? [source] : [] as anchor (anchor)}
  <div popover="manual" role="tooltip" {@attach (tip) => tip.showPopover({ source: anchor })}>
    {anchor.dataset.tip}
  </div>
{/each}

<style>
  div {
    max-width: 340px;
    padding: var(--s2) var(--s3);
    border: 0;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--ground);
    font-size: var(--text-sm);
    white-space: pre-line;
    pointer-events: none;
  }
</style>
