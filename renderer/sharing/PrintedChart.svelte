<script lang="ts">
  import { counted, figure } from '@vigil/rules/base/phrases';
  import { dateName } from '@vigil/rules/calendar/date-system';
  import { dateOf } from '@vigil/rules/calendar/dates';
  import { hpOf } from '@vigil/rules/model/creature';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { fallingDue } from '@vigil/rules/rules/clock/deadlines';
  import { rulesOf } from '@vigil/rules/rules/rule-sets/built-in';
  import { standingsOn } from '@vigil/rules/text/deadline-words';
  import { ailments, bedCount, billText, outcomeOf, wardHeadline } from '@vigil/rules/text/ward-words';
  import Mark from '../widgets/Mark.svelte';
  import { careMarks, MARKS, type MarkId } from '../widgets/marks';
  import type { Timeline } from '../widgets/timeline';

  const { timeline, players, noted }: { timeline: Timeline; players: Creature[]; noted: boolean } = $props();
  const PAGE = { days: 21, most: 8 };
  const { state: campaign, forecast } = $derived(timeline);
  const headline = $derived(wardHeadline(campaign, forecast, players));
  const length = $derived(
    Math.max(1, ...[...forecast.prognoses.values()].map(({ records }) => records.length - 1)),
  );
  const pages = $derived(
    Array.from({ length: Math.min(PAGE.most, Math.ceil(length / PAGE.days)) }, (_, page) =>
      Array.from({ length: PAGE.days }, (_, i) => campaign.day + page * PAGE.days + i),
    ),
  );

  const unprinted = $derived(length - PAGE.most * PAGE.days);

  function placeOf(day: number): { number: number; month: string } {
    const { calendar, offset } = campaign.dateSystem;
    const date = calendar && dateOf(calendar, day + offset);
    return date
      ? { number: date.day, month: calendar.months[date.month]?.name ?? '' }
      : { number: day, month: 'Day' };
  }

  function monthsOver(days: number[]): { month: string; span: number }[] {
    const starts = days.filter((day, i) => i === 0 || placeOf(day).month !== placeOf(day - 1).month);
    return starts.map((day, i) => ({
      month: placeOf(day).month,
      span: (starts[i + 1] ?? (days.at(-1) ?? day) + 1) - day,
    }));
  }
</script>

<h1>{campaign.name}: the ward chart from {dateName(campaign.dateSystem, campaign.day, 'long')}</h1>
<p>{headline.text} {headline.sums?.join(' ')}</p>
<p>{billText(campaign, forecast)}</p>
{#each fallingDue(campaign)
  .filter(({ who, kind }) => kind !== 'disease' && (who ? players.some(({ id }) => id === who) : noted))
  .slice(0, 12) as { day, kind, text }, i (i)}
  <p>
    <b>{text}</b>: {dateName(campaign.dateSystem, day)}. {kind === 'note'
      ? standingsOn(campaign, forecast, day, players)
      : ''}
  </p>
{/each}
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
        <td class="who" rowspan="2"></td>
        {#each monthsOver(days) as { month, span }, i (i)}<th scope="colgroup" colspan={span} class="clip">
            {month}
          </th>{/each}
      </tr>
      <tr>
        {#each days as day (day)}<th scope="col">{placeOf(day).number}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each players as creature (creature.id)}
        <tr>
          <th scope="row">
            <b>{creature.name}</b>
            {figure(hpOf(creature))}/{creature.maxHp} · {outcomeOf(campaign, creature, forecast).text}<br />
            <span class="muted">
              {[bedCount(creature, rulesOf(campaign)), ailments(creature, null)].filter(Boolean).join(' · ')}
            </span>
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
{#if unprinted > 0}
  <p>
    The printed chart stops after {PAGE.most * PAGE.days} days. The forecast goes on for {counted(
      unprinted,
      'day',
    )} more.
  </p>
{/if}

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
  th[scope='colgroup'] {
    padding: var(--s1);
    border-left: 1px solid var(--rule);
    text-align: left;
  }
  tr {
    break-inside: avoid;
  }
</style>
