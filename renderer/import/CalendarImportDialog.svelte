<script lang="ts">
  import { dateName, dateSystemFor } from '@vigil/rules/calendar/date-system';
  import type { Today } from '@vigil/rules/calendar/schema';
  import { refusalOf } from '@vigil/rules/commands/trial';
  import { useGame } from '../state/game.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import TextTable from '../ui/TextTable.svelte';
  import LeftOut from './LeftOut.svelte';

  const { today, leftOut }: { today: NonNullable<Today>; leftOut: string[] } = $props();
  const game = useGame();
  const refusal = $derived(refusalOf(game.state, { type: 'setToday', today }));
  const rows = $derived(
    today.calendar.months.map((month) => [
      month.name,
      month.days,
      [
        month.festival && 'festival',
        month.outsideWeek && 'outside the week',
        (month.leapRule || month.leapDays.length > 0) && 'leaps',
      ]
        .filter(Boolean)
        .join(', '),
    ]),
  );

  async function submit(): Promise<boolean> {
    if (refusal) return false;
    game.view = 'calendar';
    return game.run({ type: 'setToday', today });
  }
</script>

<Dialog title="Import {today.calendar.name}" {submit}>
  <p>Today will be <b>{dateName(dateSystemFor(today, 0), 0, 'full')}</b>. Nobody’s recovery moves.</p>
  <LeftOut sentences={leftOut} few={Infinity} />
  {#if refusal}<p class="banner blood" role="alert">{refusal}</p>{/if}
  <TextTable headings={['Month', 'Days', 'Notes']} {rows} />
  {#snippet buttons()}<button class="primary" disabled={!!refusal}>Import</button>{/snippet}
</Dialog>
