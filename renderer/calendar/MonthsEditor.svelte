<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { CALENDAR_LIMITS } from '@vigil/rules/calendar/limits';
  import { tick } from 'svelte';
  import Check from '../ui/Check.svelte';
  import { newMonth, type CalendarDraft } from '../widgets/calendar-draft';

  interface Props {
    months: CalendarDraft['months'];
    weekdays: string[];
    /** Months from this index on have moved by one place. */
    shifted: (from: number, by: -1 | 1) => void;
  }

  let { months = $bindable(), weekdays, shifted }: Props = $props();

  let table: HTMLElement;

  async function insert(at: number, name = ''): Promise<void> {
    months.splice(at, 0, newMonth(name));
    shifted(at, 1);
    await tick();
    table.querySelectorAll<HTMLElement>('.month-name')[at]?.focus();
  }

  /** A pasted list of names makes a month of each. */
  function paste(event: ClipboardEvent, at: number): void {
    const [first = '', ...others] = (event.clipboardData?.getData('text/plain') ?? '')
      .split(/\s*[,\t\n]\s*/)
      .filter(Boolean)
      .slice(0, CALENDAR_LIMITS.months);
    if (others.length === 0) return;
    event.preventDefault();
    Object.assign(months[at] ?? {}, { name: first });
    for (const [i, name] of others.entries()) void insert(at + 1 + i, name);
  }

  function remove(at: number): void {
    months.splice(at, 1);
    shifted(at + 1, -1);
  }
</script>

<table bind:this={table}>
  <thead>
    <tr>
      {#each ['Month or festival', 'Days', 'Festival', 'Outside the week', 'Only in years', 'Starts on'] as heading (heading)}<th
          scope="col"
        >
          {heading}
        </th>{/each}
      <td>
        <button
          type="button"
          class="bare slim"
          aria-label="Add a month at the start"
          data-repeats
          onclick={() => insert(0)}
        >
          <Plus />
        </button>
      </td>
    </tr>
  </thead>
  <tbody>
    {#each months as month, i (month)}
      <tr>
        <td>
          <input
            class="month-name"
            aria-label="Name of month {i + 1}"
            aria-invalid={!month.name.trim()}
            placeholder="A name, or paste a list"
            bind:value={month.name}
            onpaste={(event) => paste(event, i)}
          />
        </td>
        <td>
          <input type="number" class="figure" aria-label="Days in month {i + 1}" bind:value={month.days} />
        </td>
        <td>
          <input type="checkbox" aria-label="Month {i + 1} is a festival" bind:checked={month.festival} />
        </td>
        <td>
          <input
            type="checkbox"
            aria-label="Month {i + 1} is outside the week"
            bind:checked={month.outsideWeek}
          />
        </td>
        <td>
          <input
            size="9"
            aria-label="Years in which month {i + 1} comes"
            placeholder="All"
            bind:value={() => month.leapRule ?? '', (rule) => (month.leapRule = rule || null)}
          />
        </td>
        <td>
          <select aria-label="Weekday on which month {i + 1} starts" bind:value={month.firstWeekday}>
            <option value={null}>As it falls</option>
            {#each weekdays as name, weekday (weekday)}<option value={weekday}>{name}</option>{/each}
          </select>
        </td>
        <td class="buttons">
          <button
            type="button"
            class="bare slim"
            aria-label="Add a month after month {i + 1}"
            data-repeats
            onclick={() => insert(i + 1)}
          >
            <Plus />
          </button>
          <button
            type="button"
            class="bare slim"
            aria-label="Remove month {i + 1}"
            disabled={months.length === 1}
            onclick={() => remove(i)}
          >
            <X />
          </button>
          <button
            type="button"
            class="slim"
            onclick={() =>
              month.leapDays.push({
                name: null,
                days: 1,
                after: month.days,
                outsideWeek: false,
                leapRule: '4',
              })}
          >
            Leap day
          </button>
        </td>
      </tr>
      {#each month.leapDays as leap, j (leap)}
        <tr>
          <td colspan="7">
            <div class="line leap">
              <input type="number" class="figure" aria-label="Number of leap days" bind:value={leap.days} />
              more after day
              <input
                type="number"
                class="figure"
                aria-label="The day that they follow"
                bind:value={leap.after}
              />
              in years
              <input size="9" aria-label="Leap rule" bind:value={leap.leapRule} />
              <input
                size="14"
                aria-label="The leap day’s name"
                placeholder="No name"
                bind:value={() => leap.name ?? '', (name) => (leap.name = name || null)}
              />
              <Check label="Outside the week" bind:checked={leap.outsideWeek} />
              <button
                type="button"
                class="bare slim"
                aria-label="Remove this leap day"
                onclick={() => month.leapDays.splice(j, 1)}
              >
                <X />
              </button>
            </div>
          </td>
        </tr>
      {/each}
    {/each}
  </tbody>
</table>
<p class="muted small">
  Years are written as <kbd>4</kbd> for every fourth, <kbd>4@1373</kbd> for every fourth from 1373, or
  <kbd>400,!100,4</kbd>, where the first part that fits decides and ! means not.
</p>

<style>
  td {
    padding-block: var(--s1);
  }
  .leap {
    padding-left: var(--s6);
  }
</style>
