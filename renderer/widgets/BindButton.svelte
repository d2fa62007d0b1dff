<script lang="ts">
  import { healersFor } from '@vigil/rules/forecast/binders';
  import { bindingOutlook } from '@vigil/rules/forecast/outlook';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { takesSkillToBind } from '@vigil/rules/rules/recovery/aid';
  import { outlookText } from '@vigil/rules/text/peril-words';
  import { useGame } from '../state/game.svelte';
  import Dropdown from '../ui/Dropdown.svelte';

  const { patients, slim = false }: { patients: Creature[]; slim?: boolean } = $props();
  const game = useGame();
  const first = $derived(patients[0]);
  const bind = (by: Creature | null): unknown =>
    game.run({ type: 'bind', bindings: patients.map(({ id }) => ({ who: id, by: by?.id ?? null })) });
</script>

{#if first && takesSkillToBind(first, game.rules)}
  <Dropdown label="Bind" class={{ slim }}>
    <p class="eyebrow who">Who binds?</p>
    {#each [...healersFor(game.state, first), null] as healer (healer?.id)}
      <button class="item" onclick={() => bind(healer)}>
        {healer?.name ?? 'Waive the healer and the check'}<small>
          {outlookText(bindingOutlook(game.state, first, healer))}
        </small>
      </button>
    {/each}
  </Dropdown>
{:else if game.rules.binding}
  <button class={{ slim }} disabled={!first} onclick={() => bind(null)}>Bind</button>
{/if}

<style>
  .who {
    padding: var(--s2) var(--s3);
  }
</style>
