<script lang="ts">
  import { LISTED_CURES, type ListedCure } from '@vigil/rules/model/cure-lists';
  import Field from '../ui/Field.svelte';

  let { list = $bindable(), hands = true }: { list: Record<ListedCure, string>; hands?: boolean } = $props();
  const NAMES: Record<ListedCure, string> = {
    light: 'Light',
    moderate: 'Moderate',
    serious: 'Serious',
    critical: 'Critical',
    heal: 'Heal',
    hands: 'Hands',
  };
</script>

{#each LISTED_CURES.toReversed().filter((cure) => hands || cure !== 'hands') as cure (cure)}
  <Field
    label={NAMES[cure]}
    placeholder="0"
    bind:value={() => list[cure], (count) => (list = { ...list, [cure]: count })}
  />
{/each}
