<script lang="ts">
  import { isPaladin } from '@vigil/rules/model/classes';
  import { REMEDIES, REMEDY_SPELLS, type RemedySpell } from '@vigil/rules/model/conditions';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { partyOf } from '@vigil/rules/model/roster';
  import { wouldHelp } from '@vigil/rules/rules/conditions/remedies';
  import { whyCannotCure } from '@vigil/rules/rules/recovery/healers';
  import { priestsOf } from '@vigil/rules/rules/recovery/physicians';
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

  /** Those whose casting is counted or charged. */
  const castersOf = (spell: RemedySpell): { id: string; name: string }[] =>
    [
      ...partyOf(game.state).filter(
        (one) => spell === 'cure-disease' && isPaladin(one) && !whyCannotCure(one),
      ),
      ...priestsOf(game.state).filter(({ priest }) => (priest?.level ?? 0) >= REMEDIES[spell].usualLevel),
    ].slice(0, 3);

  function give(spell: RemedySpell, by?: string): void {
    const casterLevel =
      game.state.physicians[by ?? '']?.priest?.level ??
      numberTyped(levels[spell] ?? `${REMEDIES[spell].usualLevel}`);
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
    {#each castersOf(spell) as { id, name: caster } (id)}<button class="slim" onclick={() => give(spell, id)}>
        <span class="clip">by {caster}</span>
      </button>{/each}
  </div>
{/each}
{#if needed.length > 0}<hr />{/if}
