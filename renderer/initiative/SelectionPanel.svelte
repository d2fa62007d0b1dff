<script lang="ts">
  import { counted } from '@vigil/rules/base/phrases';
  import { MODIFIED } from '@vigil/rules/model/abilities';
  import type { Campaign } from '@vigil/rules/model/campaign-schema';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { modifierOn, paceOf } from '@vigil/rules/rules/character/scores';
  import { kindOf, kindsOf } from '@vigil/rules/rules/combat/bands';
  import { attackOf } from '@vigil/rules/rules/combat/progress';
  import { useGame } from '../state/game.svelte';
  import AttackMenu from './AttackMenu.svelte';
  import SaveMenu from './SaveMenu.svelte';
  import StatCard from './StatCard.svelte';

  const game = useGame();
  const SHOWN = 4;

  /** With nobody selected, it is whoever has the turn. */
  function chosenIn(state: Campaign): Creature[] {
    const [acting = [], parting = []] = [state.fight?.turn?.acted, state.fight?.parting].map((keys) =>
      keys?.map((key) => attackOf(key).who),
    );
    const living = (ids: string[]): Creature[] =>
      ids
        .flatMap((id) => state.creatures[id] ?? [])
        .filter(({ id, death }) => !death || (acting.includes(id) && parting.includes(id)));
    const selected = living([...game.selection.ids]);
    return selected.length > 0 ? selected : living(acting);
  }

  /** Like monsters share a card only while its figures are true of them all. */
  function figuresOf(one: Creature): string {
    const modifiers = MODIFIED.map((what) => modifierOn(one, what));
    return JSON.stringify([
      kindOf(one),
      one.ac,
      one.thac0,
      one.saves,
      one.usualAction,
      one.monster?.hitDice,
      modifiers,
      paceOf(one),
    ]);
  }

  // It follows once the table has been drawn, so that a turn or a blow never waits for it.
  let shown = $state.raw({ state: game.state, chosen: chosenIn(game.state) });
  $effect(() => {
    const now = { state: game.state, chosen: chosenIn(game.state) };
    let idle = 0;
    const frame = requestAnimationFrame(
      () => (idle = requestIdleCallback(() => (shown = now), { timeout: 100 })),
    );
    return () => [cancelAnimationFrame(frame), cancelIdleCallback(idle)];
  });
  const kinds = $derived(kindsOf(shown.chosen, figuresOf));
</script>

{#if kinds.length > 0}
  <section class="stack" aria-label="The selection">
    {#if kinds.length > 1}
      {const who = $derived(shown.chosen.map(({ id }) => id))}
      <div class="line">
        <span class="muted">Together:</span>
        <AttackMenu {who} />
        <SaveMenu {who} />
      </div>
    {/if}
    {#each kinds.slice(0, SHOWN) as members, i (i)}<StatCard {members} campaign={shown.state} />{/each}
    {#if kinds.length > SHOWN}<p class="muted">And {counted(kinds.length - SHOWN, 'other')}.</p>{/if}
  </section>
{/if}

<style>
  section {
    gap: var(--s3);
  }
</style>
