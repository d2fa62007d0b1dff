<script lang="ts">
  import { LIMITS } from '@vigil/rules/base/limits';
  import { useGame } from '../state/game.svelte';
  import Cards from '../ui/Cards.svelte';
  import { DICE_CHOICES, RULE_SET_CHOICES } from '../widgets/choices';
  import SavedText from '../widgets/SavedText.svelte';
  import Comparison from './Comparison.svelte';
  import OptionList from './OptionList.svelte';
  import Reference from './Reference.svelte';
  import Tables from './Tables.svelte';

  const game = useGame();
  const TABS = ['This campaign', 'The rules', 'Tables', 'Compare'] as const;
  let tab = $state<(typeof TABS)[number]>('This campaign');

  $effect.pre(() => {
    if (game.topic) tab = 'The rules';
  });
  $effect(() => () => (game.topic = null));
</script>

<div class="bar">
  {#each TABS as one (one)}<button
      aria-pressed={tab === one}
      onclick={() => ([game.topic, tab] = [null, one])}
    >
      {one}
    </button>{/each}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="scroll page" tabindex="0">
  <div class="stack">
    {#if tab === 'This campaign'}
      <SavedText
        label="The campaign’s name"
        name="name"
        most={LIMITS.name}
        value={game.state.name}
        save={(name) => game.run({ type: 'rename', name })}
      />
      <div>
        <Cards
          legend="At 0 hit points and below"
          choices={RULE_SET_CHOICES}
          columns={2}
          bind:value={() => game.state.rules, (rules) => game.run({ type: 'setRules', rules })}
        />
        <p class="muted small change">
          A change affects the future only. Anyone who is down goes on from there under the new rules, and a
          weakness runs the course that it began.
        </p>
      </div>
      <Cards
        legend="Who rolls the dice"
        choices={DICE_CHOICES}
        columns={3}
        bind:value={() => game.state.dice.mode, (mode) => game.run({ type: 'setDiceMode', mode })}
      />
      <OptionList />
    {:else if tab === 'The rules'}
      <Reference />
    {:else if tab === 'Tables'}
      <Tables />
    {:else}
      <Comparison />
    {/if}
  </div>
</div>

<style>
  .stack {
    gap: var(--s6);
    max-width: 900px;
  }
  .change {
    margin-top: var(--s3);
  }
</style>
