<script lang="ts">
  import type { Side } from '@vigil/rules/model/fight-schema';
  import { bandName, bandsOf } from '@vigil/rules/rules/combat/bands';
  import { isSurprised } from '@vigil/rules/rules/combat/turn-order';
  import { useGame } from '../state/game.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberTyped } from '../ui/typed';

  const game = useGame();
  let [party, foes] = $state(['0', '0']);

  async function decree(side: Side | null): Promise<void> {
    if (await game.run({ type: 'setSurprise', side })) dialogs.close();
  }
</script>

<Dialog
  title="Surprise"
  size="narrow"
  submit={() =>
    game.run({ type: 'rollSurprise', modifiers: { party: numberTyped(party), foes: numberTyped(foes) } })}
>
  <p class="muted">
    A side is surprised on 1 to 3 of a d10, and the other then has a free round. A plus makes it less likely.
  </p>
  <div class="line">
    <Stepper label="The party’s modifier" min={-10} bind:value={party} />to the party’s roll
  </div>
  <div class="line"><Stepper label="The foes’ modifier" min={-10} bind:value={foes} />to the foes’ roll</div>
  <fieldset>
    <legend>Or say who is surprised</legend>
    <div class="wrap">
      <button type="button" onclick={() => decree('party')}>The party</button>
      <button type="button" onclick={() => decree('foes')}>The foes</button>
      <button type="button" onclick={() => decree(null)}>Nobody</button>
    </div>
  </fieldset>
  <fieldset>
    <legend>Or pick them one by one</legend>
    <div class="wrap rows">
      {#each game.state.fight ? bandsOf(game.state.fight) : [] as band (band.id)}
        {const surprised = $derived(isSurprised(game.state, band))}
        <button
          type="button"
          class="slim"
          aria-pressed={surprised}
          onclick={() => game.run({ type: 'surpriseSome', who: band.members, surprised: !surprised })}
        >
          <span class="clip">{bandName(game.state, band)}</span>
        </button>
      {/each}
    </div>
  </fieldset>
  {#snippet buttons()}<button class="primary">Roll for surprise</button>{/snippet}
</Dialog>

<style>
  .rows {
    max-height: 9em;
    overflow: auto;
  }
  .rows button {
    max-width: 100%;
  }
</style>
