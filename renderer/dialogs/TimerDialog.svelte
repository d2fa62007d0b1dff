<script lang="ts">
  import { objection } from '@vigil/rules/base/refusal';
  import { spanTyped } from '@vigil/rules/command-line/verb';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { notices } from '../ui/notices.svelte';

  const game = useGame();
  let [name, length, light] = $state(['', '', false]);

  function submit(): Promise<boolean> | false {
    const problem = objection(() => spanTyped(length));
    if (problem) notices.complain(problem);
    return !problem && game.run({ type: 'setTimer', name, light, lasts: spanTyped(length) });
  }
</script>

<Dialog title="A timer" size="narrow" {submit}>
  <Field label="What is timed" placeholder="The patrol returns" bind:value={name} />
  <Field label="How long" placeholder="2 hours, or 1d6 turns" bind:value={length} />
  <Check label="It is a light, which the players can see" bind:checked={light} />
  {#snippet buttons()}<button class="primary">Start it</button>{/snippet}
</Dialog>
