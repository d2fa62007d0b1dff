<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { NO_FORECAST } from '@vigil/rules/forecast/reading';
  import { partyOf } from '@vigil/rules/model/roster';
  import { fallingDue, morningsOf } from '@vigil/rules/rules/clock/deadlines';
  import { useForeseen } from '../state/foresight.svelte';
  import { useGame } from '../state/game.svelte';
  import { usePerform } from '../state/perform';
  import { dialogs } from '../ui/dialogs.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import Empty from '../ui/Empty.svelte';
  import AdvanceDialog from './AdvanceDialog.svelte';
  import AdvanceSummary from './AdvanceSummary.svelte';
  import CalendarDialog from './CalendarDialog.svelte';
  import Headline from './Headline.svelte';
  import MonthGrid from './MonthGrid.svelte';
  import PhysiciansDialog from './PhysiciansDialog.svelte';
  import WardChart from './WardChart.svelte';
  import WhatIfDialog from './WhatIfDialog.svelte';

  const game = useGame();
  const perform = usePerform();
  let month = $state(false);
  const deadlines = $derived(fallingDue(game.state));
  const ahead = useForeseen('forecast', () => [game.state, { mornings: morningsOf(deadlines) }]);
  const foreseen = $derived(ahead.current ?? NO_FORECAST);
  const peopled = $derived(partyOf(game.state).length > 0);
  const last = $derived(game.log.at(-1));
</script>

<div class="bar">
  <button class="primary" onclick={() => perform('endDay')}>End the day</button>
  <button onclick={() => dialogs.open(AdvanceDialog, {})}>Advance…</button>
  <button onclick={() => perform('bestPlan')}>Best plan…</button>
  <button onclick={() => dialogs.open(WhatIfDialog, {})}>What if…</button>
  <button onclick={() => dialogs.open(PhysiciansDialog, {})}>Physicians…</button>
  <button onclick={() => perform('town')}>Bill…</button>
  <button class="push" aria-pressed={!month} onclick={() => (month = false)}>Ward chart</button>
  <button aria-pressed={month} onclick={() => (month = true)}>Month</button>
  <Dropdown label="More">
    {#snippet face()}<Ellipsis />{/snippet}
    <button class="item" onclick={() => dialogs.open(CalendarDialog, {})}>
      Change the calendar or date…
    </button>
    <button class="item" onclick={() => perform('print')}>Print or save as PDF…</button>
    <button class="item" onclick={() => perform('share')}>Recap…</button>
    <button class="item" onclick={() => perform('endNight')}>End the game night…</button>
  </Dropdown>
</div>
{#if peopled}<Headline {ahead} {deadlines} />{/if}
{#if month}
  <MonthGrid {foreseen} />
{:else if peopled}
  <WardChart {foreseen} />
{:else}
  <div class="scroll">
    <Empty
      icon={CalendarDays}
      title="The ward is empty"
      text="Each character has a row here and each day a column, for planning bed rest and seeing when everyone will be fit."
    >
      <button class="primary" onclick={() => perform('addCharacter')}>Add a character</button>
    </Empty>
  </div>
{/if}
{#if last && last.events.at(-1)?.type === 'daysPassed'}<AdvanceSummary entry={last} />{/if}
