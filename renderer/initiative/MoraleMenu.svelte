<script lang="ts">
  import { useGame } from '../state/game.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberOrBlank, numberTyped } from '../ui/typed';

  const {
    who,
    rating,
    label = 'Morale',
  }: { who: string[]; rating: number | undefined; label?: string } = $props();
  const game = useGame();
  let [modifier, given] = $state(['0', '']);
  const [first = ''] = $derived(who);
  const leads = $derived(!!game.state.fight?.leaders?.includes(first));

  function roll(): void {
    void game.run({
      type: 'morale',
      who,
      modifier: numberOrBlank(modifier) ?? 0,
      ...(rating === undefined && { rating: numberTyped(given) }),
    });
  }
</script>

<Dropdown {label} class="slim" subject={who.join()}>
  <div class="stack" {@attach () => () => (modifier = '0')}>
    {#if rating === undefined}<div class="line">
        <Stepper label="The morale rating" min={2} bind:value={given} />is the rating
      </div>{/if}
    <div class="line">
      <Stepper label="The morale modifier" min={-20} bind:value={modifier} />to the rating
    </div>
    <button class="primary" onclick={roll}>Check morale</button>
  </div>
  <hr />
  <button class="item" onclick={() => game.run({ type: 'quit', who, fate: 'fled' })}>Flee</button>
  <button class="item" onclick={() => game.run({ type: 'quit', who, fate: 'taken' })}>Surrender</button>
  <button
    class="item"
    disabled={who.length > 1}
    onclick={() => game.run({ type: 'setLeader', who: first, leads: !leads })}
  >
    {leads ? 'No longer the leader' : 'Mark as the leader'}
  </button>
</Dropdown>

<style>
  .stack {
    gap: var(--s2);
  }
</style>
