<script lang="ts">
  import { capitalised, signed } from '@vigil/rules/base/phrases';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { adjustmentsOf } from '@vigil/rules/rules/character/adjustments';
  import {
    ABILITIES,
    ABILITY_NAMES,
    formatScore,
    penaltyOn,
    scoreOf,
  } from '@vigil/rules/rules/character/scores';
  import { penaltiesOf } from '@vigil/rules/rules/character/weakness';
  import { penaltyCause, penaltyEnd } from '@vigil/rules/text/penalty-words';

  const { creature }: { creature: Creature } = $props();
  const adjustment = (n: number): string => (n === 0 ? '0' : signed(n));
</script>

<table>
  <thead>
    <tr>
      <td></td>{#each ABILITIES as ability (ability)}<th scope="col">{ABILITY_NAMES[ability]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr class="now">
      <th scope="row">In force</th>
      {#each ABILITIES as ability (ability)}
        <td class={{ warning: penaltyOn(creature, ability) }}>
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
  {#each penaltiesOf(creature) as penalty, i (i)}
    {const { on, points } = $derived(penalty)}
    {const [what = 'saves'] = $derived(on)}
    <li>
      <b class="warning">
        {on.length > 1 ? 'All scores' : what === 'saves' ? 'Saving throws' : ABILITY_NAMES[what]} −{points}.
      </b>
      {capitalised(penaltyCause(penalty))}; {penaltyEnd(penalty)}.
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
  {#each adjustmentsOf(creature) as { name, permanent, now } (name)}
    <div>
      <dt class="muted small">{name === 'AC' ? 'Dex to AC' : name}</dt>
      <dd class={{ warning: now !== permanent }}>
        <b>{adjustment(now)}</b>{now === permanent ? '' : ` (was ${adjustment(permanent)})`}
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
