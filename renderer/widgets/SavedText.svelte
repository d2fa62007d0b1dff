<script lang="ts">
  import { LIMITS } from '@vigil/rules/base/limits';
  import { withCommas } from '@vigil/rules/base/phrases';
  import { onDestroy, untrack } from 'svelte';
  import { Draft } from '../state/draft';
  import { useGame } from '../state/game.svelte';
  import { notices } from '../ui/notices.svelte';

  interface Props {
    label: string;
    /** Tells it from every other text in the campaign. */
    name: string;
    value: string;
    save: (value: string) => Promise<boolean>;
    most?: number;
    long?: boolean;
  }

  /** Saved as one action when the GM leaves it, or closes the window. What cannot be saved waits in the field. */
  const { label, name, value, save, most = LIMITS.note, long = false }: Props = $props();
  const game = useGame();
  const id = $props.id();
  const draft = (): Draft<string> => new Draft(game.id, name);
  const left = untrack(() => draft().read());
  let typed = $state(left);
  let unsaved = $state(left !== null);
  const excess = $derived((typed?.length ?? 0) - most);
  const warned = $derived(unsaved || excess > 0);
  const tooLong = $derived(
    `It is too long by ${withCommas(excess)}: the most is ${withCommas(most)} characters.`,
  );
  let touched = false;
  let sent: { text: string; saved: Promise<boolean> } | null = null;
  let pressing = false;
  let leftByPress = false;

  function type(text: string | null): void {
    [typed, touched] = [text, text !== null];
    unsaved &&= text !== null;
    draft().keep(text);
  }

  async function send(text: string): Promise<boolean> {
    // Forgotten first, since a closing window never hears that it was saved.
    draft().keep(null);
    const saved = await save(text);
    sent = null;
    if (typed !== text) return saved;
    type(saved || !text.trim() ? null : text);
    unsaved = typed !== null;
    return saved;
  }

  /** True if nothing is left unsaved. */
  export async function commit(): Promise<boolean> {
    const text = typed;
    if (sent && text === sent.text) return sent.saved;
    if (text === null || (!sent && text.trim() === value.trim())) {
      type(null);
      return true;
    }
    if (text.length > most || game.status.waiting) {
      const why = text.length > most ? tooLong : 'The roll comes first.';
      notices.complain(`${label}: not saved, but kept in its field. ${why}`);
      unsaved = true;
      return false;
    }
    sent = { text, saved: send(text) };
    return sent.saved;
  }

  function leave(): void {
    if (touched) void commit();
  }

  // Saving can move the button that is being pressed, so it waits for the release, which comes just before the click.
  function onblur(): void {
    if (pressing) leftByPress = true;
    else leave();
  }

  function release(): void {
    if (leftByPress) leave();
    pressing = leftByPress = false;
  }

  // A dialog or a view can be taken away while the field still has the focus.
  onDestroy(() => queueMicrotask(leave));
</script>

<svelte:window
  onbeforeunload={leave}
  onpointerdowncapture={() => (pressing = true)}
  onpointerupcapture={release}
  onpointercancelcapture={release}
/>

<div>
  <label class="field">
    <span>{label}</span>
    {#if long}
      <textarea bind:value={() => typed ?? value, type} aria-describedby={warned ? id : null} {onblur}
      ></textarea>
    {:else}
      <input
        bind:value={() => typed ?? value, type}
        aria-describedby={warned ? id : null}
        {onblur}
        onkeydown={({ key }) => key === 'Enter' && commit()}
      />
    {/if}
  </label>
  {#if warned}
    <p {id} class="line small">
      <span class="warning grow">Not saved. {excess > 0 ? tooLong : ''}</span>
      {#if excess <= 0}<button type="button" class="slim" onclick={commit}>Save it</button>{/if}
      <button
        type="button"
        class="slim"
        onmousedown={(event) => event.preventDefault()}
        onclick={() => type(null)}
      >
        Discard it
      </button>
    </p>
  {/if}
</div>

<style>
  p {
    margin-top: var(--s2);
  }
</style>
