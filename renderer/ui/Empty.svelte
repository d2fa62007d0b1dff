<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  const {
    icon: Icon,
    title,
    text,
    children,
  }: { icon: Component; title: string; text: string; children?: Snippet } = $props();
</script>

<div class="empty stack">
  <Icon strokeWidth={1.25} />
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  <div class="wrap">{@render children?.()}</div>
</div>

<style>
  .empty {
    --icon: var(--s7);
    justify-items: center;
    max-width: 460px;
    margin: 14vh auto var(--s6);
    text-align: center;
  }
  .empty > :global(svg) {
    color: var(--edge);
  }
  .wrap {
    --icon: var(--s5);
    justify-content: center;
  }
</style>
