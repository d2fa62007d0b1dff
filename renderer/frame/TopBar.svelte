<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { MENU } from '@vigil/rules/menu';
  import { roundName } from '@vigil/rules/text/fight-words';
  import { useGame } from '../state/game.svelte';
  import { keyName } from '../ui/key-names';

  const game = useGame();
  const { day, round, fight } = $derived(game.state);
</script>

<header class="bar">
  <h1 class="clip">
    {game.date(day, 'long')}{#if fight || round > 1}<span class="muted">&ensp;·&ensp;</span>{roundName(
        round,
      )}{/if}
  </h1>
  <span class="muted clip grow">{fight?.name}</span>
  <button class="bare muted" onclick={() => (game.view = 'rules')}>{game.rules.name}</button>
  <button
    class="bare"
    aria-label="Undo"
    data-repeats
    data-tip="Undo ({keyName(MENU.undo.keys)})"
    disabled={!game.status.canUndo}
    onclick={() => game.change('undo', {})}
  >
    <Undo />
  </button>
  <button
    class="bare"
    aria-label="Redo"
    data-repeats
    data-tip="Redo ({keyName(MENU.redo.keys)})"
    disabled={!game.status.canRedo}
    onclick={() => game.change('redo', {})}
  >
    <Redo />
  </button>
</header>

<style>
  header {
    flex-wrap: nowrap;
  }
  h1 {
    font-size: var(--text-lg);
  }
</style>
