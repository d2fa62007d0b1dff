<script lang="ts">
  import { figure } from '@vigil/rules/base/phrases';
  import { dateName } from '@vigil/rules/calendar/date-system';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { ailments, bedCount, outcomeOf, wardHeadline } from '@vigil/rules/text/ward-words';
  import Mark from '../widgets/Mark.svelte';
  import { careMarks, MARKS, type MarkId } from '../widgets/marks';
  import type { Timeline } from '../widgets/timeline';

  const { timeline, players }: { timeline: Timeline; players: Creature[] } = $props();
  const PAGE = { days: 21, most: 8 };
  const { state: campaign, forecast } = $derived(timeline);
  const headline = $derived(wardHeadline(campaign, forecast));
  const length = $derived(
    Math.max(1, ...[...forecast.prognoses.values()].map(({ records }) => records.length - 1)),
  );
  const pages = $derived(
    Array.from({ length: Math.min(PAGE.most, Math.ceil(length / PAGE.days)) }, (_, page) =>
      Array.from({ length: PAGE.days }, (_, i) => campaign.day + page * PAGE.days + i),
    ),
  );

  /** The month is named only where it changes. */
  function heading(day: number, first: boolean): string {
    const date = dateName(campaign.dateSystem, day);
    return first || date.startsWith('1 ') ? date : (/\d+/.exec(date)?.[0] ?? date);
  }
</script>

<h1>{campaign.name}: the ward chart from {dateName(campaign.dateSystem, campaign.day, 'long')}</h1>
<p>{headline.text} {headline.sums?.join(' ')}</p>
<p class="wrap muted">
  {#each Object.keys(MARKS) as MarkId[] as mark (mark)}<span>
      <Mark {mark} />
      {MARKS[mark].name.toLowerCase()}
    </span>{/each}
</p>
{#each pages as days (days[0])}
  <table>
    <thead>
      <tr>
        <td class="who"></td>{#each days as day (day)}<th scope="col">
            {heading(day, day === days[0])}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each players as creature (creature.id)}
        {const prognosis = $derived(forecast.prognoses.get(creature.id))}
        <tr>
          <th scope="row">
            <b>{creature.name}</b>
            {figure(creature.hp)}/{creature.maxHp} · {prognosis &&
              outcomeOf(campaign, creature, prognosis, forecast.settled).text}<br />
            <span class="muted">{[bedCount(creature), ailments(creature)].filter(Boolean).join(' · ')}</span>
          </th>
          {#each days as day (day)}
            {const record = $derived(timeline.recordOf(creature.id, day))}
            <td>
              {#each record ? careMarks(record) : [] as mark (mark)}<Mark {mark} />{/each}
              {#each timeline.happeningsOf(creature, day).slice(-1) as { mark } (mark)}<Mark
                  {mark}
                />{/each}<br />
              {record && (record.dead ? '†' : figure(record.hp))}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/each}

<style>
  p,
  table {
    --icon: var(--text-xs);
    margin-top: var(--s3);
    font-size: var(--text-xs);
  }
  table {
    margin-top: var(--s5);
    table-layout: fixed;
    break-inside: avoid;
  }
  .who {
    width: 22%;
  }
  tbody td,
  th[scope='col'] {
    padding: var(--s1) 0;
    border-left: 1px solid var(--rule);
    letter-spacing: 0;
    text-align: center;
    text-transform: none;
    overflow-wrap: normal;
    vertical-align: bottom;
  }
  tr {
    break-inside: avoid;
  }
</style>
