<script lang="ts">
  import { figure, gold } from '@vigil/rules/base/phrases';
  import { patientsOf, whatIf, type Course } from '@vigil/rules/forecast/what-if';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { creatureOf } from '@vigil/rules/model/roster';
  import type { Line } from '@vigil/rules/text/line';
  import { outcomeOf } from '@vigil/rules/text/ward-words';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import DateField from '../widgets/DateField.svelte';
  import Lines from '../widgets/Lines.svelte';
  import PhysiciansDialog from './PhysiciansDialog.svelte';

  const game = useGame();
  const { state: campaign } = game;
  const patients = patientsOf(campaign).map((id) => creatureOf(campaign, id));
  let leaving = $state(false);
  let leaveOn = $state(campaign.day + 3);
  const departure = $derived(leaving ? Math.max(campaign.day, leaveOn) : null);
  const courses = $derived(whatIf(campaign, departure));

  function fateOf(creature: Creature, { forecast }: Course): Line[] {
    const prognosis = forecast.prognoses.get(creature.id);
    if (!prognosis) return [];
    const { sums = [], ...outcome } = outcomeOf(campaign, creature, prognosis, forecast.settled);
    const then =
      departure === null
        ? null
        : (prognosis.records[departure - campaign.day - 1] ?? { ...creature, dead: false });
    return [
      {
        ...outcome,
        sums: then && !then.dead ? [...sums, `leaves at ${figure(then.hp)}/${then.maxHp}`] : sums,
      },
    ];
  }

  async function follow({ plans }: Course, hired?: string): Promise<boolean> {
    for (const { care, ...days } of plans) {
      if (
        !(await game.run({ ...days, care: hired && care.physician ? { ...care, physician: hired } : care }))
      )
        return false;
    }
    return true;
  }

  async function adopt(course: Course): Promise<void> {
    if (course.imagined) dialogs.open(PhysiciansDialog, { hired: (id) => follow(course, id) });
    else if (await follow(course)) dialogs.close();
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
      <span class="muted">and travel from then on. Nothing changes until you adopt a plan.</span>
    </div>
    <table>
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
          {#each courses as { forecast: { allFitOn } }, i (i)}<td>
              {allFitOn === null ? 'Never' : game.date(allFitOn)}
            </td>{/each}
        </tr>
        <tr>
          <th scope="row">Fees</th>{#each courses as { bill, imagined }, i (i)}<td>
              {imagined ? 'To be agreed' : gold(bill)}
            </td>{/each}
        </tr>
        <tr>
          <td></td>
          {#each courses as course, i (i)}
            <td>
              {#if course.plans.length > 0}<button
                  type="button"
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
