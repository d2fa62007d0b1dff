<script lang="ts">
  import { capitalised } from '@vigil/rules/base/phrases';
  import { SAVES } from '@vigil/rules/model/abilities';
  import { useGame } from '../state/game.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberOrBlank } from '../ui/typed';

  const { who }: { who: string[] } = $props();
  const game = useGame();
  let modifier = $state('0');
</script>

<Dropdown label="Saves" class="slim" subject={who.join()}>
  <div class="line" {@attach () => () => (modifier = '0')}>
    <Stepper label="The save’s modifier" min={-20} bind:value={modifier} />to the roll
  </div>
  <hr />
  {#each SAVES as against (against)}
    <button
      class="item"
      onclick={() => game.run({ type: 'save', who, against, modifier: numberOrBlank(modifier) ?? 0 })}
    >
      {capitalised(against)}
    </button>
  {/each}
</Dropdown>
