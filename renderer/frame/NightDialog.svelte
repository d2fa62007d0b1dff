<script lang="ts">
  import { Draft } from '../state/draft';
  import { useGame } from '../state/game.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const game = useGame();
  const draft = new Draft<string>(game.id, 'night');
  let note = $state(draft.read() ?? '');
  $effect(() => draft.keep(note || null));

  async function submit(): Promise<boolean> {
    const marked = await game.run({ type: 'endNight', note });
    if (marked) draft.keep(null);
    return marked;
  }
</script>

<Dialog title="End the game night" size="narrow" {submit}>
  <p class="muted">
    Vigil shows your note when you next open the campaign, and the next recap starts here. No time passes.
  </p>
  <label class="field">
    <span>A note for next time, which the players do not see</span><textarea bind:value={note}></textarea>
  </label>
  {#snippet buttons()}<button class="primary">Mark it</button>{/snippet}
</Dialog>
