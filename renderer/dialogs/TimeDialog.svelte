<script lang="ts">
  import { capitalised } from '@vigil/rules/base/phrases';
  import { objection } from '@vigil/rules/base/refusal';
  import { passingTyped } from '@vigil/rules/command-line/clock-verbs';
  import { timeOfDay } from '@vigil/rules/model/time';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { notices } from '../ui/notices.svelte';
  import { passTime } from './advance';

  const game = useGame();
  let typed = $state('');
  let watchful = $state(true);

  function submit(): Promise<boolean> | false {
    const text = typed.trim().replace(/^(until|for) /i, '');
    const problem = text
      ? objection(() => passingTyped(text, game.state, false, watchful))
      : 'Say how long, or until when.';
    if (problem) notices.complain(problem);
    return !problem && passTime(game, (state) => passingTyped(text, state, false, watchful));
  }
</script>

<Dialog title="Pass time" size="narrow" {submit}>
  <Field
    label="It is {timeOfDay(game.state.minute)}. Until when, or for how long?"
    placeholder="18:30, or 3 turns"
    bind:value={typed}
  />
  <div class="wrap">
    {#each ['noon', 'dusk', 'midnight', 'dawn', '3 turns', '4 hours', '8 hours'] as choice (choice)}
      <button type="button" class="slim" aria-pressed={typed === choice} onclick={() => (typed = choice)}>
        {capitalised(choice)}
      </button>
    {/each}
  </div>
  <Check label="Stop when something happens" bind:checked={watchful} />
  {#snippet buttons()}<button class="primary">Pass the time</button>{/snippet}
</Dialog>
