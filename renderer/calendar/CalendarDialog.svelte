<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
  import { dateOf } from '@vigil/rules/calendar/dates';
  import { isEditOf, monthAfterEdit } from '@vigil/rules/calendar/edited';
  import type { Calendar, CalendarDate } from '@vigil/rules/calendar/schema';
  import { dequal } from 'dequal';
  import { importFile } from '../dialogs/importing';
  import { Draft } from '../state/draft';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import DraftBanner from '../ui/DraftBanner.svelte';
  import Field from '../ui/Field.svelte';
  import {
    blankCalendar,
    BUILT_IN_CHOICES,
    calendarDraft,
    calendarFrom,
    dateDraft,
    dateFrom,
    type CalendarDraft,
    type DateDraft,
  } from '../widgets/calendar-draft';
  import DateDraftField from '../widgets/DateDraftField.svelte';
  import MonthsEditor from './MonthsEditor.svelte';

  interface Work {
    draft: CalendarDraft;
    date: DateDraft;
    /** The campaign's calendar and date when it was left. */
    over: { calendar: string | null; date: string };
  }

  const game = useGame();
  const YEAR_ONE = { year: 1, month: 0, day: 1 };
  const { calendar: present, offset } = game.state.dateSystem;
  let draft = $state<CalendarDraft | null>(null);
  let date = $state(dateDraft(YEAR_ONE));
  let weekdays = $state('');
  let editing = $state(false);
  let resumed = $state(false);
  let untouched = $state.raw<CalendarDraft | null>(null);
  /** Work that another calendar has taken the place of. */
  let setAside = $state.raw<Work | null>(null);
  const unsaved = new Draft<Work>(game.id, 'calendar');
  const over = { calendar: present?.name ?? null, date: game.date(game.state.day, 'long') };
  const today = present ? dateOf(present, game.state.day + offset) : YEAR_ONE;

  function work(): Work | null {
    const typed = $state.snapshot(draft);
    return typed && !dequal(typed, untouched) ? { draft: typed, date: { ...date }, over } : null;
  }

  function startFrom(calendar: Calendar | null, on: CalendarDate): void {
    setAside = work() ?? setAside;
    untouched = calendar && calendarDraft(calendar);
    draft = structuredClone(untouched);
    date = dateDraft(on);
    weekdays = calendar?.weekdays.join(', ') ?? '';
    resumed = false;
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

  function evenOut(moon: CalendarDraft['moons'][number]): void {
    delete moon.late;
    delete moon.marks;
    delete moon.restarts;
  }

  function discard(): void {
    startFrom(present, today);
    setAside = null;
  }

  async function submit(): Promise<boolean> {
    const saved = await game.run({
      type: 'setToday',
      today: draft && { calendar: calendarFrom(draft), date: dateFrom(date) },
    });
    if (saved) {
      [untouched, setAside] = [$state.snapshot(draft), null];
      unsaved.keep(null);
    }
    return saved;
  }

  /** The days that have passed since must not be taken back. */
  function todayIn(left: Work): DateDraft {
    if (left.over.date === over.date || !present || !isEditOf(present, left.draft)) return left.date;
    const month = monthAfterEdit(present, left.draft, today.month);
    return month === null ? left.date : dateDraft({ ...today, month });
  }

  function resume(left: Work | null): void {
    if (!left) return;
    [setAside, untouched] = [work(), null];
    [draft, date] = [left.draft, todayIn(left)];
    [weekdays, editing, resumed] = [left.draft.weekdays.join(', '), true, true];
  }

  startFrom(present, today);
  const left = unsaved.read();
  if (left?.over.calendar === over.calendar) resume(left);
  else setAside = left;
  $effect(() => unsaved.keep(work() ?? setAside));
</script>

<Dialog title="The calendar and today’s date" size={editing && draft ? 'wide' : 'usual'} {submit}>
  <p class="muted">
    This changes only how days are named. Nobody’s recovery moves, and no time passes. When months are edited,
    notes for days to come keep their dates.
  </p>
  {#if setAside}
    <DraftBanner
      text="Your draft of {setAside.draft.name} is set aside."
      discard={() => (setAside = null)}
      resume={() => resume(setAside)}
    />
  {:else if resumed}
    <DraftBanner text="This is the draft that you left unsaved." {discard} />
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
          {#if moon.marks || moon.restarts}
            <p class="muted">
              It keeps the {moon.restarts ? 'restarts' : 'uneven quarters'} that it was imported with.
              <button type="button" class="slim" onclick={() => evenOut(moon)}>Use a steady cycle</button>
            </p>
          {/if}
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
