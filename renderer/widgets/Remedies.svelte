<script lang="ts">
  import { isPaladin } from '@vigil/rules/model/classes';
  import { REMEDIES, REMEDY_SPELLS, type RemedySpell } from '@vigil/rules/model/conditions';
  import { incapacityOf } from '@vigil/rules/model/creature';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { partyOf } from '@vigil/rules/model/roster';
  import { wouldHelp } from '@vigil/rules/rules/conditions/remedies';
  import { useGame } from '../state/game.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberTyped } from '../ui/typed';

  const { patients }: { patients: Creature[] } = $props();
  const game = useGame();
  const who = $derived(patients.map(({ id }) => id));
  const needed = $derived(
    REMEDY_SPELLS.filter((spell) => patients.some((patient) => wouldHelp(patient, spell))),
  );
  const levels = $state({
    'slow-poison': `${REMEDIES['slow-poison'].usualLevel}`,
    restoration: `${REMEDIES.restoration.usualLevel}`,
  } as Partial<Record<RemedySpell, string>>);

  function give(spell: RemedySpell, by?: string): void {
    const casterLevel = numberTyped(levels[spell] ?? `${REMEDIES[spell].usualLevel}`);
    void game.run({ type: 'remedy', who, spell, casterLevel, ...(by && { by }) });
  }
</script>

{#each needed as spell (spell)}
  {const { name } = $derived(REMEDIES[spell])}
  <div class="line">
    <button class="item" onclick={() => give(spell)}>{name}</button>
    {#if levels[spell] !== undefined}
      <span class="muted small">level</span><Stepper
        label="Caster’s level for {name.toLowerCase()}"
        bind:value={levels[spell]}
      />
    {/if}
    {#each spell === 'cure-disease' ? partyOf(game.state).filter((one) => isPaladin(one) && !incapacityOf(one)) : [] as paladin (paladin.id)}
      <button class="slim" onclick={() => give(spell, paladin.id)}>by {paladin.name}</button>
    {/each}
  </div>
{/each}
{#if needed.length > 0}<hr />{/if}
