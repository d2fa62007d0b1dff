<script lang="ts">
  import { useGame } from '../state/game.svelte';
  import Exploring from './Exploring.svelte';
  import FightBar from './FightBar.svelte';
  import FightTable from './FightTable.svelte';

  const game = useGame();
  const fighting = $derived(game.state.fight !== null);
</script>

{#if fighting}
  <FightBar />
  <FightTable />
{:else}
  <Exploring />
{/if}
