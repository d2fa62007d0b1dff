<script lang="ts">
  import Droplet from '@lucide/svelte/icons/droplet';
  import { MENU } from '@vigil/rules/menu';
  import { partyOf } from '@vigil/rules/model/roster';
  import { losingOf } from '@vigil/rules/rules/clock/rounds';
  import { useGame } from '../state/game.svelte';
  import { usePerform } from '../state/perform';
  import Empty from '../ui/Empty.svelte';
  import DeadCard from '../widgets/DeadCard.svelte';
  import PerilCard from './PerilCard.svelte';

  const game = useGame();
  const perform = usePerform();
  const perils = $derived(game.perils);
  const losing = $derived(perils.some(({ bleeding }) => bleeding));
  const dead = $derived(partyOf(game.state).filter(({ death }) => death && !death.final));

  $effect(() => game.selection.follow(() => perils.map(({ creature }) => creature.id)));
</script>

{#if perils.length > 0}
  <div class="bar">
    <button class="primary" onclick={() => perform('endRound')}>End the round<kbd>Shift+Space</kbd></button>
    <button disabled={!losing || !game.rules.binding} onclick={() => perform('bindEveryone')}>
      {MENU.bindEveryone.label}
    </button>
    <button disabled={losingOf(game.state).length === 0} onclick={() => perform('runRounds')}>
      {MENU.runRounds.label}
    </button>
    <span class="muted small push">
      The odds are {perils.some(({ odds }) => odds[0]?.estimated) ? 'estimated' : 'exact'}, and assume no aid.
    </span>
  </div>
{/if}
<div class="scroll page stack">
  {#each perils as peril (peril.creature.id)}<PerilCard {peril} />{/each}
  {#if dead.length > 0}<h2 class="eyebrow">The dead</h2>{/if}
  {#each dead as creature (creature.id)}<DeadCard {creature} />{/each}
  {#if perils.length + dead.length === 0}
    <Empty
      icon={Droplet}
      title="Everyone is on their feet"
      text="Whoever falls to 0 hit points or below appears here, with the odds of lasting each round and what each kind of aid would do."
    >
      <button onclick={() => perform('initiative')}>Go to the fight</button>
    </Empty>
  {/if}
</div>
