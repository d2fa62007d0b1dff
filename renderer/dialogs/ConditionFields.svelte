<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { ABILITIES, MODIFIED, MODIFIED_NAMES } from '@vigil/rules/model/abilities';
  import type { Weakness } from '@vigil/rules/model/creature-schema';
  import { hasRolled } from '@vigil/rules/rules/near-death/lasting-harm';
  import { modifierWords } from '@vigil/rules/text/condition-words';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Field from '../ui/Field.svelte';
  import DateField from '../widgets/DateField.svelte';
  import type { SheetForm } from './sheet-form';

  let { form = $bindable() }: { form: SheetForm } = $props();
  const game = useGame();
  const allAt = (points: number): Weakness['modifiers'] =>
    Object.fromEntries(ABILITIES.map((ability) => [ability, points]));
  const NEW_WEAKNESSES: [string, Weakness][] = [
    [
      'All scores lowered',
      {
        name: 'Back from near death',
        kind: 'weakness',
        modifiers: allAt(-5),
        eases: { usual: 1, bed: 3 },
        endedBy: ['cure', 'heal'],
      },
    ],
    [
      'Str, Dex and saves lowered',
      {
        name: 'Weakened',
        kind: 'weakness',
        again: 'adds',
        modifiers: { str: -4, dex: -2, saves: -1 },
        days: { left: 4, spent: 'any' },
      },
    ],
    [
      'Feeble',
      {
        name: 'Feeble',
        kind: 'weakness',
        bars: ['fighting', 'cures'],
        days: { left: 1, spent: 'rest' },
        endedBy: ['heal'],
      },
    ],
  ];

  function setDead(dead: boolean): void {
    form.death = dead ? { day: game.state.day, cause: 'wounds', inBattle: false, final: false } : null;
  }
</script>

<div class="fields">
  <div class="two"><Check label="Wounds are open" bind:checked={form.woundsOpen} /></div>
  <div class="two"><Check label="Spells are lost" bind:checked={form.spellsLost} /></div>
  <div class="two"><Check label="Dead" bind:checked={() => form.death !== null, setDead} /></div>
  <div class="two"><Check label="Uses the near-death rules" bind:checked={form.nearDeath} /></div>
  <div class="two"><Check label="Away from the party" bind:checked={form.away} /></div>
  <div class="two"><Check label="Hidden from the players" bind:checked={form.hidden} /></div>
  {#if form.death}
    <div class="all wrap">
      Died of <input aria-label="Cause of death" size="12" bind:value={form.death.cause} /> on
      <DateField label="Day of death" bind:day={form.death.day} />
      <Check label="Past raising" bind:checked={form.death.final} />
    </div>
  {/if}
  <Field label="Temporary hp" bind:value={form.tempHp} />
  <Field label="Original Con" bind:value={form.originalCon} />
  <Field label="Lost to shock" bind:value={form.conLostToShock} />
  <Field label="Days in bed" bind:value={form.bedDays} />
  <Field label="Of this week" bind:value={form.bedStreak} />
  <Field label="Days owed" bind:value={form.bedDaysOwed} />
  <Field label="Burns" span="two" bind:value={form.burns} />
  {#each game.rules.harms.filter(({ once }) => once) as { table }, i (i)}
    <div class="two">
      <Check
        label="{table} has been rolled"
        bind:checked={
          () => hasRolled(form, table),
          (rolled) =>
            (form.tables = [...form.tables.filter(({ name }) => name !== table), { name: table, rolled }])
        }
      />
    </div>
  {/each}
  {#each form.weaknesses as weakness, i (weakness)}
    <div class="all line">
      {#if weakness.eases && weakness.modifiers && modifierWords(weakness).length === 1 && weakness.modifiers.cha}
        All scores −<input
          type="number"
          class="figure"
          aria-label="Penalty"
          bind:value={
            () => -(weakness.modifiers?.cha ?? 0), (points) => (weakness.modifiers = allAt(-points))
          }
        />
        <Check
          label="On the first day back"
          bind:checked={
            () => !!weakness.firstDay,
            (first) => (first ? (weakness.firstDay = true) : delete weakness.firstDay)
          }
        />
      {:else if weakness.modifiers}
        {#each MODIFIED.filter((what) => what in (weakness.modifiers ?? {})) as what (what)}
          {MODIFIED_NAMES[what]}
          <input
            type="number"
            class="figure"
            aria-label="Modifier to {MODIFIED_NAMES[what]}"
            bind:value={weakness.modifiers[what]}
          />
        {/each}
      {:else}
        {weakness.name}
      {/if}
      {#if weakness.days}
        for <input type="number" class="figure" aria-label="Days left" bind:value={weakness.days.left} /> days
      {/if}
      <button
        type="button"
        class="bare slim push"
        aria-label="Remove this weakness"
        onclick={() => form.weaknesses.splice(i, 1)}
      >
        <X />
      </button>
    </div>
  {/each}
  <div class="all wrap">
    <span class="muted small">Add a weakness:</span>
    {#each NEW_WEAKNESSES as [name, weakness] (name)}<button
        type="button"
        class="slim"
        onclick={() => form.weaknesses.push(structuredClone(weakness))}
      >
        {name}
      </button>{/each}
  </div>
</div>
