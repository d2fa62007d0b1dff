<script lang="ts">
  import { capitalised, counted, figure } from '@vigil/rules/base/phrases';
  import { objection } from '@vigil/rules/base/refusal';
  import { healersOf, patientsOf, planned } from '@vigil/rules/forecast/planned';
  import type { Forecast } from '@vigil/rules/forecast/recovery';
  import { requireDeparture } from '@vigil/rules/forecast/what-if';
  import type { Campaign } from '@vigil/rules/model/campaign-schema';
  import { creatureOf, partyOf } from '@vigil/rules/model/roster';
  import { fallingDue } from '@vigil/rules/rules/clock/deadlines';
  import type { Line } from '@vigil/rules/text/line';
  import { allFitWords, feesText, outcomeOf, plannedWords } from '@vigil/rules/text/ward-words';
  import { useForeseen } from '../state/foresight.svelte';
  import { useGame } from '../state/game.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import DateField from '../widgets/DateField.svelte';
  import Lines from '../widgets/Lines.svelte';

  const game = useGame();
  const { state: campaign } = game;
  const patients = patientsOf(campaign);
  const next = fallingDue(campaign).find(({ kind, day }) => kind === 'note' && day > campaign.day);
  let cheaply = $state(false);
  let by = $state(next?.day ?? campaign.day + 7);
  let stopped = $state(false);
  const problem = $derived(cheaply ? objection(() => requireDeparture(campaign, by)) : null);
  const search = useForeseen('bestPlan', () =>
    problem || stopped || patients.length === 0 ? null : [campaign, { by: cheaply ? by : null }],
  );
  const best = $derived(search.share === null && !stopped && !problem ? search.current : null);
  const after = $derived(best && planned(campaign, best.plans));
  const shown = partyOf(campaign).filter(
    (one) => patients.includes(one.id) || healersOf(campaign).includes(one),
  );
  const late = $derived(cheaply && best && (best.forecast.allFitRange?.[1] ?? Infinity) > by);

  function cell(state: Campaign, id: string, foreseen: Forecast): Line[] {
    const creature = creatureOf(state, id);
    const { text, sums = [], tone } = outcomeOf(state, creature, foreseen);
    return [{ text: capitalised(plannedWords(state, creature)) }, { text: [text, ...sums].join(', '), tone }];
  }

  function aim(cheap: boolean, day = by): void {
    [cheaply, by, stopped] = [cheap, day, false];
  }
</script>

<Dialog
  title="Best plan"
  size="wide"
  submit={() =>
    !!best && (best.plans.length === 0 || game.run({ type: 'adoptPlans', hire: null, plans: best.plans }))}
>
  {#if patients.length === 0}
    <p class="muted">Everyone alive is fit, so there is nothing to plan.</p>
  {:else}
    <div class="wrap">
      <button type="button" aria-pressed={!cheaply} onclick={() => aim(false)}>Everyone fit soonest</button>
      <button type="button" aria-pressed={cheaply} onclick={() => aim(true)}>Most cheaply by</button>
      {#if cheaply}<DateField
          label="The morning by which"
          bind:day={() => by, (day) => aim(true, day)}
        />{/if}
    </div>
    {#if problem}
      <p class="banner" role="alert">{problem}</p>
    {:else if stopped}
      <p class="line muted">
        The search was stopped.<button type="button" class="slim" onclick={() => (stopped = false)}>
          Search again
        </button>
      </p>
    {:else if !best || !after}
      <p class="line">
        <progress aria-label="Trying plans" value={search.share ?? 0}></progress>
        <button type="button" class="slim" onclick={() => (stopped = true)}>Cancel</button>
      </p>
    {:else}
      {const columns = $derived([
        [campaign, best.present],
        [after, best.forecast],
      ] as const)}
      {#if late}<p class="banner">
          No plan that was tried has everyone fit by {game.date(by)} nine times in ten. This one comes nearest.
        </p>{/if}
      <table>
        <thead>
          <tr>
            <td></td><th scope="col">As planned</th><th scope="col">
              The best of {counted(best.tried, 'plan')}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each shown as { id, name, hp, maxHp } (id)}
            <tr>
              <th scope="row">
                <span class="name">{name}</span> <span class="muted">{figure(hp)}/{maxHp}</span>
              </th>
              {#each columns as [state, foreseen], i (i)}<td>
                  <Lines lines={cell(state, id, foreseen)} />
                </td>{/each}
            </tr>
          {/each}
          <tr>
            <th scope="row">Everyone fit</th>
            {#each columns as [, foreseen], i (i)}<td><b>{allFitWords(campaign, foreseen)}</b></td>{/each}
          </tr>
          <tr>
            <th scope="row">Cost</th>{#each columns as [, foreseen], i (i)}<td>
                {feesText(campaign, foreseen)}
              </td>{/each}
          </tr>
        </tbody>
      </table>
    {/if}
  {/if}
  {#snippet buttons()}
    {#if best?.plans.length === 0}<span class="muted grow">
        Nothing that was tried does better than the present plan.
      </span>{/if}
    <button class="primary" disabled={!best}>
      {best?.plans.length === 0 ? 'Keep it' : 'Adopt this plan'}
    </button>
  {/snippet}
</Dialog>

<style>
  progress {
    flex: 1;
    accent-color: var(--ink);
  }
  tbody td {
    width: 38%;
  }
</style>
