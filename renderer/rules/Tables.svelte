<script lang="ts">
  import { capitalised, figure, signed } from '@vigil/rules/base/phrases';
  import { formatExpression } from '@vigil/rules/dice/expression';
  import { SITUATIONS, WEAPONS } from '@vigil/rules/model/actions';
  import { CLASS_GROUPS, type ClassGroup } from '@vigil/rules/model/classes';
  import type { ConditionTerms } from '@vigil/rules/model/condition-schema';
  import { CURES, FIXED_CURES } from '@vigil/rules/model/cures';
  import { figureWords } from '@vigil/rules/model/figures';
  import { LOSS_TABLE, SCAR_TABLE, type InjuryTable } from '@vigil/rules/model/injury-tables';
  import { hpPerDie, resurrectionSurvival, systemShock } from '@vigil/rules/rules/character/constitution';
  import { SAVE_TABLE } from '@vigil/rules/rules/character/saves';
  import {
    AFFLICTIONS,
    POISON_CLASSES,
    POISON_TABLE,
    poisonOf,
    REGENERATION,
    SPELLS,
  } from '@vigil/rules/rules/conditions/catalogue';
  import { termsWords } from '@vigil/rules/text/condition-words';
  import { rowWords } from '@vigil/rules/text/sentences/lasting-harm';
  import { useGame } from '../state/game.svelte';
  import TextTable from '../ui/TextTable.svelte';

  const game = useGame();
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
  const saves = (group: ClassGroup): (string | number)[][] =>
    SAVE_TABLE[group].map(([upTo, ...figures], i, rows) => {
      const from = (rows[i - 1]?.[0] ?? (upTo === 0 ? -1 : 0)) + 1;
      return [upTo === Infinity ? `${from} up` : from === upTo ? from : `${from}–${upTo}`, ...figures];
    });
  const described = (all: ConditionTerms[]): string[][] =>
    all.map((terms) => [terms.name, capitalised(termsWords(terms))]);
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
  {#each game.rules.reference ? [] : game.rules.tables as { name, roll, rows } (name)}
    {@render table(
      name,
      [figureWords(roll), 'Result'],
      rows.map((row, r) => [
        row.from === row.to ? figure(row.from) : `${figure(row.from)}–${figure(row.to)}`,
        row.text || rowWords(game.rules, name, r),
      ]),
    )}
  {/each}
  {@render table('Constitution', ['Con', 'Shock', 'Raising', 'Hp a die', 'Warrior'], constitution)}
  {@render table('Healing magic', ['Cure', 'Points', 'Initiative'], cures)}
  {@render table(
    'Situations',
    ['Situation', 'Initiative'],
    Object.entries(SITUATIONS).map(([name, value]) => [name, signed(value)]),
  )}
  {@render table('Death’s Door, Table 1: scars', ['d100', 'Scar'], byD100(SCAR_TABLE))}
  {@render table('Death’s Door, Table 2: losses', ['d100', 'Loss'], byD100(LOSS_TABLE))}
  {#each CLASS_GROUPS as group (group)}{@render table(
      `Saves of a ${group}`,
      ['Level', 'Poison', 'Rod', 'Petrify', 'Breath', 'Spell'],
      saves(group),
    )}{/each}
  {@render table(
    'Poisons',
    ['Class', 'Way in', 'Course'],
    POISON_CLASSES.map((letter) => [
      letter,
      POISON_TABLE[letter][0],
      capitalised(termsWords({ ...poisonOf(letter), endedBy: [] })),
    ]),
  )}
  {@render table('Spells', ['Spell', 'Effect'], described(Object.values(SPELLS)))}
  {@render table(
    'Other conditions',
    ['Name', 'Course'],
    described([...Object.values(AFFLICTIONS), ...Object.values(REGENERATION)]),
  )}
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
