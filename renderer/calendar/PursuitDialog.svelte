<script lang="ts">
  import { ACTIVITIES, ACTIVITY_NAMES, PURSUITS, type Activity } from '@vigil/rules/model/care';
  import { creatureOf } from '@vigil/rules/model/roster';
  import { namesOf } from '@vigil/rules/text/ward-words';
  import { untrack } from 'svelte';
  import { useGame } from '../state/game.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { numberOrBlank } from '../ui/typed';
  import DateField from '../widgets/DateField.svelte';

  const { who, from, to }: { who: string[]; from: number; to: number | null } = $props();
  const game = useGame();
  let [name, fee] = $state<[string, string]>([PURSUITS.training.name, '']);
  let activity = $state<Activity>(PURSUITS.training.activity);
  let last = $state(untrack(() => (to === null || to === from ? from + 6 : to)));

  function setName(typed: string): void {
    name = typed;
    activity = Object.values(PURSUITS).find((one) => one.name === typed)?.activity ?? activity;
  }

  const submit = (): Promise<boolean> =>
    game.run({
      type: 'plan',
      who,
      from,
      to: last,
      afterFight: true,
      care: { activity, pursuit: { name, fee: numberOrBlank(fee) ?? 0 } },
    });
</script>

<Dialog title="An activity for {namesOf(who.map((id) => creatureOf(game.state, id)))}" size="narrow" {submit}>
  <Field label="What" list="pursuits" bind:value={() => name, setName} />
  <datalist id="pursuits">
    {#each Object.values(PURSUITS) as one (one.name)}<option>{one.name}</option>{/each}
  </datalist>
  <p class="muted small">From {game.date(from)} to the end of</p>
  <DateField label="Its last day" bind:day={last} />
  <div class="fields">
    <Choice
      label="Those days count as"
      span="three"
      choices={ACTIVITIES.map((one) => [one, ACTIVITY_NAMES[one]] as const)}
      bind:value={activity}
    />
    <Field label="Gp a day each" span="three" placeholder="0" bind:value={fee} />
  </div>
  {#snippet buttons()}<button class="primary">Plan it</button>{/snippet}
</Dialog>
