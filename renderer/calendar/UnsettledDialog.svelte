<script lang="ts">
  import { bleedingOf } from '@vigil/rules/campaign/roster';
  import { MENU } from '@vigil/rules/menu';
  import { whyDayCannotEnd } from '@vigil/rules/recovery/advance';
  import { bindEveryone } from '../bleeding/binding';
  import Dialog from '../common/Dialog.svelte';
  import { useGame } from '../common/game.svelte';

  const { proceed }: { proceed: () => Promise<boolean> } = $props();
  const game = useGame();
  const obstacle = $derived(whyDayCannotEnd(game.state));
  const bleeding = $derived(bleedingOf(game.state).length > 0);

  function submit(): Promise<boolean> | boolean {
    if (!obstacle) return proceed();
    if (bleeding) bindEveryone(game);
    else void game.run({ type: 'endFight' });
    return false;
  }
</script>

<Dialog title="Before the day ends" size="narrow" {submit}>
  <p role="status">{obstacle ?? 'All is settled.'}</p>
  {#snippet buttons()}
    {#if bleeding}<button type="button" onclick={() => game.run({ type: 'runRounds' })}>
        {MENU.runRounds.label}
      </button>{/if}
    <button class="primary">
      {bleeding ? MENU.bindEveryone.label : obstacle ? 'End the fight' : 'Go on'}
    </button>
  {/snippet}
</Dialog>
