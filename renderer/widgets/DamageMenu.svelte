<script lang="ts">
  import type { Expression } from '@vigil/rules/dice/expression';
  import { SAVES, type Save } from '@vigil/rules/model/abilities';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { DAMAGE_KINDS, type DamageKind } from '@vigil/rules/model/damage-kinds';
  import { useGame } from '../state/game.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import Field from '../ui/Field.svelte';
  import { numberOrBlank } from '../ui/typed';
  import PointsPicker from './PointsPicker.svelte';

  const { victims }: { victims: Creature[] } = $props();
  const game = useGame();
  let kind = $state<DamageKind>('cut');
  let against = $state<Save | null>(null);
  let negates = $state(false);
  let modifier = $state('');
  let halved = $state<string[]>([]);

  function reset(): void {
    [kind, halved, against, negates, modifier] = ['cut', [], null, false, ''];
  }

  const deal = (amount: Expression): unknown =>
    game.run({
      type: 'damage',
      who: victims.map(({ id }) => id),
      amount,
      kind,
      halved: [...halved],
      ...(against && { save: { against, negates, modifier: numberOrBlank(modifier) ?? 0 } }),
    });
</script>

<Dropdown label="Damage" disabled={victims.length === 0}>
  <div class="stack" {@attach () => reset}>
    <fieldset data-stay>
      <legend>Kind</legend>
      <div class="wrap">
        {#each DAMAGE_KINDS as one (one)}<button
            class="slim"
            aria-pressed={kind === one}
            onclick={() => (kind = one)}
          >
            {one}
          </button>{/each}
      </div>
    </fieldset>
    <fieldset>
      <legend>Saved for half</legend>
      <div class="wrap">
        {#each victims as { id, name } (id)}<label class="line">
            <input type="checkbox" value={id} bind:group={halved} />{name}
          </label>{/each}
      </div>
    </fieldset>
    <div class="fields">
      <Choice
        label="Roll saves against"
        span="two"
        choices={[[null, 'Nothing'], ...SAVES.map((save) => [save, save] as const)]}
        bind:value={against}
      />
      {#if against}
        <Field label="Modifier" span="two" placeholder="+0" bind:value={modifier} />
        <Choice
          label="A save leaves"
          span="two"
          choices={[
            [false, 'half'],
            [true, 'none'],
          ] as const}
          bind:value={negates}
        />
      {/if}
    </div>
    <PointsPicker verb="Deal it" upTo={50} pick={deal} />
  </div>
</Dropdown>

<style>
  .stack {
    width: 360px;
    gap: var(--s3);
  }
  .wrap {
    column-gap: var(--s2);
  }
  label {
    margin-right: var(--s3);
  }
</style>
