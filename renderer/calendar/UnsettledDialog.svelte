<script lang="ts">
  import { bleedingOf, wastingOf } from '@vigil/rules/campaign/roster';
  import { listOf } from '@vigil/rules/log/phrases';
  import { MENU } from '@vigil/rules/menu';
  import { whyDayCannotEnd } from '@vigil/rules/recovery/advance';
  import { bindEveryone } from '../bleeding/binding';
  import Dialog from '../common/Dialog.svelte';
  import { useGame } from '../common/game.svelte';

  const { proceed }: { proceed: () => Promise<boolean> } = $props();
  const game = useGame();
  const obstacle = $derived(whyDayCannotEnd(game.state));
  const bleeding = $derived(bleedingOf(game.state).length > 0);

  const wasting = $derived(wastingOf(game.state).map(({ name }) => name));

  async function submit(): Promise<boolean> {
    if (bleeding) {
      bindEveryone(game);
      return false;
    }
    return (!game.state.fight || (await game.run({ type: 'endFight' }))) && proceed();
  }
</script>

<Dialog title="Before the day ends" size="narrow" {submit}>
  <p role="status">{obstacle ?? (wasting.length > 0 ? '' : 'All is settled.')}</p>
  {#if wasting.length > 0}<p class="warning">
      An effect is still taking hit points from {listOf(wasting)}. Ending the day ends it, with no more lost.
    </p>{/if}
  {#snippet buttons()}
    {#if bleeding || wasting.length > 0}<button type="button" onclick={() => game.run({ type: 'runRounds' })}>
        {MENU.runRounds.label}
      </button>{/if}
    <button class="primary">
      {bleeding ? MENU.bindEveryone.label : obstacle ? 'End the fight and go on' : 'Go on'}
    </button>
  {/snippet}
</Dialog>
