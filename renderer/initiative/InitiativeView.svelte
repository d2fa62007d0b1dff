<script lang="ts">
  import { useGame } from '../state/game.svelte';
  import Exploring from './Exploring.svelte';
  import FightBar from './FightBar.svelte';
  import FightTable from './FightTable.svelte';
  import MoraleCalls from './MoraleCalls.svelte';

  const game = useGame();
  const fighting = $derived(game.state.fight !== null);
</script>

{#if fighting}
  <FightBar />
  <FightTable />
  <MoraleCalls />
{:else}
  <Exploring />
{/if}
