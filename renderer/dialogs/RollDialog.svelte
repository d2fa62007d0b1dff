<script lang="ts">
  import { readLine } from '@vigil/rules/command-line/read-line';
  import { useGame } from '../state/game.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { notices } from '../ui/notices.svelte';

  const game = useGame();
  let typed = $state('');

  function add(sides: number): void {
    const [, count = '0'] = new RegExp(`^(\\d+)d${sides}$`).exec(typed) ?? [];
    typed = `${Number(count) + 1}d${sides}`;
  }

  function submit(): Promise<boolean> | boolean {
    // With nobody in it, no name can be taken for the verb.
    const state = { ...game.state, creatures: {}, party: [], fight: null };
    const reading = readLine(`roll ${typed}`, { state, selection: [], newId: 'troop-none' });
    if ('command' in reading && reading.command) return game.run(reading.command);
    notices.complain('Give dice such as 3d6, 2d4+1 or 1d6 x10.');
    return false;
  }
</script>

<Dialog title="Roll dice" size="narrow" {submit}>
  <Field label="Dice" placeholder="3d6+1" bind:value={typed} />
  <div class="wrap">
    {#each [4, 6, 8, 10, 12, 20, 100] as sides (sides)}<button
        type="button"
        data-repeats
        onclick={() => add(sides)}
      >
        d{sides}
      </button>{/each}
  </div>
  {#snippet buttons()}<button class="primary">Roll</button>{/snippet}
</Dialog>
