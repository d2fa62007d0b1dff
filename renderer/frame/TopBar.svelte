<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { MENU } from '@vigil/rules/menu';
  import { timeOfDay } from '@vigil/rules/model/time';
  import { roundName } from '@vigil/rules/text/fight-words';
  import { useGame } from '../state/game.svelte';
  import { usePerform } from '../state/perform';
  import { keyName } from '../ui/key-names';

  const game = useGame();
  const perform = usePerform();
  const { day, minute, round, fight } = $derived(game.state);
</script>

<header class="bar">
  <h1 class="clip">
    {game.date(day, 'long')}{#if fight || round > 1}<span class="muted">&ensp;·&ensp;</span>{roundName(
        round,
      )}{/if}
  </h1>
  <button
    class="bare time"
    aria-label="The time: {timeOfDay(minute)}"
    data-tip="Pass time ({keyName(MENU.passTime.keys)})"
    onclick={() => perform('passTime')}
  >
    {timeOfDay(minute)}
  </button>
  <span class="muted clip grow">{fight?.name}</span>
  <button class="bare muted" onclick={() => (game.view = 'rules')}>{game.rules.name}</button>
  <button
    class="bare"
    aria-label="Undo"
    data-repeats
    data-tip="Undo ({keyName(MENU.undo.keys)})"
    disabled={!game.status.canUndo}
    onclick={() => perform('undo')}
  >
    <Undo />
  </button>
  <button
    class="bare"
    aria-label="Redo"
    data-repeats
    data-tip="Redo ({keyName(MENU.redo.keys)})"
    disabled={!game.status.canRedo}
    onclick={() => perform('redo')}
  >
    <Redo />
  </button>
</header>

<style>
  .time {
    font-size: var(--text-name);
  }
  header {
    flex-wrap: nowrap;
  }
  h1 {
    font-size: var(--text-lg);
  }
</style>
