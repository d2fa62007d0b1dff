<script lang="ts">
  import { ruleSetIdOf, ruleSetsOf, rulesOf } from '@vigil/rules/rules/rule-sets/built-in';
  import { SvelteSet } from 'svelte/reactivity';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Odds from './Odds.svelte';

  const game = useGame();
  const MOST_AT_FIRST = 7;
  const all = $derived(ruleSetsOf(game.state));
  const chosen = new SvelteSet([
    ruleSetIdOf(game.state),
    ...ruleSetsOf(game.state)
      .slice(0, MOST_AT_FIRST)
      .map((rules) => ruleSetIdOf({ rules })),
  ]);
  const ruleSets = $derived(all.filter((rules) => chosen.has(ruleSetIdOf({ rules }))));
</script>

<h2>The same wound under each rule set</h2>
<div class="wrap" role="group" aria-label="Which rule sets">
  {#each all as rules (ruleSetIdOf({ rules }))}
    {const id = $derived(ruleSetIdOf({ rules }))}
    <Check
      label={rulesOf({ rules }).name}
      bind:checked={() => chosen.has(id), (on) => (on ? chosen.add(id) : chosen.delete(id))}
    />
  {/each}
</div>
<Odds {ruleSets} />
