<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { idleHealersOf, planned, tending } from '@vigil/rules/forecast/planned';
  import type { Forecast } from '@vigil/rules/forecast/recovery';
  import type { Deadline } from '@vigil/rules/rules/clock/deadlines';
  import { countdown, standingsOn } from '@vigil/rules/text/deadline-words';
  import { offerWords } from '@vigil/rules/text/healer-words';
  import { billText, wardHeadline } from '@vigil/rules/text/ward-words';
  import { advanceUntilFit } from '../dialogs/advance';
  import { useForeseen, type Foreseen } from '../state/foresight.svelte';
  import { useGame } from '../state/game.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import DayDialog from './DayDialog.svelte';

  const { ahead, deadlines }: { ahead: Foreseen<Forecast>; deadlines: Deadline[] } = $props();
  const game = useGame();
  const SHOWN = 3;
  const foreseen = $derived(ahead.current);
  const headline = $derived(foreseen && wardHeadline(game.state, foreseen));
  const idle = $derived(idleHealersOf(game.state));
  const plans = $derived(tending(game.state, idle));
  const tended = useForeseen('forecast', () => (idle.length > 0 ? [planned(game.state, plans)] : null));
  // Two forecasts are compared only once both are of the same campaign.
  let lastOffer: string | null = null;
  const offer = $derived.by(() => {
    if (idle.length === 0) return (lastOffer = null);
    if (foreseen && tended.current && ahead.share === null && tended.share === null)
      lastOffer = offerWords(game.state, idle, foreseen, tended.current);
    return lastOffer;
  });
  const today = $derived(game.state.day);
  let all = $state(false);
</script>

<header aria-busy={ahead.share !== null}>
  <div class="line">
    <h2 class={['grow', headline?.tone]}>{headline?.text ?? 'Looking ahead…'}</h2>
    {#if foreseen?.allFitOn && foreseen.allFitOn > today}<button
        onclick={() => advanceUntilFit(game, foreseen)}
      >
        Advance until then
      </button>{/if}
  </div>
  <p class="muted">
    {headline?.sums?.join(' ')}
    {foreseen && billText(game.state, foreseen)}
  </p>
  {#if offer}
    <p class="line mending">
      {offer}<button class="slim" onclick={() => game.run({ type: 'adoptPlans', hire: null, plans })}>
        Plan it
      </button>
    </p>
  {/if}
  {#if deadlines.length > 0}
    <ul aria-label="What falls due" class="small">
      {#each deadlines.slice(0, all ? Infinity : SHOWN) as { day, kind, text }, i (i)}
        {const standings = $derived(
          foreseen && kind === 'note' ? standingsOn(game.state, foreseen, day) : '',
        )}
        <li class="line">
          <Flag /><button class="bare slim" onclick={() => dialogs.open(DayDialog, { day })}>
            <span class="clip"><b>{text}</b>, {countdown(today, day)} ({game.date(day)})</span>
          </button>
          <span class="muted clip grow" title={standings}>{standings}</span>
          {#if i === SHOWN - 1 && deadlines.length > SHOWN}
            <button class="bare slim muted" onclick={() => (all = !all)}>
              {all ? 'Fewer' : `${deadlines.length - SHOWN} more`}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</header>

<style>
  ul {
    max-height: 30vh;
    overflow-y: auto;
  }
  li {
    gap: 0;
  }
  li button {
    flex: none;
    max-width: 60%;
    font-weight: 400;
  }
  header {
    padding: var(--s4) var(--s5) var(--s3);
  }
  header p {
    min-height: 1.4em;
  }
</style>
