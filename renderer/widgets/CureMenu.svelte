<script lang="ts">
  import { formatExpression } from '@vigil/rules/dice/expression';
  import { cureOutlook, curesAtHand, spiritsOutlook } from '@vigil/rules/forecast/outlook';
  import type { Remedy } from '@vigil/rules/model/care-schema';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { CURES, FIXED_CURES } from '@vigil/rules/model/cures';
  import { outlookText } from '@vigil/rules/text/peril-words';
  import { useGame } from '../state/game.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberTyped, numberWithin } from '../ui/typed';
  import PointsPicker from './PointsPicker.svelte';
  import Remedies from './Remedies.svelte';

  const {
    patients,
    slim = false,
    bare = false,
    label = 'Cure',
  }: { patients: Creature[]; slim?: boolean; bare?: boolean; label?: string } = $props();
  const game = useGame();
  const who = $derived(patients.map(({ id }) => id));
  const fallen = $derived(patients.length === 1 ? patients.find(({ hp }) => hp <= 0) : undefined);
  const AT_HAND = 8;
  let level = $state('5');

  const give = (remedy: Remedy): unknown => game.run({ type: 'cure', who, remedy });
  const outlook = (remedy: Remedy): string =>
    fallen ? outlookText(cureOutlook(game.state, fallen, remedy)) : '';
</script>

{#snippet word()}{label}{/snippet}

<Dropdown
  {label}
  class={[{ slim }, bare && 'slim bare muted']}
  face={bare ? word : undefined}
  disabled={patients.length === 0}
>
  <div class="stack">
    <div>
      <Remedies {patients} />
      {const atHand = $derived(curesAtHand(game.state, true).slice(0, AT_HAND))}
      {#each atHand as { by, name, remedy, left } (by + remedy.cure)}
        <button class="item" onclick={() => game.run({ type: 'cure', who, remedy, by })}>
          <span class="clip">{name}: {CURES[remedy.cure].name.toLowerCase()}</span><span class="muted small">
            {left} left
          </span><small>{outlook(remedy)}</small>
        </button>
      {/each}
      {#if atHand.length > 0}<hr />{/if}
      {#each FIXED_CURES as cure (cure)}
        {const { name, points } = $derived(CURES[cure])}
        <button class="item" onclick={() => give({ cure })}>
          {name}<span class="muted small">{points ? formatExpression(points) : 'all'}</span><small>
            {outlook({ cure })}
          </small>
        </button>
      {/each}
      {#if game.rules.spirits && (fallen || game.rules.spirits.atAnyHp)}
        <button class="item" onclick={() => game.run({ type: 'spirits', who })}>
          Spirits<small>{fallen && outlookText(spiritsOutlook(game.state, fallen))}</small>
        </button>
      {/if}
      <div class="line">
        <button class="item" onclick={() => give({ cure: 'hands', level: numberTyped(level) })}>
          {CURES.hands.name}<small>
            {outlook({ cure: 'hands', level: numberWithin(level, 1, 99) ?? 1 })}
          </small>
        </button>
        <span class="muted small level">level</span><Stepper label="The paladin’s level" bind:value={level} />
      </div>
    </div>
    <PointsPicker verb="Heal it" upTo={20} pick={(points) => give({ cure: 'other', points })} />
  </div>
</Dropdown>

<style>
  .stack {
    width: 420px;
    gap: var(--s3);
  }
  .level {
    white-space: nowrap;
  }
</style>
