<script lang="ts">
  import { capitalised, counted, percent } from '@vigil/rules/base/phrases';
  import type { RoundOdds } from '@vigil/rules/forecast/odds';
  import type { Threshold } from '@vigil/rules/rules/near-death/lasting-harm';

  const { odds, due }: { odds: RoundOdds[]; due: Threshold[] } = $props();
  const COLUMNS = [1, 2, 3, 5, 10, 20];
  const ebbs = $derived(odds.some(({ conLost }) => conLost > 0));
  type Row = [name: string, text: (round: RoundOdds) => string];
  const rowIf = (shown: unknown, ...row: Row): Row[] => (shown ? [row] : []);
  const rows: Row[] = $derived([
    ['Alive', ({ alive }) => percent(alive)],
    ...rowIf(ebbs, 'Con lost', ({ conLost }) => conLost.toFixed(1)),
    ...due.map(({ label, table }, i): Row => [
      `${capitalised(label || table)} roll`,
      ({ harms }) => percent(harms[i] ?? 0),
    ]),
  ]);
</script>

<div>
  <table>
    <thead>
      <tr>
        <th scope="col">
          Rounds{odds[0]?.estimated ? ', estimated' : ''}
        </th>{#each COLUMNS as round (round)}<th scope="col">{round}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [name, text], i (i)}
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
