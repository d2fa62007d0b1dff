<script lang="ts">
  import { MENU } from '@vigil/rules/menu';
  import { whyDayCannotEnd } from '@vigil/rules/rules/clock/advance';
  import { bleedingOf } from '@vigil/rules/rules/near-death/status';
  import { useGame } from '../state/game.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { bindEveryone } from './binding';

  const { proceed }: { proceed: () => Promise<boolean> } = $props();
  const game = useGame();
  const obstacle = $derived(whyDayCannotEnd(game.state));
  const bleeding = $derived(bleedingOf(game.state).length > 0);

  async function submit(): Promise<boolean> {
    if (bleeding) {
      if (game.rules.binding) bindEveryone(game);
      else await game.run({ type: 'runRounds' });
      return false;
    }
    return (!game.state.fight || (await game.run({ type: 'endFight' }))) && proceed();
  }
</script>

<Dialog title="Before the day ends" size="narrow" {submit}>
  <p role="status">{obstacle ?? 'All is settled.'}</p>
  {#snippet buttons()}
    {#if bleeding && game.rules.binding}<button type="button" onclick={() => game.run({ type: 'runRounds' })}>
        {MENU.runRounds.label}
      </button>{/if}
    <button class="primary">
      {bleeding
        ? MENU[game.rules.binding ? 'bindEveryone' : 'runRounds'].label
        : obstacle
          ? 'End the fight and go on'
          : 'Go on'}
    </button>
  {/snippet}
</Dialog>
