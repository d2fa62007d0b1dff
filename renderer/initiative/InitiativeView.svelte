<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { useGame } from '../state/game.svelte';
  import { usePerform } from '../state/perform';
  import { bringIn } from '../state/troops';
  import Empty from '../ui/Empty.svelte';
  import FightBar from './FightBar.svelte';
  import FightTable from './FightTable.svelte';

  const game = useGame();
  const perform = usePerform();
  const fighting = $derived(game.state.fight !== null);
</script>

{#if fighting}
  <FightBar />
  <FightTable />
{:else}
  <div class="scroll">
    <Empty
      icon={Swords}
      title="No fight is running"
      text="Type 6x gob and press Enter to start one against six goblins. The party joins by itself, except those in bed or away."
    >
      <button class="primary" onclick={() => perform('fight')}>Start a fight</button>
      <button onclick={() => perform('addMonsters')}>Monsters and prepared fights…</button>
      {#each Object.entries(game.state.prepared).slice(0, 8) as [id, { name, troops }] (id)}
        <button onclick={() => bringIn(game, name, troops)}><span class="clip">Start {name}</span></button>
      {/each}
    </Empty>
  </div>
{/if}
