<script lang="ts">
  import { listOf } from '@vigil/rules/base/phrases';
  import { MENU } from '@vigil/rules/menu';
  import { whyDayCannotEnd } from '@vigil/rules/rules/clock/advance';
  import { wastingOf } from '@vigil/rules/rules/conditions/effects';
  import { bleedingOf } from '@vigil/rules/rules/near-death/rule-sets';
  import { bindEveryone } from '../dialogs/binding';
  import { useGame } from '../state/game.svelte';
  import Dialog from '../ui/Dialog.svelte';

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
