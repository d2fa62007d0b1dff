<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Plus from '@lucide/svelte/icons/plus';
  import { nextStep, previousStep } from '@vigil/rules/commands/next-step';
  import { MENU } from '@vigil/rules/menu';
  import { bandName, bandsOf } from '@vigil/rules/rules/combat/bands';
  import { isOpening } from '@vigil/rules/rules/combat/surprise';
  import { useGame } from '../state/game.svelte';
  import { usePerform } from '../state/perform';
  import { dialogs } from '../ui/dialogs.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import { keyName } from '../ui/key-names';
  import SelectionButtons from './SelectionButtons.svelte';
  import SurpriseDialog from './SurpriseDialog.svelte';

  const game = useGame();
  const perform = usePerform();
  const fight = $derived(game.state.fight);
  const step = $derived(nextStep(game.state).type);
  const spoiled = $derived(fight ? bandsOf(fight).filter(({ spellLost }) => spellLost) : []);
</script>

<div class="bar">
  <button
    aria-label="Previous turn"
    data-repeats
    data-tip="Previous turn"
    disabled={!previousStep(game.state)}
    onclick={() => perform('previous')}
  >
    <ChevronLeft />
  </button>
  <button class="primary next" data-repeats onclick={() => perform('next')}>
    {step === 'rollInitiative' ? 'Roll initiative' : step === 'turnTo' ? 'Next turn' : 'End the round'}<kbd>
      Space
    </kbd>
  </button>
  <span class="between"></span>
  <SelectionButtons />
  <button class="push" onclick={() => perform('addMonsters')}><Plus />Monsters</button>
  <Dropdown label="Fight">
    {#snippet face()}<Ellipsis />{/snippet}
    <button class="item" disabled={!isOpening(game.state)} onclick={() => dialogs.open(SurpriseDialog, {})}>
      Surprise…
    </button>
    <button class="item" onclick={() => perform('roll')}>{MENU.roll.label}</button>
    {#each ['nextCount', 'wait', 'stepIn', 'endRound'] as const as action (action)}
      <button class="item" onclick={() => perform(action)}>
        {MENU[action].label}<kbd>{keyName(MENU[action].keys)}</kbd>
      </button>
    {/each}
  </Dropdown>
  <button onclick={() => perform('fight')}>End fight</button>
</div>
{#each spoiled as band (band.id)}
  <div class="banner line" role="status">
    <span class="grow clip">{bandName(game.state, band)} was hit while casting, and the spell is lost.</span>
    <button class="slim" onclick={() => game.run({ type: 'keepSpell', who: band.members[0] ?? '' })}>
      Keep the spell
    </button>
  </div>
{/each}

<style>
  .bar {
    column-gap: var(--s2);
  }
  .next {
    justify-content: space-between;
    width: 12.5em;
  }
  .between {
    width: var(--s3);
  }
  .banner {
    padding: var(--s1) var(--s5);
    border-radius: 0;
  }
</style>
