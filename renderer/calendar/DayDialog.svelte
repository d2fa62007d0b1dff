<script lang="ts">
  import { capitalised } from '@vigil/rules/base/phrases';
  import { moonsOn } from '@vigil/rules/calendar/moons';
  import { FIRST_DAY } from '@vigil/rules/commands/new-campaign';
  import { NO_FORECAST } from '@vigil/rules/forecast/reading';
  import { careName } from '@vigil/rules/text/campaign-words';
  import { change } from '@vigil/rules/text/line';
  import { advance } from '../dialogs/advance';
  import CorrectionDialog from '../dialogs/CorrectionDialog.svelte';
  import { useForeseen } from '../state/foresight.svelte';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Mark from '../widgets/Mark.svelte';
  import SavedText from '../widgets/SavedText.svelte';
  import { useTimeline } from './use-timeline.svelte';

  const { day }: { day: number } = $props();
  const game = useGame();
  const foreseen = useForeseen('forecast', () => [game.state]);
  const days = useTimeline(
    () => foreseen.current ?? NO_FORECAST,
    () => [day, day],
  );
  const timeline = $derived(days.current);
  const ahead = $derived(day - game.state.day);
  const { calendar, offset } = game.state.dateSystem;
  const moons = $derived(calendar ? moonsOn(calendar, day + offset) : []);
  let newId = $state(mintId('note'));
  let newIsDeadline = $state(false);
  // The blank one keeps its place, and so the focus, when it is saved.
  const notes = $derived([
    ...timeline.notesOn(day).filter(({ id }) => id !== newId),
    { id: newId, text: game.state.notes[newId]?.text ?? '' },
  ]);

  const fields: Record<string, SavedText | null> = $state({});

  async function keep(
    id: string,
    text: string,
    deadline = !!game.state.notes[id]?.deadline,
  ): Promise<boolean> {
    const kept = await game.run({ type: 'keepNote', id, note: { day, text, ...(deadline && { deadline }) } });
    if (kept && id === newId) [newId, newIsDeadline] = [mintId('note'), false];
    return kept;
  }

  /** The click that ticks it may also be what saves the note, so it acts on the note as that leaves it. */
  function markDeadline(id: string, deadline: boolean): void {
    if (id === newId) newIsDeadline = deadline;
    void game.run(({ notes }) => {
      const note = notes[id];
      return note && !!note.deadline !== deadline
        ? { type: 'keepNote', id, note: { day, text: note.text, ...(deadline && { deadline }) } }
        : null;
    });
  }

  async function keepAll(): Promise<boolean> {
    const kept = await Promise.all(Object.values(fields).map(async (field) => field?.commit()));
    return !kept.includes(false);
  }

  async function closeIf(done: Promise<boolean>): Promise<void> {
    if (await done) dialogs.close();
  }
</script>

<Dialog title={game.date(day, 'full')} submit={keepAll}>
  <p class="muted">
    {ahead === 0
      ? 'Today, as planned.'
      : ahead > 0
        ? `Foreseen on the present plan${(foreseen.current?.plays ?? 1) > 1 ? ', with typical dice' : ''}.`
        : day < FIRST_DAY
          ? 'Before the campaign began.'
          : 'As it happened.'}
    {moons
      .map(({ name, phase, quarter }) => `${name}: ${quarter ?? (phase < 0.5 ? 'waxing' : 'waning')}.`)
      .join(' ')}
  </p>
  {#each notes as { id, text } (id)}<SavedText
      label={text ? 'Note' : 'A new note'}
      bind:this={fields[id]}
      name={id === newId ? `note for ${day}` : id}
      long
      value={text}
      save={(typed) => keep(id, typed, id === newId ? newIsDeadline : undefined)}
    />
    {#if ahead >= 0}<Check
        label="A deadline: count down to it, and stop an advance on its morning"
        bind:checked={
          () => (id === newId ? newIsDeadline : !!game.state.notes[id]?.deadline),
          (deadline) => markDeadline(id, deadline)
        }
      />{/if}
  {/each}
  <ul>
    {#each timeline.fightsOn(day) as fight, i (i)}<li class="line"><Mark mark="active" />{fight}</li>{/each}
    {#each timeline.happeningsOn(day) as { mark, text }, i (i)}<li class="line">
        <Mark {mark} />{text}
      </li>{/each}
  </ul>
  <table>
    <tbody>
      {#each timeline.recordsOn(day) as record (record.who)}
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
