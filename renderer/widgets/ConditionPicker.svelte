<script lang="ts">
  import { capitalised } from '@vigil/rules/base/phrases';
  import type { ConditionTerms } from '@vigil/rules/model/condition-schema';
  import {
    AFFLICTIONS,
    POISON_CLASSES,
    POISON_TABLE,
    poisonOf,
    REGENERATION,
    SPELLS,
  } from '@vigil/rules/rules/conditions/catalogue';
  import { useGame } from '../state/game.svelte';

  const { label, pick }: { label: string; pick: (terms: ConditionTerms) => void } = $props();
  const game = useGame();
  const byWord = (words: Record<string, ConditionTerms>): [string, ConditionTerms][] =>
    Object.entries(words).map(([word, terms]) => [
      Object.values(words).filter(({ name }) => name === terms.name).length > 1
        ? capitalised(word)
        : terms.name,
      terms,
    ]);
  const groups = $derived(
    Object.entries({
      Yours: Object.values(game.state.ownConditions).map((terms): [string, ConditionTerms] => [
        terms.name,
        terms,
      ]),
      Spells: byWord(SPELLS),
      'Monsters and diseases': byWord(AFFLICTIONS),
      Poisons: POISON_CLASSES.map((letter): [string, ConditionTerms] => [
        `Poison ${letter} (${POISON_TABLE[letter][0]})`,
        poisonOf(letter),
      ]),
      Regeneration: byWord(REGENERATION),
    }).filter(([, all]) => all.length > 0),
  );
  let picked = $state.raw<ConditionTerms | null>(null);
</script>

<select
  aria-label={label}
  bind:value={picked}
  onchange={() => picked && pick(picked)}
  onblur={() => (picked = null)}
>
  <option value={null}>{label}</option>
  {#each groups as [title, all] (title)}
    <optgroup label={title}>
      {#each all as [name, terms], i (i)}<option value={terms}>{name}</option>{/each}
    </optgroup>
  {/each}
</select>
