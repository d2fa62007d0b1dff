<script lang="ts">
  import type { Command } from '@vigil/rules/commands/commands';
  import { jointName } from '@vigil/rules/rules/combat/bands';
  import { callOn, companiesOf, isBroken, moraleOf } from '@vigil/rules/rules/combat/morale';
  import { CALL_WORDS } from '@vigil/rules/text/attack-words';
  import { useGame } from '../state/game.svelte';
  import MoraleMenu from './MoraleMenu.svelte';

  const game = useGame();
  const SHOWN = 3;
  const calls = $derived.by(() => {
    const { fight } = game.state;
    return fight
      ? companiesOf(game.state).flatMap((company) => {
          const [call, broken] = [callOn(fight, company), isBroken(fight, company)];
          return call || broken ? { company, call } : [];
        })
      : [];
  });
</script>

{#snippet offer(words: string, command: Command)}
  <button class="slim" onclick={() => game.run(command)}>{words}</button>
{/snippet}

<!-- At the foot, so that no row moves when one appears. -->
{#each calls.slice(0, SHOWN) as { company, call } (company.key)}
  {const who = $derived(company.standing.map(({ id }) => id))}
  {const name = $derived(jointName(company.standing))}
  {const { rating, holdsOn } = $derived(moraleOf(company))}
  <div class="banner line" role="status" aria-label="Morale of {name}">
    {#if call}
      <span class="grow clip">
        {name}: morale is due, since {CALL_WORDS[call]}.{rating === undefined
          ? ''
          : ` It holds on ${holdsOn} or less.`}
      </span>
      {#if rating === undefined}<MoraleMenu {who} {rating} label="Roll morale" />
      {:else}{@render offer('Roll morale', { type: 'morale', who, modifier: 0 })}{/if}
      {@render offer('Let it pass', { type: 'morale', who, modifier: 0, waived: true })}
    {:else}
      <span class="grow clip">{name}: morale has failed.</span>
      {@render offer('Flee', { type: 'quit', who, fate: 'fled' })}
      {@render offer('Surrender', { type: 'quit', who, fate: 'taken' })}
      {@render offer('Fight on', { type: 'morale', who, modifier: 0, waived: true })}
    {/if}
  </div>
{/each}
{#if calls.length > SHOWN}<p class="banner clip">
    Morale is in question for {calls
      .slice(SHOWN)
      .map(({ company }) => jointName(company.standing))
      .join('; ')} too.
  </p>{/if}

<style>
  .banner {
    flex: none;
    padding: var(--s1) var(--s5);
    border-radius: 0;
  }
</style>
