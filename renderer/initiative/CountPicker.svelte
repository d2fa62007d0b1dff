<script lang="ts">
  import { turnCommand } from '@vigil/rules/commands/next-step';
  import { MENU } from '@vigil/rules/menu';
  import { turnOrder } from '@vigil/rules/rules/combat/turn-order';
  import { earliestHold } from '@vigil/rules/rules/combat/waiting';
  import { useGame } from '../state/game.svelte';
  import { keyName } from '../ui/key-names';
  import NumberPad from '../ui/NumberPad.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberTyped } from '../ui/typed';
  import type { Row } from './rows';

  const { row }: { row: Row } = $props();
  const game = useGame();
  const who = $derived(row.band.members[0] ?? '');
  const turn = $derived(turnOrder(game.state).find(({ key }) => key === row.key));
  const earliest = $derived(turn ? earliestHold(turnOrder(game.state), turn) : null);
  const mayWait = $derived(earliest !== null);
  let until = $derived(`${earliest ?? ''}`);

  const wait = (count: number | null): unknown =>
    game.run({ type: 'wait', who: turn?.actors ?? [], until: count });
</script>

<div class="stack">
  <p><span class="name">{row.name}</span> <span class="muted">{row.sum}</span></p>
  <fieldset>
    <legend>Set the d10</legend>
    <NumberPad upTo={10} chosen={row.band.die} pick={(die) => game.run({ type: 'setDie', who, die })} />
  </fieldset>
  <div>
    {#if game.state.fight?.phase === 'act'}
      <button class="item" disabled={!row.able} onclick={() => turn && game.run(turnCommand(turn))}>
        {#if row.waiting}Act now<kbd>{keyName(MENU.stepIn.keys)}</kbd>{:else}Go to this turn{/if}
      </button>
      <button class="item" disabled={!mayWait || turn?.total === null} onclick={() => wait(null)}>
        Hold the action{#if row.acting}<kbd>{keyName(MENU.wait.keys)}</kbd>{/if}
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
  {#if game.state.fight?.phase === 'act' && mayWait}
    <div class="line">
      <Stepper label="Count" bind:value={until} />
      <button onclick={() => wait(numberTyped(until))}>Hold until that count</button>
    </div>
  {/if}
</div>
