<script lang="ts">
  import { figure, signed } from '@vigil/rules/base/phrases';
  import { formatExpression } from '@vigil/rules/dice/expression';
  import { SITUATIONS, WEAPONS } from '@vigil/rules/model/actions';
  import { CURES, FIXED_CURES } from '@vigil/rules/model/cures';
  import { LOSS_TABLE, SCAR_TABLE, type InjuryTable } from '@vigil/rules/model/injury-tables';
  import { hpPerDie, resurrectionSurvival, systemShock } from '@vigil/rules/rules/character/constitution';
  import TextTable from '../ui/TextTable.svelte';

  const byD100 = (table: InjuryTable): string[][] =>
    table.map(([upTo, result], i) => [`${(table[i - 1]?.[0] ?? 0) + 1}–${upTo}`, result]);
  const constitution = Array.from({ length: 25 }, (_, i) => i + 1).map((con) => [
    con,
    `${systemShock(con)}%`,
    `${resurrectionSurvival(con)}%`,
    figure(hpPerDie(con, 'priest')),
    figure(hpPerDie(con, 'warrior')),
  ]);
  const cures = FIXED_CURES.map((id) => CURES[id]).map(({ name, points, speed }) => [
    name,
    points ? formatExpression(points) : 'all',
    speed === null ? 'end of round' : signed(speed),
  ]);
  const speeds = [...new Set(WEAPONS.map(({ speed }) => speed))].sort((a, b) => a - b);
  const weapons = speeds.map((speed) => [
    speed,
    WEAPONS.flatMap((weapon) => (weapon.speed === speed ? weapon.name : [])).join(', '),
  ]);
</script>

{#snippet table(title: string, headings: string[], rows: (string | number)[][])}
  <section>
    <h3>{title}</h3>
    <TextTable {headings} {rows} />
  </section>
{/snippet}

<div>
  {@render table('Constitution', ['Con', 'Shock', 'Raising', 'Hp a die', 'Warrior'], constitution)}
  {@render table('Healing magic', ['Cure', 'Points', 'Initiative'], cures)}
  {@render table(
    'Situations',
    ['Situation', 'Initiative'],
    Object.entries(SITUATIONS).map(([name, value]) => [name, signed(value)]),
  )}
  {@render table('Death’s Door, Table 1: scars', ['d100', 'Scar'], byD100(SCAR_TABLE))}
  {@render table('Death’s Door, Table 2: losses', ['d100', 'Loss'], byD100(LOSS_TABLE))}
  {@render table('Weapon speeds', ['Speed', 'Weapons'], weapons)}
</div>

<style>
  div {
    columns: 2;
    column-gap: var(--s7);
  }
  section {
    margin-bottom: var(--s6);
    break-inside: avoid;
  }
  section :global(td) {
    padding-block: var(--s1);
  }
</style>
