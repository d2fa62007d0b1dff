<script lang="ts">
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { hasAny, HEALING_PROFICIENCY } from '@vigil/rules/model/cure-lists';
  import { cureListOf } from '@vigil/rules/rules/character/spell-slots';
  import { curesLeft } from '@vigil/rules/rules/recovery/healers';
  import { careOn } from '@vigil/rules/rules/recovery/plan';
  import { listWords } from '@vigil/rules/text/healer-words';
  import SheetDialog from '../dialogs/SheetDialog.svelte';
  import { useGame } from '../state/game.svelte';
  import { dialogs } from '../ui/dialogs.svelte';

  const { creature }: { creature: Creature } = $props();
  const game = useGame();
  const who = $derived(creature.id);
  const left = $derived(curesLeft(creature));
  const tends = $derived(careOn(creature, game.state.day).tends);
  const spent = $derived(Object.keys(creature.cast).length > 0);
</script>

<section class="stack" aria-label="Healer">
  <h3>Healer</h3>
  <p>
    {#if hasAny(cureListOf(creature))}Each day: {listWords(cureListOf(creature))}.{/if}
    {#if spent}<span class="muted">Left today: {listWords(left) || 'nothing'}.</span>{/if}
    {#if creature.healingSlots >= HEALING_PROFICIENCY}Nurses up to six{creature.herbalism
        ? ', with Herbalism'
        : ''}.{/if}
  </p>
  <div class="wrap">
    <button
      class="slim"
      aria-pressed={tends}
      onclick={() =>
        game.run({ type: 'plan', who: [who], from: game.state.day, to: null, care: { tends: !tends } })}
    >
      Tends the others
    </button>
    <button class="slim" disabled={!hasAny(left)} onclick={() => game.run({ type: 'castCures', who: [who] })}>
      Cast now
    </button>
    <button class="slim" onclick={() => dialogs.open(SheetDialog, { who, healer: true })}>
      Change the list…
    </button>
    {#if spent}<button
        class="slim"
        onclick={() => game.run({ type: 'overrule', who, changes: { cast: {} } })}
      >
        Fill it again
      </button>{/if}
  </div>
</section>
