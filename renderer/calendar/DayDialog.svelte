<script lang="ts">
  import { moonsOn } from '@vigil/rules/calendar/moons';
  import { FIRST_DAY } from '@vigil/rules/campaign/founding';
  import { forecast } from '@vigil/rules/forecast/recovery';
  import { careName } from '@vigil/rules/log/campaign-words';
  import { change } from '@vigil/rules/log/line';
  import { capitalised } from '@vigil/rules/log/phrases';
  import Dialog from '../common/Dialog.svelte';
  import { dialogs } from '../common/dialogs.svelte';
  import { useGame } from '../common/game.svelte';
  import { mintId } from '../common/ids';
  import SavedText from '../common/SavedText.svelte';
  import CorrectionDialog from '../history/CorrectionDialog.svelte';
  import { advance } from './advance';
  import Mark from './Mark.svelte';
  import { useAlmanac } from './use-almanac.svelte';

  const { day }: { day: number } = $props();
  const game = useGame();
  const foreseen = $derived(forecast(game.state));
  const days = useAlmanac(
    () => foreseen,
    () => [day, day],
  );
  const almanac = $derived(days.current);
  const ahead = $derived(day - game.state.day);
  const { calendar, offset } = game.state.reckoning;
  const moons = $derived(calendar ? moonsOn(calendar, day + offset) : []);
  let newId = $state(mintId('note'));
  // The blank one keeps its place, and so the focus, when it is saved.
  const notes = $derived([
    ...almanac.notesOn(day).filter(({ id }) => id !== newId),
    { id: newId, text: game.state.notes[newId]?.text ?? '' },
  ]);

  async function keep(id: string, text: string): Promise<void> {
    if (await game.run({ type: 'keepNote', id, note: { day, text } }))
      newId = id === newId ? mintId('note') : newId;
  }

  async function closeIf(done: Promise<boolean>): Promise<void> {
    if (await done) dialogs.close();
  }
</script>

<Dialog title={game.date(day, 'full')} submit={() => true}>
  <p class="muted">
    {ahead === 0
      ? 'Today, as planned.'
      : ahead > 0
        ? 'Foreseen on the present plan.'
        : day < FIRST_DAY
          ? 'Before the campaign began.'
          : 'As it happened.'}
    {moons
      .map(({ name, phase, quarter }) => `${name}: ${quarter ?? (phase < 0.5 ? 'waxing' : 'waning')}.`)
      .join(' ')}
  </p>
  {#each notes as { id, text } (id)}<SavedText
      label={text ? 'Note' : 'A new note'}
      long
      value={text}
      save={(typed) => keep(id, typed)}
    />{/each}
  <ul>
    {#each almanac.fightsOn(day) as fight, i (i)}<li class="line"><Mark mark="active" />{fight}</li>{/each}
    {#each almanac.happeningsOn(day) as { mark, text }, i (i)}<li class="line">
        <Mark {mark} />{text}
      </li>{/each}
  </ul>
  <table>
    <tbody>
      {#each almanac.recordsOn(day) as record (record.who)}
        <tr>
          <th scope="row">{record.name}</th><td>
            {record.dead ? 'Dead' : capitalised(careName(record))}
          </td><td>{change(record)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet buttons()}
    {#if ahead > 0}
      <button type="button" onclick={() => closeIf(advance(game, ahead, true))}>Advance to this day</button>
    {:else if day >= FIRST_DAY}
      <button type="button" onclick={() => closeIf(game.change('goBack', { day }))}>
        Go back to its morning
      </button>
      {#if ahead < 0}<button
          type="button"
          onclick={() => dialogs.open(CorrectionDialog, { subject: { day, command: null } })}
        >
          Add what happened…
        </button>{/if}
    {/if}
    <button class="primary push">Done</button>
  {/snippet}
</Dialog>

<style>
  td:last-child {
    text-align: right;
    white-space: nowrap;
  }
  th {
    width: 45%;
  }
</style>
