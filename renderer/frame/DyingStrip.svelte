<script lang="ts">
  import { figure } from '@vigil/rules/base/phrases';
  import { dangerOf, deathPointWords } from '@vigil/rules/text/peril-words';
  import { useGame } from '../state/game.svelte';
  import BindButton from '../widgets/BindButton.svelte';
  import CureMenu from '../widgets/CureMenu.svelte';

  const game = useGame();
  const SHOWN = 2;
  const perils = $derived(game.perils);
  const rest = $derived(perils.length > SHOWN + 1 ? perils.slice(SHOWN) : []);
</script>

{#if perils.length > 0}
  <section aria-label="The dying">
    {#each perils.slice(0, perils.length - rest.length) as peril (peril.creature.id)}
      {const { creature, bleeding, diesAt } = $derived(peril)}
      <div class={['line', { bleeding }]}>
        <span class="name clip">{creature.name}</span>
        <span class="clip grow">
          <b class={bleeding ? 'blood' : 'warning'}>{figure(creature.hp)}</b>, {deathPointWords(diesAt)} · {dangerOf(
            game.state,
            peril,
          )}
        </span>
        {#if bleeding}<BindButton patients={[creature]} slim />{/if}
        <CureMenu patients={[creature]} slim />
      </div>
    {/each}
    {#if rest.length > 0}
      <div class={['line', { bleeding: rest.some(({ bleeding }) => bleeding) }]}>
        <span class="clip grow">
          And {rest.map(({ creature }) => `${creature.name} ${figure(creature.hp)}`).join(', ')}
        </span>
        <button class="slim" onclick={() => (game.view = 'bleeding')}>See all {perils.length}</button>
      </div>
    {/if}
  </section>
{/if}

<style>
  div {
    padding: var(--s1) var(--s5) var(--s1) calc(var(--s5) - 3px);
    border-bottom: 1px solid var(--ground);
    border-left: 3px solid var(--amber);
    background: var(--amber-wash);
  }
  .bleeding {
    border-left-color: var(--blood);
    background: var(--blood-wash);
  }
  .name {
    max-width: 25%;
  }
</style>
