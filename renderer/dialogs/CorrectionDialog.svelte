<script lang="ts">
  import { readLine } from '@vigil/rules/command-line/read-line';
  import { retyped } from '@vigil/rules/command-line/retyped';
  import type { Context } from '@vigil/rules/command-line/verb';
  import type { Command } from '@vigil/rules/commands/commands';
  import { daysEndedBy, type LogEntry } from '@vigil/rules/history/entry';
  import type { Correction } from '@vigil/rules/history/schema';
  import type { Preview } from '@vigil/rules/ipc';
  import type { Campaign } from '@vigil/rules/model/campaign-schema';
  import { headlineOf } from '@vigil/rules/text/words';
  import { onMount, untrack } from 'svelte';
  import { ask, request } from '../state/bridge';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberTyped } from '../ui/typed';
  import LineInput from '../widgets/LineInput.svelte';
  import CorrectionPreview from './CorrectionPreview.svelte';

  /** An entry of the log; or a past day, with what happened on it if that is already known. */
  const { subject }: { subject: { entry: LogEntry } | { day: number; command: Command | null } } = $props();
  const game = useGame();
  const given = untrack(() => subject);
  const entry = 'entry' in given ? given.entry : null;
  const KINDS = {
    replace: 'Change it',
    strike: 'Strike it out',
    insert: 'Insert before it',
    dice: 'Change its dice',
  } as const;
  const newId = mintId('troop');
  const PAUSE_MS = 120;

  let then = $state.raw<Campaign>();
  let original = $state.raw<Command | null>(null);
  let rolled = $state(false);
  let kind = $state<keyof typeof KINDS>('replace');
  let line = $state('');
  let days = $state(entry ? `${daysEndedBy(entry)}` : '');
  let faces = $state<Record<string, number>>({});
  let leaveUnaided = $state(false);
  let answer = $state.raw<{ to: Correction; preview: Preview | null; reason: string } | null>(null);

  const countsDays = $derived(
    kind === 'replace' && original?.type === 'endDays' && !!entry && daysEndedBy(entry) > 0,
  );
  const typing = $derived(
    'entry' in given ? (kind === 'replace' || kind === 'insert') && !countsDays : !given.command,
  );
  const context = (state: Campaign): Context => ({ state, selection: [], newId });

  const correction = $derived.by((): Correction | null => {
    const reading = typing && then && line.trim() ? readLine(line, context(then)) : null;
    const command: Command | null =
      countsDays && original?.type === 'endDays'
        ? { ...original, days: numberTyped(days), watchful: false, untilFit: false }
        : reading && 'command' in reading
          ? reading.command
          : null;
    const chosen = { faces: { ...faces }, leaveUnaided };
    if (!('entry' in given)) {
      const happened = given.command ?? command;
      return happened && { ...chosen, change: { kind: 'day', day: given.day, command: happened } };
    }
    const at = given.entry.n;
    return kind === 'strike' || kind === 'dice'
      ? { ...chosen, change: { kind, at } }
      : command && { ...chosen, change: { kind, at, command } };
  });
  const ready = $derived(answer?.to === correction ? answer.preview : null);
  // The last preview stays up, so that a die being typed over keeps its field.
  let shown = $state.raw<Preview | null>(null);

  $effect(() => {
    const to = correction;
    if (!to) shown = null;
    const timer = setTimeout(
      async () => {
        const reply = to && (await request('previewCorrection', to));
        if (!reply || to !== correction) return;
        answer = { to, preview: reply.ok ? reply.value : null, reason: reply.ok ? '' : reply.reason };
        shown = answer.preview ?? shown;
      },
      untrack(() => answer) ? PAUSE_MS : 0,
    );
    return () => clearTimeout(timer);
  });

  function choose(chosen: keyof typeof KINDS): void {
    [kind, faces, shown] = [chosen, {}, null];
    line = chosen === 'replace' && then ? retyped(original, then) : '';
  }

  async function commit(): Promise<boolean> {
    return ready !== null && game.change('correct', { token: ready.token });
  }

  onMount(async () => {
    if (!('entry' in given))
      return void (then = given.command ? undefined : await ask('recallDay', { day: given.day }));
    const recalled = await ask('recall', { n: given.entry.n });
    [then, original, rolled] = [
      recalled?.state,
      recalled?.entry.command ?? null,
      !!recalled?.entry.rolls.length,
    ];
    if (kind === 'replace') choose(kind);
  });
</script>

<Dialog title="Correct the past" submit={commit}>
  {#if entry}
    <p class="card">
      <span class="muted">{game.date(entry.day, 'long')}:</span>
      {headlineOf(entry.events, game.state.dateSystem).text}
    </p>
    <div class="wrap">
      {#each Object.entries(KINDS) as [id, name] (id)}
        <button
          type="button"
          aria-pressed={kind === id}
          disabled={id === 'dice' && !rolled}
          onclick={() => choose(id as keyof typeof KINDS)}
        >
          {name}
        </button>
      {/each}
    </div>
  {:else if 'day' in given}
    <p class="card">
      {given.command
        ? (shown?.what ?? '…')
        : `Something that happened on ${game.date(given.day, 'long')}, before it ended.`}
    </p>
  {/if}
  {#if countsDays}
    <p class="line">
      <Stepper label="Days" bind:value={days} /> days passed. To change one of them, click it on the ward chart.
    </p>
  {:else if typing && then}
    {const state = $derived(then)}
    <div {@attach (box) => void (kind && box.querySelector('input')?.focus())}>
      <LineInput
        id="correction"
        label="What really happened"
        placeholder="What really happened: gn4 7, or kin potion"
        context={() => context(state)}
        bind:line
        onenter={async () => (await commit()) && dialogs.close()}
      />
    </div>
  {/if}
  {#if answer?.to === correction && answer.reason}<p class="banner blood" role="alert">
      {answer.reason}
    </p>{/if}
  {#if shown}<CorrectionPreview
      preview={shown}
      setFace={(id, face) => (faces[id] = face)}
      bind:leaveUnaided
    />{/if}
  {#snippet buttons()}
    <span class="muted small grow">Nothing changes until you confirm, and one undo takes it back.</span>
    <button class="primary" disabled={!ready}>Make the correction</button>
  {/snippet}
</Dialog>
