<script lang="ts">
  import { LIMITS } from '@vigil/rules/base/limits';
  import { FIRST_DAY } from '@vigil/rules/commands/new-campaign';
  import type { Forecast } from '@vigil/rules/forecast/recovery';
  import { untrack } from 'svelte';
  import { useGame } from '../state/game.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Popover from '../ui/Popover.svelte';
  import { spanInSight, Viewport } from '../ui/viewport.svelte';
  import { ChartCursor, type Spot } from './chart-cursor.svelte';
  import ChartFoot from './ChartFoot.svelte';
  import DayHeadings from './DayHeadings.svelte';
  import PlanMenu from './PlanMenu.svelte';
  import { useTimeline } from './use-timeline.svelte';
  import WardRow from './WardRow.svelte';

  const { foreseen }: { foreseen: Forecast } = $props();
  const game = useGame();
  /** In px. Only the cells in sight are drawn, which takes arithmetic. */
  const SIZE = { day: 42, row: 52, head: 48, label: innerWidth > 1600 ? 300 : 232, outcome: 132 };
  const CENTURY = 36_500;
  const STEPS: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [0, -7],
    PageDown: [0, 7],
  };

  const cursor = new ChartCursor();
  let chart: HTMLElement;
  let corner = $state<HTMLElement>();
  let planning = $state(false);
  let dragging = false;
  const frame = document.querySelector('main')?.getBoundingClientRect() ?? {
    width: innerWidth,
    height: innerHeight,
  };
  const viewport = new Viewport({ width: frame.width, height: frame.height - 2 * SIZE.head });

  const today = $derived(game.state.day);
  const firstDay = $derived(Math.max(FIRST_DAY, today - CENTURY));
  const lastDay = $derived(today + LIMITS.daysInOneStep - 1);
  const { left, top, width, height } = $derived(viewport.sight);
  const { first: firstColumn, end: endColumn } = $derived(
    spanInSight(left, width - SIZE.label - SIZE.outcome, {
      size: SIZE.day,
      count: lastDay - firstDay + 1,
      spare: 1,
    }),
  );
  const days = $derived(
    Array.from({ length: endColumn - firstColumn }, (_, i) => firstDay + firstColumn + i),
  );
  const leftmost = $derived(firstDay + Math.floor(left / SIZE.day));
  const ward = useTimeline(
    () => foreseen,
    () => [firstDay + firstColumn, firstDay + endColumn],
  );
  const timeline = $derived(ward.current);
  const { first: firstRow, end: endRow } = $derived(
    spanInSight(top, height - SIZE.head, { size: SIZE.row, count: timeline.party.length, spare: 1 }),
  );
  const block = $derived(cursor.block);

  function showDay(day: number): void {
    viewport.jumpTo({ left: Math.max(0, day - 3 - firstDay) * SIZE.day });
  }

  function moveTo({ row, day }: Spot, extend: boolean): void {
    // A block lies in the plan; the past is corrected one day at a time.
    const from = extend ? (cursor.anchor?.day ?? day) : null;
    const within = from === null ? day : from < today ? from : Math.max(today, day);
    const spot = {
      row: Math.min(timeline.party.length - 1, Math.max(0, row)),
      day: Math.min(lastDay, Math.max(firstDay, within)),
    };
    cursor.moveTo(spot, extend);
    const [x, y] = [(spot.day - firstDay) * SIZE.day, spot.row * SIZE.row];
    chart.scrollLeft = Math.min(
      x,
      Math.max(chart.scrollLeft, x + SIZE.day + SIZE.label + SIZE.outcome - chart.clientWidth),
    );
    chart.scrollTop = Math.min(y, Math.max(chart.scrollTop, y + SIZE.row + SIZE.head - chart.clientHeight));
  }

  function spotAt({ clientX, clientY }: PointerEvent): Spot {
    const { left, top } = chart.getBoundingClientRect();
    return {
      row: Math.floor((clientY - top + chart.scrollTop - SIZE.head) / SIZE.row),
      day: firstDay + Math.floor((clientX - left + chart.scrollLeft - SIZE.label) / SIZE.day),
    };
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button !== 0 || !(event.target as Element).closest('[data-day]')) return;
    dragging = true;
    chart.setPointerCapture(event.pointerId);
    moveTo(spotAt(event), event.shiftKey);
  }

  function onpointerup(): void {
    // After the click that ends the drag, which would otherwise dismiss the menu.
    if (dragging) setTimeout(() => (planning = true));
    dragging = false;
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const { row, day } = cursor.at ?? { row: 0, day: today };
    // The chart has the arrows whenever nothing else wants them.
    const idle =
      (event.target as Element).matches('body, footer [role=combobox]') && !game.line && !dialogs.current;
    if (!(event.target === chart || (idle && step)) || event.altKey) return;
    chart.focus({ focusVisible: false });
    if (step) moveTo(cursor.at ? { row: row + step[0], day: day + step[1] } : { row, day }, event.shiftKey);
    else if (event.key === 'Home') moveTo({ row, day: today }, event.shiftKey);
    else if (event.key === 'Enter' && block) planning = true;
    else if (event.key === 'Escape' && block) cursor.clear();
    else return;
    event.preventDefault();
  }

  $effect.pre(() => {
    const day = today;
    untrack(() => showDay(day));
    cursor.clear();
  });
