<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Context } from '@vigil/rules/command-line/verb';
  import { useGame } from '../state/game.svelte';
  import LineInput from '../widgets/LineInput.svelte';
  import { COMMAND_LINE } from './keys';

  const game = useGame();
  const context = (): Context => ({
    state: game.state,
    selection: game.selected.map(({ id }) => id),
    newId: 'troop-preview',
  });
  const placeholder = $derived.by(() => {
    const [first, ...others] = game.selected.filter(({ death }) => !death);
    if (!first) return 'Type anywhere: a name and damage, or 6x gob';
    return `${others.length > 0 ? `${others.length + 1} selected` : first.name}: 7 hurts, +7 heals`;
  });

  function takeUp(index: number): void {
    [game.line = ''] = game.unrun.splice(index, 1, ...(game.line ? [game.line] : []));
    document.getElementById(COMMAND_LINE)?.focus();
  }
</script>

{#if game.unrun.length > 0}
  <div class="wrap unrun" role="group" aria-label="Lines that did not run">
    <span class="warning">Not run:</span>
    {#each game.unrun as line, i (i)}<button class="slim" onclick={() => takeUp(i)}>{line}</button>{/each}
    <button class="bare slim" aria-label="Forget them" onclick={() => (game.unrun = [])}><X /></button>
  </div>
{/if}
<div class="command">
  <LineInput
    id={COMMAND_LINE}
    label="Command line"
    {placeholder}
    {context}
    floating
    bind:line={game.line}
    onenter={() => game.enter()}
  />
</div>

<style>
  .command {
    display: grid;
    align-items: center;
    height: calc(var(--s7) + var(--s1));
    padding-inline: var(--s5);
  }
  .unrun {
    padding: var(--s3) var(--s5) 0;
  }
</style>
