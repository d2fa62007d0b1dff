<script lang="ts">
  import { turnCommand } from '@vigil/rules/commands/next-step';
  import { useGame } from '../state/game.svelte';
  import { keyName } from '../ui/key-names';
  import NumberPad from '../ui/NumberPad.svelte';
  import type { Row } from './rows';

  const { row }: { row: Row } = $props();
  const game = useGame();
  const who = $derived(row.band.members[0] ?? '');
</script>

<div class="stack">
  <p><span class="name">{row.name}</span> <span class="muted">{row.sum}</span></p>
  <fieldset>
    <legend>Set the d10</legend>
    <NumberPad upTo={10} chosen={row.band.die} pick={(die) => game.run({ type: 'setDie', who, die })} />
  </fieldset>
  <div>
    {#if game.state.fight?.phase === 'act'}
      <button class="item" disabled={!row.able} onclick={() => game.run(turnCommand(row))}>
        Go to this turn
      </button>
      <button
        class="item"
        disabled={!row.tie || row.tie === 'first'}
        onclick={() => game.run({ type: 'reorderTie', who, by: -1 })}
      >
        Earlier in the tie<kbd>{keyName('Alt+↑')}</kbd>
      </button>
      <button
        class="item"
        disabled={!row.tie || row.tie === 'last'}
        onclick={() => game.run({ type: 'reorderTie', who, by: 1 })}
      >
        Later in the tie<kbd>{keyName('Alt+↓')}</kbd>
      </button>
    {:else}
      <button class="item" onclick={() => game.run({ type: 'setDie', who, die: null })}>
        Leave it to the roll
      </button>
    {/if}
  </div>
</div>
