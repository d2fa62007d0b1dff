<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import { partyOf } from '@vigil/rules/model/roster';
  import { useGame } from '../state/game.svelte';
  import Empty from '../ui/Empty.svelte';
  import DeadCard from '../widgets/DeadCard.svelte';
  import SoulRecord from './SoulRecord.svelte';

  const game = useGame();
  const dead = $derived(
    partyOf(game.state)
      .filter(({ death }) => death)
      .sort((a, b) => (b.death?.day ?? 0) - (a.death?.day ?? 0)),
  );

  function readRules(): void {
    game.topic = 'hereafter';
    game.view = 'rules';
  }
</script>

<div class="scroll page stack">
  {#each dead as creature (creature.id)}
    <DeadCard {creature}><SoulRecord {creature} /></DeadCard>
  {:else}
    <Empty
      icon={Ghost}
      title="Nobody lies dead"
      text="The dead are kept here: how each fell, the time left to raise them, and the story of the soul, with prompts for a night’s play."
    >
      <button onclick={readRules}>Read the rules for it</button>
    </Empty>
  {/each}
</div>
