<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { counted } from '@vigil/rules/base/phrases';
  import { moonsOn, type MoonPhase } from '@vigil/rules/calendar/moons';
  import type { Forecast } from '@vigil/rules/forecast/recovery';
  import { useGame } from '../state/game.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import DateField from '../widgets/DateField.svelte';
  import Mark from '../widgets/Mark.svelte';
  import DayDialog from './DayDialog.svelte';
  import { monthPage } from './month-page';
  import Moon from './Moon.svelte';
  import { useTimeline } from './use-timeline.svelte';

  const { foreseen }: { foreseen: Forecast } = $props();
  const game = useGame();
  const today = $derived(game.state.day);
  const dateSystem = $derived(game.state.dateSystem);
  let shown = $derived(today);
  const page = $derived(monthPage(dateSystem, shown));
  const first = $derived(page.days[0]?.dayNumber ?? shown);
  const last = $derived(first + page.days.length - 1);
  const days = useTimeline(
    () => foreseen,
    () => [first, last],
  );
  const timeline = $derived(days.current);
  const LINES = 4;
  const MOONS = 3;

  const quartersOn = (day: number): MoonPhase[] =>
    dateSystem.calendar
      ? moonsOn(dateSystem.calendar, day + dateSystem.offset).filter(({ quarter }) => quarter)
      : [];
</script>

<div class="bar">
  <button aria-label="Previous month" data-repeats onclick={() => (shown = first - 1)}>
    <ChevronLeft />
  </button>
  <button aria-label="Next month" data-repeats onclick={() => (shown = last + 1)}><ChevronRight /></button>
  <button onclick={() => (shown = today)}>Today</button>
  <h3 class="clip grow">{page.title}</h3>
  <DateField label="Go to the date" bind:day={shown} />
</div>
<div class="scroll page">
  <div class="month" style:grid-template-columns="repeat({page.columns}, minmax(64px, 1fr))">
    {#each page.weekdays as weekday, i (i)}<span class="eyebrow clip">{weekday}</span>{/each}
    {#each page.days as { dayNumber: day, day: number, weekday, name } (day)}
      {const inBed = $derived(
        timeline.recordsOn(day).filter(({ activity, dead }) => activity === 'bed' && !dead),
      )}
      {const happenings = $derived(
        timeline.party.flatMap((one) =>
          timeline.happeningsOf(one, day).map((what) => ({ ...what, who: one.name })),
        ),
      )}
      {const moons = $derived(quartersOn(day))}
      <button
        class={{ past: day < today }}
        aria-current={day === today ? 'date' : undefined}
        {@attach (cell) => void (day === shown && cell.scrollIntoView({ block: 'nearest' }))}
        data-tip={happenings.map(({ who, text }) => `${who}: ${text}`).join('\n')}
        style:grid-column={weekday === null ? '1 / -1' : weekday + 1}
        onclick={() => dialogs.open(DayDialog, { day })}
      >
        <span class="line">
          <span class="unseen">{game.date(day, 'full')}</span><b aria-hidden="true">{number}</b><span
            class="clip grow festival"
          >
            {name}
          </span>
          {#each moons.slice(0, MOONS) as moon, i (i)}<Moon {moon} />{/each}
        </span>
        {#if moons.length > MOONS}<span class="muted clip">
            +{counted(moons.length - MOONS, 'moon')}
          </span>{/if}
        {#each timeline.fightsOn(day).slice(0, 2) as fight, i (i)}<span class="line">
            <Mark mark="active" /><span class="clip">{fight}</span>
          </span>{/each}
        {#each happenings.slice(0, LINES) as { mark, who, text }, i (i)}<span class="line">
            <Mark {mark} /><span class="happening">
              <span class="clip">{who}:</span> <span class="note">{text}</span>
            </span>
          </span>{/each}
        {#if happenings.length > LINES}<span class="muted">and {happenings.length - LINES} more</span>{/if}
        {#each timeline.notesOn(day) as { id, text } (id)}<span class="note">{text}</span>{/each}
        {#if inBed.length > 0}<span class="line muted bed">
            <Mark mark="bed" /><span class="clip">{inBed.map((record) => record.name).join(', ')}</span>
          </span>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .bar {
    border-top: 1px solid var(--rule);
  }
  .month {
    display: grid;
    gap: var(--s2);
  }
  .month button {
    --icon: var(--text-xs);
    position: relative;
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 1px;
    min-width: 0;
    min-height: clamp(84px, 16vh, 170px);
    padding: var(--s2);
    font-size: var(--text-xs);
    font-weight: 400;
    text-align: left;
  }
  .month .past {
    background: var(--past);
  }
  .month [aria-current] {
    border-color: var(--ink);
    box-shadow: 0 0 0 1px var(--ink);
  }
  .line {
    align-items: baseline;
    gap: var(--s1);
  }
  b,
  .festival {
    font: 600 var(--text-name) / 1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .note {
    display: -webkit-box;
    overflow: hidden;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    overflow-wrap: normal;
  }
  .happening {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.3em;
    min-width: 0;
  }
  .bed {
    margin-top: auto;
  }
</style>
