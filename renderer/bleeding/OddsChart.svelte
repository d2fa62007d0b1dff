<script lang="ts">
  import { counted, percent } from '@vigil/rules/base/phrases';
  import type { RoundOdds } from '@vigil/rules/forecast/odds';

  const { odds, scarring }: { odds: RoundOdds[]; scarring: boolean } = $props();
  const COLUMNS = [1, 2, 3, 5, 10, 20];
  const ebbs = $derived(odds.some(({ conLost }) => conLost > 0));
  const rows: [string, (round: RoundOdds) => string][] = $derived([
    ['Alive', ({ alive }) => percent(alive)],
    ...(ebbs ? [['Con lost', ({ conLost }) => conLost.toFixed(1)] as (typeof rows)[number]] : []),
    ...(scarring
      ? ([
          ['Scar roll', ({ scar }) => percent(scar)],
          ['Limb roll', ({ loss }) => percent(loss)],
        ] as typeof rows)
      : []),
  ]);
</script>

<div>
  <table>
    <thead>
      <tr>
        <th scope="col">Rounds</th>{#each COLUMNS as round (round)}<th scope="col">{round}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [name, text] (name)}
        <tr>
          <th scope="row">{name}</th>{#each COLUMNS as round (round)}<td>
              {odds[round] && text(odds[round])}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <div
    class="chart"
    role="img"
    aria-label="The chance of being alive after each of the next {odds.length - 1} rounds"
  >
    {#each odds.slice(1) as { alive }, i (i)}
      <small
        class="muted"
        data-tip="{percent(alive)} alive after {counted(i + 1, 'round')}"
        style:--alive="{alive * 100}%"
      >
        {i === 0 || (i + 1) % 5 === 0 ? i + 1 : ''}
      </small>
    {/each}
  </div>
</div>

<style>
  th,
  td {
    padding: 1px 0 1px var(--s2);
    border: 0;
    font-size: var(--text-sm);
    text-align: right;
    white-space: nowrap;
  }
  th:first-child {
    text-align: left;
  }
  tbody tr:first-child {
    font-weight: 650;
  }
  .chart {
    display: flex;
    gap: var(--s1);
    margin-top: var(--s3);
  }
  small {
    flex: 1;
    min-width: 0;
    padding-top: var(--s7);
    background: linear-gradient(to top, var(--muted) var(--alive), var(--hover) 0) top / 100% var(--s7)
      no-repeat;
    font-size: var(--text-xs);
    text-align: center;
    white-space: nowrap;
  }
</style>
