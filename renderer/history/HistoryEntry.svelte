<script lang="ts">
  import type { LogEntry } from '@vigil/rules/history/entry';
  import { timeOfDay } from '@vigil/rules/model/time';
  import CorrectionDialog from '../dialogs/CorrectionDialog.svelte';
  import { useGame } from '../state/game.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import { when } from '../ui/when';
  import EntryLines from '../widgets/EntryLines.svelte';

  const { entry, latest, showFight }: { entry: LogEntry; latest: boolean; showFight: () => void } = $props();
  const game = useGame();
</script>

<li>
  <span class="muted small" data-tip="Entered {when(entry.at)}">
    {game.date(entry.day, 'long')}{entry.minute === undefined
      ? ''
      : `, ${timeOfDay(entry.minute)}`}{entry.round === 1 ? '' : `, round ${entry.round}`}
  </span>
  <div><EntryLines {entry} /></div>
  <span class="buttons">
    {#if entry.events.some(({ type }) => type === 'fightBegan')}<button
        class="slim bare muted"
        onclick={showFight}
      >
        This fight
      </button>{/if}
    {#if entry.correctable}<button
        class="slim bare muted"
        onclick={() => dialogs.open(CorrectionDialog, { subject: { entry } })}
      >
        Correct…
      </button>{/if}
    <button class="slim bare muted" disabled={latest} onclick={() => game.change('goBack', { n: entry.n })}>
      Go back to here
    </button>
  </span>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 13.5em minmax(0, 1fr) auto;
    align-items: baseline;
    gap: var(--s4);
    padding: var(--s2) var(--s5);
    border-bottom: 1px solid var(--rule);
    content-visibility: auto;
    contain-intrinsic-size: auto var(--control);
  }
  li:hover {
    background: var(--panel);
  }
  .buttons {
    white-space: nowrap;
  }
</style>
