<script module lang="ts">
  import type { CalendarDraft, DateDraft } from '../widgets/calendar-draft';

  /** Work that was left by Esc or the close button, which undo could not bring back. */
  let unsaved: { campaign: string; draft: CalendarDraft; date: DateDraft } | null = null;
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
  import { dateOf } from '@vigil/rules/calendar/dates';
  import type { Calendar, CalendarDate } from '@vigil/rules/calendar/schema';
  import { onDestroy } from 'svelte';
  import { importFile } from '../dialogs/importing';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import {
    blankCalendar,
    BUILT_IN_CHOICES,
    calendarDraft,
    calendarFrom,
    dateDraft,
    dateFrom,
  } from '../widgets/calendar-draft';
  import DateDraftField from '../widgets/DateDraftField.svelte';
  import MonthsEditor from './MonthsEditor.svelte';

  const game = useGame();
  const YEAR_ONE = { year: 1, month: 0, day: 1 };
  const { calendar: present, offset } = game.state.dateSystem;
  let draft = $state<CalendarDraft | null>(null);
  let date = $state(dateDraft(YEAR_ONE));
  let weekdays = $state('');
  let editing = $state(false);
  let resumed = $state(false);

  function startFrom(calendar: Calendar | null, today: CalendarDate): void {
    draft = calendar && calendarDraft(calendar);
    date = dateDraft(today);
    weekdays = calendar?.weekdays.join(', ') ?? '';
  }

  function startBlank(): void {
    startFrom(blankCalendar(), YEAR_ONE);
    editing = true;
  }

  function setWeekdays(typed: string): void {
    weekdays = typed;
    if (draft)
      draft.weekdays = typed
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean);
  }

  /** Dates keep their month when others are added or removed before it. */
  function shifted(from: number, by: -1 | 1): void {
    for (const one of [date, ...(draft?.moons.map(({ newOn }) => newOn) ?? [])]) {
      one.month = Math.min(one.month >= from ? one.month + by : one.month, (draft?.months.length ?? 1) - 1);
    }
  }

  function startFromPresent(): void {
    startFrom(present, present ? dateOf(present, game.state.day + offset) : YEAR_ONE);
    resumed = false;
  }

  async function submit(): Promise<boolean> {
    const saved = await game.run({
      type: 'setToday',
      today: draft && { calendar: calendarFrom(draft), date: dateFrom(date) },
    });
    editing &&= !saved;
    return saved;
  }

  function resume(left: NonNullable<typeof unsaved>): void {
    ({ draft, date } = left);
    [weekdays, editing, resumed] = [left.draft.weekdays.join(', '), true, true];
  }

  if (unsaved?.campaign === game.id) resume(unsaved);
  else startFromPresent();
  onDestroy(() => (unsaved = editing && draft ? { campaign: game.id, draft, date } : null));
</script>

<Dialog title="The calendar and today’s date" size={editing && draft ? 'wide' : 'usual'} {submit}>
  <p class="muted">This changes only how days are named. Nobody’s recovery moves, and no time passes.</p>
  {#if resumed}
    <p class="banner line">
      <span class="grow">This is the draft that you left unsaved.</span><button
        type="button"
        onclick={startFromPresent}
      >
        Discard it
      </button>
    </p>
  {/if}
  <div class="wrap">
    {#each BUILT_IN_CHOICES as [id, name] (id)}
      {const builtIn = $derived(id && BUILT_IN_CALENDARS[id])}
      <button
        type="button"
        aria-pressed={draft?.name === builtIn?.calendar.name}
        onclick={() => startFrom(builtIn?.calendar ?? null, builtIn?.start ?? YEAR_ONE)}
      >
        {name}
      </button>
    {/each}
    <button type="button" onclick={startBlank}>A new one</button>
    <button type="button" onclick={() => importFile('calendar')}>Import…</button>
  </div>
  {#if draft}
    <div class="fields">
      <p class="two today">Today, in {draft.name}:</p>
      <DateDraftField months={draft.months} bind:date />
    </div>
    <details bind:open={editing}>
      <summary>Edit its months, week and moons</summary>
      <!-- svelte-ignore a11y_no_static_element_interactions (Enter in a field must not apply a calendar that is half built) -->
      <div
        class="stack editor"
        onkeydown={(event) =>
          event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()}
      >
        <div class="fields">
          <Field label="Name" span="two" bind:value={draft.name} />
          <Field label="Year label" placeholder="DR" bind:value={draft.yearLabel} />
          <Field
            label="Weekdays, with commas between"
            span="three"
            bind:value={() => weekdays, setWeekdays}
          />
          <Choice
            label={draft.weekRestarts ? 'Each month starts on' : 'Year 1 starts on'}
            span="two"
            choices={draft.weekdays.map((name, i) => [i, name] as const)}
            bind:value={draft.firstWeekday}
          />
          <div class="two today">
            <Check label="The week restarts each month" bind:checked={draft.weekRestarts} />
          </div>
          <div class="two today"><Check label="There is a year 0" bind:checked={draft.hasYearZero} /></div>
        </div>
        <MonthsEditor weekdays={draft.weekdays} {shifted} bind:months={draft.months} />
        {#each draft.moons as moon, i (moon)}
          <fieldset class="fields moon">
            <legend>Moon {i + 1}, and a date on which it was new</legend>
            <Field label="Name" bind:value={moon.name} />
            <label class="field">
              <span>Cycle in days</span><input type="number" step="any" bind:value={moon.cycle} />
            </label>
            <DateDraftField months={draft.months} bind:date={moon.newOn} />
            <button
              type="button"
              class="bare"
              aria-label="Remove moon {i + 1}"
              onclick={() => draft?.moons.splice(i, 1)}
            >
              <X />
            </button>
          </fieldset>
        {/each}
        <p>
          <button
            type="button"
            onclick={() => draft?.moons.push({ name: '', cycle: 28, newOn: { ...date } })}
          >
            Add a moon
          </button>
        </p>
      </div>
    </details>
  {/if}
  {#snippet buttons()}<button class="primary">Use this calendar</button>{/snippet}
</Dialog>

<style>
  .today {
    align-self: end;
    padding-bottom: var(--s2);
  }
  .editor {
    margin-top: var(--s4);
  }
  .moon {
    grid-template-columns: repeat(6, minmax(0, 1fr)) auto;
    align-items: end;
  }
</style>
