<script lang="ts">
  import type { LogEntry } from '@vigil/rules/history/entry';
  import { useGame } from '../state/game.svelte';
  import EntryLines from '../widgets/EntryLines.svelte';

  const game = useGame();
  const SHOWN = 30;
  const onlyATurn = (entry?: LogEntry): boolean =>
    entry?.events.length === 1 && entry.events[0]?.type === 'turnBegan';
  // Of a run of turns in which nothing happened, the last is enough. History has them all.
  const entries = $derived(
    game.log.filter((entry, i) => !(onlyATurn(entry) && onlyATurn(game.log[i + 1]))).slice(-SHOWN),
  );
</script>

<aside aria-label="Log">
  <div class="bar">
    <h2 class="eyebrow">Log</h2>
    <button class="bare muted push small" onclick={() => (game.view = 'history')}>Search or correct</button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="scroll" tabindex="0">
    <div role="log">
      {#each entries as entry (entry.n)}
        <div class="entry"><EntryLines {entry} /></div>
      {:else}
        <p class="muted">Every action is written here, with the arithmetic of its dice.</p>
      {/each}
    </div>
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--rule);
    background: var(--panel);
    contain: strict;
  }
  .bar {
    padding-right: var(--s3);
  }
  /* Reversed, so that it stays scrolled to the newest entry with no script. */
  .scroll {
    display: flex;
    flex-direction: column-reverse;
  }
  [role='log'] {
    margin-bottom: auto;
    padding: var(--s3) calc(var(--s5) + var(--s2)) var(--s3) var(--s5);
    font-size: var(--text-sm);
  }
  .entry {
    padding-block: calc(var(--s1) + 1px);
  }
</style>
