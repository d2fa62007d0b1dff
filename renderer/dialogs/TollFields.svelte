<script lang="ts">
  import { ABILITIES, ABILITY_NAMES } from '@vigil/rules/model/abilities';
  import { DAMAGE_KINDS } from '@vigil/rules/model/damage-kinds';
  import Check from '../ui/Check.svelte';
  import type { TollForm } from './condition-form';

  let { when, toll = $bindable() }: { when: string; toll: TollForm } = $props();
</script>

<div class="wrap" role="group" aria-label={when}>
  Damage <input class="figure" aria-label="Damage" placeholder="1d4" bind:value={toll.damage} />
  {#if toll.damage}
    <select aria-label="Kind of damage" bind:value={toll.kind}>
      {#each DAMAGE_KINDS as kind (kind)}<option>{kind}</option>{/each}
    </select>
  {/if}
  Healing <input class="figure" aria-label="Healing" bind:value={toll.heals} />
  {#if toll.heals}<Check label="But not burns" bind:checked={toll.leavesBurns} />{/if}
  <select aria-label="Score lost" bind:value={toll.ability}>
    <option value={null}>No score is lost</option>
    {#each ABILITIES as ability (ability)}<option value={ability}>
        Loses {ABILITY_NAMES[ability]}
      </option>{/each}
  </select>
  {#if toll.ability}
    <input class="figure" aria-label="Points lost" bind:value={toll.points} />
    down to <input class="figure" aria-label="Down to" placeholder="1" bind:value={toll.downTo} />
    <Check label="For good" bind:checked={toll.forGood} />
  {/if}
  <Check label="Death" bind:checked={toll.dies} />
</div>