</script>

<svelte:document {onkeydown} />

<div
  class="scroll"
  role="grid"
  tabindex="0"
  aria-label="Ward chart"
  aria-rowcount={timeline.party.length + 1}
  aria-activedescendant={cursor.at && days.includes(cursor.at.day)
    ? `cell-${cursor.at.row}-${cursor.at.day}`
    : undefined}
  style:--day="{SIZE.day}px"
  style:--ward-row="{SIZE.row}px"
  style:--head="{SIZE.head}px"
  style:--label="{SIZE.label}px"
  style:--outcome="{SIZE.outcome}px"
  bind:this={chart}
  {@attach viewport.attach}
  {onpointerdown}
  onpointermove={(event) => dragging && moveTo(spotAt(event), true)}
  {onpointerup}
>
  <div
    class="sheet"
    role="rowgroup"
    style:width="{SIZE.label + (lastDay - firstDay + 1) * SIZE.day + SIZE.outcome}px"
    style:height="{SIZE.head + timeline.party.length * SIZE.row}px"
  >
    <DayHeadings {timeline} {days} {firstDay} width={SIZE.day} />
    {#each timeline.party.slice(firstRow, endRow) as creature, i (creature.id)}
      <WardRow {timeline} {creature} row={firstRow + i} {days} {firstDay} width={SIZE.day} />
    {/each}
    {#if block && cursor.at}
      {const x = $derived((day: number): string => `${SIZE.label + (day - firstDay) * SIZE.day}px`)}
      {const y = $derived((row: number): string => `${SIZE.head + row * SIZE.row}px`)}
      <div
        class="block"
        style:left={x(block.from)}
        style:top={y(block.top)}
        style:width="{(block.to - block.from + 1) * SIZE.day}px"
        style:height="{(block.bottom - block.top + 1) * SIZE.row}px"
      ></div>
      <div class="corner" style:left={x(cursor.at.day)} style:top={y(cursor.at.row)} bind:this={corner}></div>
    {/if}
  </div>
</div>
{#if planning && block && corner}
  <Popover label="Plan" anchor={corner} onclose={() => (planning = false)}>
    <PlanMenu
      who={timeline.party.slice(block.top, block.bottom + 1).map(({ id }) => id)}
      from={block.from}
      to={block.to}
    />
  </Popover>
{/if}
<ChartFoot shown={leftmost + 3} show={showDay} />

<style>
  .scroll {
    user-select: none;
  }
  .scroll:focus-visible:has(.block) {
    outline: none;
  }
  .sheet {
    position: relative;
  }
  .block,
  .corner {
    position: absolute;
    pointer-events: none;
  }
  .block {
    border: 2px solid var(--chosen);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--chosen) 10%, transparent);
  }
  .corner {
    width: var(--day);
    height: var(--ward-row);
  }
  /* The names and the outcomes stay put while the days scroll between them. */
  .sheet :global(:is(.label, .outcome)) {
    position: sticky;
    z-index: 1;
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    background: var(--ground);
  }
  .sheet :global(.label) {
    left: 0;
    width: var(--label);
    padding-inline: var(--s5) var(--s2);
    border-right: 1px solid var(--rule);
  }
  .sheet :global(.outcome) {
    right: 0;
    width: var(--outcome);
    margin-left: auto;
    padding-inline: var(--s4) var(--s2);
    border-left: 1px solid var(--rule);
  }
</style>
