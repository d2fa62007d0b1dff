<script lang="ts">
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import { dateOf } from '@vigil/rules/calendar/dates';
  import { useGame } from '../state/game.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import Mark from '../widgets/Mark.svelte';
  import type { Timeline } from '../widgets/timeline';
  import DayDialog from './DayDialog.svelte';
  import PlanMenu from './PlanMenu.svelte';

  const {
    timeline,
    days,
    firstDay,
    width,
  }: { timeline: Timeline; days: number[]; firstDay: number; width: number } = $props();
  const game = useGame();
  const dateSystem = $derived(game.dateSystem);

  function headingOf(day: number): { number: number; month: string } {
    const date = dateSystem.calendar && dateOf(dateSystem.calendar, day + dateSystem.offset);
    const month = date && dateSystem.calendar?.months[date.month];
    return {
      number: date?.day ?? day,
      month: date?.day === 1 ? (month?.name ?? '') : '',
    };
  }
</script>

<div role="row" aria-rowindex={1}>
  <div role="columnheader" class="label">
    <span class="muted small clip">
      {dateSystem.calendar ? game.date(days[1] ?? firstDay, 'long').replace(/^\d+ /, '') : 'Day'}
    </span>
    <Dropdown label="Plan all" class="slim all">
      <PlanMenu who={timeline.party.map(({ id }) => id)} from={game.state.day} to={null} />
    </Dropdown>
  </div>
  <span style:width="{((days[0] ?? firstDay) - firstDay) * width}px"></span>
  {#each days as day (day)}
    {const { number, month } = $derived(headingOf(day))}
    {const [notes, fights] = $derived([timeline.notesOn(day), timeline.fightsOn(day)])}
    <div role="columnheader" class={['day', { today: day === game.state.day, starts: month }]}>
      <span
        class={[
          'month small muted',
          { clip: day + 1 === game.state.day || (month && headingOf(day + 1).month) },
        ]}
      >
        {[day === game.state.day && 'Today', month].filter(Boolean).join(' · ')}
      </span>
      <button
        class={['bare', { both: fights.length > 0 && notes.length > 0 }]}
        tabindex="-1"
        aria-label={game.date(day, 'full')}
        data-tip={[game.date(day, 'full'), ...fights, ...notes.map(({ text }) => text.slice(0, 200))].join(
          '\n',
        )}
        onclick={() => dialogs.open(DayDialog, { day })}
      >
        {number}{#if fights.length > 0}<Mark
            mark="active"
          />{/if}{#if notes.some(({ deadline }) => deadline)}<Mark
            mark="deadline"
          />{:else if notes.length > 0}<StickyNote />{/if}
      </button>
    </div>
  {/each}
  <div role="columnheader" class="outcome eyebrow">Outlook</div>
</div>

<style>
  [role='row'] {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    height: var(--head);
    border-block: 1px solid var(--rule);
    background: var(--ground);
  }
  .label > :global(.all) {
    justify-self: start;
  }
  .day {
    --icon: var(--text-xs);
    flex: none;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    align-items: end;
    width: var(--day);
    padding-bottom: var(--s1);
  }
  .starts {
    border-left: 1px solid var(--edge);
  }
  .month {
    padding-left: var(--s2);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  button {
    gap: var(--s1);
    min-height: var(--row);
    padding: 0;
  }
  .both {
    gap: 0;
    font-size: var(--text-sm);
  }
  .today .month {
    color: var(--ink);
    font-weight: 650;
  }
  .today button {
    background: var(--ink);
    color: var(--ground);
  }
</style>
