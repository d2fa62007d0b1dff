<script lang="ts">
  import { LIMITS } from '@vigil/rules/base/limits';
  import { ruleSetIdOf } from '@vigil/rules/rules/rule-sets/built-in';
  import { useGame } from '../state/game.svelte';
  import Cards from '../ui/Cards.svelte';
  import { DICE_CHOICES, ruleSetChoices } from '../widgets/choices';
  import SavedText from '../widgets/SavedText.svelte';
  import Comparison from './Comparison.svelte';
  import OptionList from './OptionList.svelte';
  import Reference from './Reference.svelte';
  import Tables from './Tables.svelte';

  const game = useGame();
  const TABS = ['This campaign', 'House rules', 'The rules', 'Tables', 'Compare'] as const;
  let tab = $state<(typeof TABS)[number]>('This campaign');

  let page: HTMLElement;

  function show(one: typeof tab): void {
    [game.topic, tab, page.scrollTop] = [null, one, 0];
  }

  $effect.pre(() => {
    if (game.topic) tab = 'The rules';
  });
  $effect(() => () => (game.topic = null));
</script>

<div class="bar">
  {#each TABS as one (one)}<button aria-pressed={tab === one} onclick={() => show(one)}>
      {one}
    </button>{/each}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="scroll page" tabindex="0" bind:this={page}>
  <div class={['stack', { wide: tab === 'House rules' }]}>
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
          choices={ruleSetChoices(game.state)}
          columns={2}
          bind:value={() => ruleSetIdOf(game.state), (rules) => game.run({ type: 'setRules', rules })}
        />
        <p class="muted small change">
          A change affects the future only. Anyone who is down goes on from there under the new rules, and a
          weakness runs the course that it began.
          <button class="slim" onclick={() => show('House rules')}>Write your own…</button>
        </p>
      </div>
      <Cards
        legend="Who rolls the dice"
        choices={DICE_CHOICES}
        columns={3}
        bind:value={() => game.state.dice.mode, (mode) => game.run({ type: 'setDiceMode', mode })}
      />
      <OptionList />
    {:else if tab === 'House rules'}
      <!-- It judges a rule with the commands' own schemas, which would slow the launch. -->
      {#await import('../state/without-eval').then(() => import('./Editor.svelte')) then { default: Editor }}<Editor
        />{/await}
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
  .wide {
    gap: var(--s4);
    max-width: 1200px;
  }
  .change {
    margin-top: var(--s3);
  }
</style>
