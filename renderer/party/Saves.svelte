<script lang="ts">
  import { figure, signed } from '@vigil/rules/base/phrases';
  import type { Save } from '@vigil/rules/model/abilities';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { saveOf } from '@vigil/rules/rules/character/saves';

  const { creature }: { creature: Creature } = $props();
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
        {const { base, modifiers, needs } = $derived(saveOf(creature, against))}
        <td
          data-tip={[
            `Base ${base}`,
            ...modifiers.map(({ label, value }) => `${signed(value)} ${label}`),
          ].join('\n')}
        >
          {figure(needs)}
        </td>
      {/each}
    </tr>
  </tbody>
</table>
