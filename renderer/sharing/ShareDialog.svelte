<script lang="ts">
  import { FIRST_DAY } from '@vigil/rules/commands/new-campaign';
  import type { Params } from '@vigil/rules/ipc';
  import { ask, request } from '../state/bridge';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { notices } from '../ui/notices.svelte';
  import DateField from '../widgets/DateField.svelte';

  const game = useGame();
  const PREVIEWED = 20_000;
  // Until play goes on from the end of a night, it is that night that is wanted.
  const mark = game.state.nights.findLast(({ playedOn }) => playedOn);
  let [from, to] = $state([mark?.day ?? Math.max(FIRST_DAY, game.state.day - 30), game.state.day]);
  let fromMark = $state(true);
  const offered = $derived(from === mark?.day && to === game.state.day);
  const sinceMark = $derived(offered && fromMark);
  let recap = $state('');
  let problem = $state('');

  $effect(() => {
    let wanted = true;
    void request('recap', { from, to, sinceMark }).then((reply) => {
      if (wanted) [recap, problem] = reply.ok ? [reply.value, ''] : ['', reply.reason];
    });
    return () => (wanted = false);
  });

  async function copy(): Promise<false> {
    await navigator.clipboard.writeText(recap);
    notices.say('The recap is on the clipboard.');
    return false;
  }

  async function save(what: Params<'save'>): Promise<void> {
    const file = await ask('save', what);
    if (file) notices.say(`Saved as ${file}`);
  }
</script>

<Dialog title="Recap and spreadsheets" submit={copy}>
  <div class="span">
    From <DateField label="From" bind:day={from} /> To <DateField label="To" bind:day={to} />
  </div>
  {#if offered}<Check
      label="Only what has happened since the last game night ended"
      bind:checked={fromMark}
    />{/if}
  {#if problem}<p class="banner blood" role="alert">{problem}</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <pre class="card" role="region" aria-label="The recap, in Markdown" tabindex="0">{recap.slice(
      0,
      PREVIEWED,
    )}{recap.length > PREVIEWED ? '…' : ''}</pre>
  {#snippet buttons()}
    <button type="button" onclick={() => save({ table: 'party' })}>Party as CSV…</button>
    <button type="button" onclick={() => save({ table: 'bestiary' })}>Bestiary as CSV…</button>
    <button type="button" class="push" disabled={!recap} onclick={() => save({ from, to, sinceMark })}>
      Save the recap…
    </button>
    <button class="primary" disabled={!recap}>Copy the recap</button>
  {/snippet}
</Dialog>

<style>
  .span {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--s2) var(--s4);
  }
  pre {
    height: 44vh;
    overflow: auto;
    font: inherit;
    white-space: pre-wrap;
  }
</style>
