<script lang="ts">
  import { listOf } from '@vigil/rules/base/phrases';
  import { useGame } from '../state/game.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';

  const { who, diesOn, days, watchful }: { who: string[]; diesOn: number; days: number; watchful: boolean } =
    $props();
  const game = useGame();
  const safeDays = $derived(diesOn - game.state.day);
  const names = $derived(listOf(who.map((id) => game.state.creatures[id]?.name ?? '')));

  async function goOn(): Promise<void> {
    if (await game.run({ type: 'endDays', days, watchful })) dialogs.close();
  }
</script>

<Dialog
  title="{names} will die"
  size="narrow"
  submit={() => safeDays === 0 || game.run({ type: 'endDays', days: safeDays, watchful })}
>
  <p>
    On the present plan, {names} will die when {safeDays === 0 ? 'today' : game.date(diesOn)} ends. A cure or a
    physician could still prevent it.
  </p>
  {#snippet buttons()}
    <button type="button" onclick={goOn}>Let it happen</button>
    <button class="primary">
      {safeDays === 0 ? 'Not yet' : `Stop on the morning of ${game.date(diesOn)}`}
    </button>
  {/snippet}
</Dialog>
