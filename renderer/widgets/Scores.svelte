<script lang="ts">
  import { capitalised, signed } from '@vigil/rules/base/phrases';
  import { ABILITIES, ABILITY_NAMES } from '@vigil/rules/model/abilities';
  import { isAilment } from '@vigil/rules/model/conditions';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { adjustmentsOf } from '@vigil/rules/rules/character/adjustments';
  import { hasScores } from '@vigil/rules/rules/character/saves';
  import { formatScore, scoreOf } from '@vigil/rules/rules/character/scores';
  import { conditionWords, effectWords, endWords, nameShown } from '@vigil/rules/text/condition-words';

  /** A `handout` does not say how long anything but a weakness has to run. */
  const { creature, now, handout = false }: { creature: Creature; now: number; handout?: boolean } = $props();
  const adjustment = (n: number): string => (n === 0 ? '0' : signed(n));
</script>

<table hidden={!hasScores(creature)}>
  <thead>
    <tr>
      <td></td>{#each ABILITIES as ability (ability)}<th scope="col">{ABILITY_NAMES[ability]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr class="now">
      <th scope="row">In force</th>
      {#each ABILITIES as ability (ability)}
        <td class={{ warning: (scoreOf(creature, ability) ?? 0) < (creature[ability] ?? 0) }}>
          {formatScore(creature, ability, scoreOf(creature, ability))}
        </td>
      {/each}
    </tr>
    <tr class="muted">
      <th scope="row">Permanent</th>
      {#each ABILITIES as ability (ability)}<td>
          {formatScore(creature, ability, creature[ability])}
        </td>{/each}
    </tr>
  </tbody>
</table>
<ul>
  {#each creature.conditions.filter(({ kind }) => kind !== 'raising' && !(creature.death && kind === 'weakness')) as condition, i (i)}
    {const weak = $derived(condition.kind === 'weakness')}
    <li>
      <b class={{ warning: isAilment(condition) }}>
        {weak
          ? capitalised(effectWords(condition).join(', '))
          : handout
            ? nameShown(condition)
            : condition.name}.
      </b>
      {#if weak}{condition.name}; {endWords(condition, now)}.
      {:else if handout}{capitalised(effectWords(condition).join(', '))}
      {:else}{capitalised(conditionWords(condition, now))}{creature.death ? ', once he is raised' : ''}.{/if}
    </li>
  {/each}
  {#if creature.con < creature.originalCon}
    <li>
      <b>Con began at {creature.originalCon}.</b>
      {creature.conLostToShock > 0 ? `${creature.conLostToShock} lost to shock.` : ''}
    </li>
  {/if}
</ul>
<dl class="wrap">
  {#each adjustmentsOf(creature) as { name, permanent, now: inForce } (name)}
    <div>
      <dt class="muted small">{name === 'AC' ? 'Dex to AC' : name}</dt>
      <dd class={{ warning: inForce !== permanent }}>
        <b>{adjustment(inForce)}</b>{inForce === permanent ? '' : ` (was ${adjustment(permanent)})`}
      </dd>
    </div>
  {/each}
</dl>

<style>
  td,
  th[scope='col'] {
    padding-inline: var(--s2);
    text-align: center;
  }
  .now td {
    font: 600 var(--text-lg) var(--serif);
    font-variant-numeric: lining-nums;
  }
  ul:not(:has(li)) {
    display: none;
  }
  dl {
    column-gap: var(--s6);
  }
</style>
