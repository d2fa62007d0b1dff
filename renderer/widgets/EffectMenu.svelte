<script lang="ts">
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import type { Effect } from '@vigil/rules/model/fight-schema';
  import { EFFECTS, PLAIN_EFFECT } from '@vigil/rules/rules/conditions/effects';
  import { useGame } from '../state/game.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { asText, numberTyped } from '../ui/typed';

  const { targets }: { targets: Creature[] } = $props();
  const game = useGame();
  const who = $derived(targets.map(({ id }) => id));
  const running = $derived([...new Set(targets.flatMap(({ effects }) => effects.map(({ name }) => name)))]);

  let base = $state.raw<Effect>(EFFECTS.bless);
  let name = $derived(base.name);
  let rounds = $derived(asText(base.rounds ?? 0));
  let hp = $derived(asText(base.hp));
  let tempHp = $state('5');

  function add(): void {
    const effect = {
      ...base,
      name,
      rounds: rounds.trim() === '' ? null : numberTyped(rounds) || null,
      hp: numberTyped(hp),
    };
    void game.run({ type: 'addEffect', who, effect });
  }
</script>

<Dropdown label="Effect" disabled={targets.length === 0}>
  <div class="stack">
    <div class="wrap" data-stay>
      {#each [...Object.values(EFFECTS), { ...PLAIN_EFFECT, name: '' }] as effect (effect.name)}
        <button class="slim" aria-pressed={base.name === effect.name} onclick={() => (base = effect)}>
          {effect.name || 'Your own'}
        </button>
      {/each}
    </div>
    <input aria-label="Effect’s name" placeholder="Its name" bind:value={name} />
    <div class="line">
      <Stepper label="Rounds" min={0} bind:value={rounds} />rounds
      <span class="muted">(0 lasts until ended)</span>
    </div>
    <div class="line">
      <Stepper label="Hit points a round" min={-99} bind:value={hp} />hp a round
      <button class="primary push" onclick={add}>Add the effect</button>
    </div>
    <hr />
    <div class="line">
      <Stepper label="Temporary hp" min={0} bind:value={tempHp} />temporary hp
      <button
        class="push"
        onclick={() => game.run({ type: 'grantTempHp', who, points: numberTyped(tempHp) })}
      >
        Grant
      </button>
    </div>
    {#if running.length > 0}
      <div class="wrap">
        {#each running as name (name)}<button
            class="slim"
            onclick={() => game.run({ type: 'endEffect', who, name })}
          >
            End {name}
          </button>{/each}
      </div>
    {/if}
  </div>
</Dropdown>

<style>
  .stack {
    width: 370px;
    gap: var(--s3);
  }
  .wrap {
    column-gap: var(--s2);
  }
</style>
