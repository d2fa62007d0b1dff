<script lang="ts">
  import type { MoonPhase } from '@vigil/rules/calendar/moons';

  const { moon }: { moon: MoonPhase } = $props();
  const LIT = {
    new: '',
    'first quarter': 'M6 1a5 5 0 0 1 0 10Z',
    full: 'M6 1a5 5 0 0 1 0 10A5 5 0 0 1 6 1',
    'last quarter': 'M6 1a5 5 0 0 0 0 10Z',
  };
</script>

{#if moon.quarter}
  <svg
    viewBox="0 0 12 12"
    role="img"
    aria-label="{moon.name}: {moon.quarter}"
    data-tip="{moon.name}: {moon.quarter}"
  >
    <circle cx="6" cy="6" r="5" /><path d={LIT[moon.quarter]} />
  </svg>
{/if}

<style>
  svg {
    flex: none;
    width: var(--s4);
  }
  circle {
    fill: var(--moon-dark);
    stroke: var(--muted);
  }
  path {
    fill: var(--moon-lit);
  }
</style>
