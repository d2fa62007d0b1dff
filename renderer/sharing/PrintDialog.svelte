<script lang="ts">
  import { NO_FORECAST } from '@vigil/rules/forecast/reading';
  import { asPlayersKnow, partyShown } from '@vigil/rules/players/secrets';
  import { fallingDue, morningsOf } from '@vigil/rules/rules/clock/deadlines';
  import { ask } from '../state/bridge';
  import { useForeseen } from '../state/foresight.svelte';
  import { useGame } from '../state/game.svelte';
  import Cards from '../ui/Cards.svelte';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { notices } from '../ui/notices.svelte';
  import { Timeline } from '../widgets/timeline';
  import PrintedChart from './PrintedChart.svelte';
  import RecoverySlip from './RecoverySlip.svelte';

  const campaign = asPlayersKnow(useGame().state);
  const players = partyShown(campaign);
  const ahead = useForeseen('forecast', () => [
    campaign,
    { among: players.map(({ id }) => id), mornings: morningsOf(fallingDue(campaign)) },
  ]);
  const timeline = $derived(new Timeline(campaign, ahead.current ?? NO_FORECAST, new Map()));
  const ready = $derived(players.length > 0 && ahead.current !== null);
  const CHOICES = [
    {
      id: 'chart',
      label: 'The ward chart',
      line: 'Everyone’s plan and hit points, day by day, until all has settled.',
    },
    {
      id: 'slips',
      label: 'Recovery slips',
      line: 'One for each player: scores in force, when each penalty ends, and scars.',
    },
  ];
  let noted = $state(true);
  let what = $state('chart');

  async function print(pdf: boolean): Promise<false> {
    // Nothing on screen may have needed the marks' font yet.
    await document.fonts.load('1em Lucide');
    const file = await ask('print', { pdf, landscape: what === 'chart' });
    if (file) notices.say(`Saved as ${file}`);
    return false;
  }

  /** On paper the window is hidden, and this stands in for it. */
  function ontoThePage(paper: HTMLElement): () => void {
    document.body.append(paper);
    return () => paper.remove();
  }
</script>

<Dialog title="Print" submit={() => print(true)}>
  <Cards legend="What to print" choices={CHOICES} columns={2} bind:value={what} />
  {#if what === 'chart' && fallingDue(campaign).some(({ kind }) => kind === 'note')}<Check
      label="Name my deadlines on it"
      bind:checked={noted}
    />{/if}
  {#if players.length === 0}<p class="muted">There is nobody in the party yet.</p>{/if}
  <div class="paper" {@attach ontoThePage}>
    {#if what === 'chart'}
      <PrintedChart {timeline} {players} {noted} />
    {:else}
      {#each players as creature (creature.id)}<RecoverySlip {timeline} {creature} />{/each}
    {/if}
  </div>
  {#snippet buttons()}
    <button type="button" disabled={!ready} onclick={() => print(false)}>Print…</button>
    <button class="primary" disabled={!ready}>Save as PDF…</button>
  {/snippet}
</Dialog>

<style>
  .paper {
    display: none;
  }
  @media print {
    .paper {
      display: block;
    }
    :global([role='tooltip']) {
      display: none;
    }
  }
</style>
