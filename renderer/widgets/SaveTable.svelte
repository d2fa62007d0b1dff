<script lang="ts">
  import type { Save } from '@vigil/rules/model/abilities';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { saveExplained } from '@vigil/rules/text/figure-words';

  /** With `roll`, each figure is a button. */
  const { creature, roll }: { creature: Creature; roll?: (against: Save) => unknown } = $props();
  const HEADINGS: [Save, string][] = [
    ['poison', 'Poison'],
    ['death', 'Paralysis, death'],
    ['wand', 'Rod, wand'],
    ['petrification', 'Petrifying'],
    ['breath', 'Breath'],
    ['spell', 'Spell'],
  ];
</script>

<table aria-label="Saving throws">
  <thead>
    <tr>
      {#each HEADINGS as [against, heading] (against)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr>
      {#each HEADINGS as [against] (against)}
        {const { value, why } = $derived(saveExplained(creature, against))}
        {#if roll}
          <td>
            <button
              class="slim"
              aria-label="Save against {against}, on {value}"
              data-tip={why.join('\n')}
              onclick={() => roll(against)}
            >
              {value}
            </button>
          </td>
        {:else}
          <td data-tip={why.join('\n')}>{value}</td>
        {/if}
      {/each}
    </tr>
  </tbody>
</table>

<style>
  button {
    min-width: 3em;
    font-size: var(--text-md);
  }
</style>
