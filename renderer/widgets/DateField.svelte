<script lang="ts">
  import { dateOf, dayNumberOf, monthsOf } from '@vigil/rules/calendar/dates';
  import { useGame } from '../state/game.svelte';
  import { numberWithin } from '../ui/typed';

  /** Always holds a real day: what is typed takes effect only once it is one. */
  let { label, day = $bindable() }: { label: string; day: number } = $props();
  const game = useGame();
  const { calendar, offset } = $derived(game.state.dateSystem);
  const date = $derived(calendar && dateOf(calendar, day + offset));
  const months = $derived(calendar && date ? monthsOf(calendar, date.year) : []);

  function set(change: { year?: number; month?: number; day?: number }): void {
    if (!calendar || !date) return;
    const wanted = { ...date, ...change };
    const month = monthsOf(calendar, wanted.year).findLast((one, i) => one.month <= wanted.month || i === 0);
    const found = month
      ? dayNumberOf(calendar, {
          year: wanted.year,
          month: month.month,
          day: Math.min(wanted.day, month.days),
        })
      : null;
    if (found !== null) day = found - offset;
  }

  function typed(field: HTMLInputElement, take: (n: number) => void, shown: () => number): void {
    const number = numberWithin(field.value, -999_999, 999_999);
    if (number !== null) take(number);
    field.value = String(shown());
  }
</script>

<span class="line" role="group" aria-label={label}>
  {#if date}
    <select aria-label="Day" bind:value={() => date.day, (day) => set({ day })}>
      {#each { length: months.find(({ month }) => month === date.month)?.days ?? 1 }, i (i)}<option
          value={i + 1}
        >
          {i + 1}
        </option>{/each}
    </select>
    <select aria-label="Month" bind:value={() => date.month, (month) => set({ month })}>
      {#each months as { month, name } (month)}<option value={month}>{name}</option>{/each}
    </select>
    <input
      class="figure"
      aria-label="Year"
      value={date.year}
      onchange={(e) =>
        typed(
          e.currentTarget,
          (year) => set({ year }),
          () => date.year,
        )}
    />
  {:else}
    <span class="muted">Day</span>
    <input
      class="figure"
      aria-label="Day"
      value={day}
      onchange={(e) =>
        typed(
          e.currentTarget,
          (n) => (day = n),
          () => day,
        )}
    />
  {/if}
</span>

<style>
  span {
    gap: var(--s2);
  }
</style>
