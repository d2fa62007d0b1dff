<script lang="ts">
  import { figure } from '@vigil/rules/base/phrases';
  import { objection } from '@vigil/rules/base/refusal';
  import { patientsOf } from '@vigil/rules/forecast/planned';
  import {
    adoptionOf,
    PHYSICIANS_COMPARED,
    physiciansToWeigh,
    requireDeparture,
    type Course,
  } from '@vigil/rules/forecast/what-if';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { creatureOf } from '@vigil/rules/model/roster';
  import { fallingDue } from '@vigil/rules/rules/clock/deadlines';
  import type { Line } from '@vigil/rules/text/line';
  import { allFitWords, feesText, outcomeOf } from '@vigil/rules/text/ward-words';
  import { useForeseen } from '../state/foresight.svelte';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import DateField from '../widgets/DateField.svelte';
  import Lines from '../widgets/Lines.svelte';
  import PhysiciansDialog from './PhysiciansDialog.svelte';

  const game = useGame();
  const { state: campaign } = game;
  const patients = patientsOf(campaign).map((id) => creatureOf(campaign, id));
  let leaving = $state(false);
  let leaveOn = $state(fallingDue(campaign).find(({ kind }) => kind === 'note')?.day ?? campaign.day + 3);
  const departure = $derived(leaving ? leaveOn : null);
  const problem = $derived(leaving ? objection(() => requireDeparture(campaign, leaveOn)) : null);
  const physicians = physiciansToWeigh(campaign);
  // The last column goes to whichever of the others the GM picks.
  const [always, others] = [
    physicians.slice(0, PHYSICIANS_COMPARED - 1),
    physicians.slice(PHYSICIANS_COMPARED - 1),
  ];
  let picked = $state(others[0]?.id ?? '');
  const weighed = useForeseen('whatIf', () =>
    problem ? null : [campaign, departure, [...always, ...others.filter(({ id }) => id === picked)]],
  );
  const courses = $derived(weighed.current ?? []);

  function fateOf(creature: Creature, { forecast, physician }: Course): Line[] {
    const { sums = [], ...outcome } = outcomeOf(campaign, creature, forecast);
    const then = forecast.prognoses.get(creature.id)?.mornings.get(leaveOn)?.hp ?? null;
    const notes = [
      physician?.member === creature.id && 'with no physician',
      then !== null && `leaves at ${forecast.plays > 1 ? 'about ' : ''}${figure(then)}/${creature.maxHp}`,
    ];
    return [{ ...outcome, sums: [...sums, ...notes.filter((note) => typeof note === 'string')] }];
  }

  async function adopt(course: Course): Promise<void> {
    if (course.imagined) dialogs.open(PhysiciansDialog, { hiring: (terms) => adoptionOf(course, terms) });
    else if (await game.run(adoptionOf(course))) dialogs.close();
  }
</script>

<Dialog title="What if" size="wide">
  {#if patients.length === 0}
    <p class="muted">Everyone alive is fit, so there is nothing to weigh.</p>
  {:else}
    <div class="line">
      <Check label="We leave on" bind:checked={leaving} />
      <DateField
        label="The day of leaving"
        bind:day={() => leaveOn, (day) => ([leaveOn, leaving] = [day, true])}
      />
      <span class="muted grow">
        and all travel from then on, with no inn or hired help. Nothing changes until you adopt a plan.
      </span>
    </div>
    {#if others.length > 1}
      <div class="line">
        <Choice
          label="The last column’s physician"
          choices={others.map(({ id, name }) => [id, name] as const)}
          bind:value={picked}
        />
      </div>
    {/if}
  {/if}
  {#if problem}
    <p class="banner" role="alert">{problem}</p>
  {:else if patients.length > 0}
    <table aria-busy={weighed.share !== null}>
      <thead>
        <tr>
          <td></td>{#each courses as { name }, i (i)}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each patients as creature (creature.id)}
          <tr>
            <th scope="row">
              <span class="name">{creature.name}</span>
              <span class="muted">{figure(creature.hp)}/{creature.maxHp}</span>
            </th>
            {#each courses as course, i (i)}<td><Lines lines={fateOf(creature, course)} /></td>{/each}
          </tr>
        {/each}
        <tr class="all">
          <th scope="row">Everyone fit</th>
          {#each courses as { forecast }, i (i)}<td>
              {allFitWords(campaign, forecast)}
            </td>{/each}
        </tr>
        <tr>
          <th scope="row">Fees</th>{#each courses as { forecast, imagined }, i (i)}<td>
              {imagined ? 'To be agreed' : feesText(campaign, forecast)}
            </td>{/each}
        </tr>
        <tr>
          <td></td>
          {#each courses as course, i (i)}
            <td>
              {#if course.plans.length > 0}<button
                  type="button"
                  disabled={weighed.share !== null}
                  aria-label="Adopt: {course.name}"
                  onclick={() => adopt(course)}
                >
                  Adopt{course.imagined ? '…' : ''}
                </button>{/if}
            </td>
          {/each}
        </tr>
      </tbody>
    </table>
  {/if}
</Dialog>

<style>
  table {
    table-layout: fixed;
  }
  .all {
    font-weight: 650;
  }
  td :global(.sum) {
    padding-left: 0;
  }
  tr:last-child td {
    border: 0;
  }
</style>
