<script lang="ts">
  import { untrack } from 'svelte';
  import { importDropped, importPasted } from '../dialogs/importing';
  import { provideGame, type Game } from '../state/game.svelte';
  import DialogHost from '../ui/DialogHost.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import { keepInSight } from '../ui/in-sight';
  import CommandLine from './CommandLine.svelte';
  import DyingStrip from './DyingStrip.svelte';
  import LeftOff from './LeftOff.svelte';
  import LogPane from './LogPane.svelte';
  import RollPrompt from './RollPrompt.svelte';
  import Sidebar from './Sidebar.svelte';
  import TopBar from './TopBar.svelte';
  import { VIEWS } from './views';

  const { game }: { game: Game } = $props();
  provideGame(untrack(() => game));
  const { component: View, name } = $derived(VIEWS[game.view]);
  const title = $derived(`${game.state.name} · Vigil`);

  $effect(() => keepInSight(`[data-who="${game.selection.cursor}"]`));

  /** An import's preview would take the place of a dialog that has work in it. */
  function mayImport(event: DragEvent | ClipboardEvent): boolean {
    if (!dialogs.typedIn) return true;
    const file = event instanceof DragEvent && event.dataTransfer?.files[0];
    if (file || !(event.target as Element).matches('input, textarea')) {
      event.preventDefault();
      dialogs.askToFinish();
    }
    return false;
  }
</script>

<svelte:head><title>{title}</title></svelte:head>
<svelte:document
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => mayImport(event) && importDropped(event)}
  onpaste={(event) => mayImport(event) && importPasted(event)}
/>

<div class="frame">
  <Sidebar />
  <div class="middle">
    <Guarded what="The top bar" shows={game.state}><TopBar /></Guarded>
    <Guarded what="The strip of the dying" shows={game.state}><DyingStrip /></Guarded>
    {#if game.leftOff}<Guarded what="Where we left off" shows={game.state}><LeftOff /></Guarded>{/if}
    <main aria-label={name} aria-busy={game.busy}>
      {#key View}<Guarded what="This view" shows={game.state}><View /></Guarded>{/key}
    </main>
    <footer>
      <Guarded what="The command line" shows={game.status}>
        {#each game.status.waiting ? [game.status.waiting] : [] as waiting (waiting)}
          <RollPrompt {waiting} />
        {:else}
          <CommandLine />
        {/each}
      </Guarded>
    </footer>
  </div>
  <Guarded what="The log" shows={game.log}><LogPane /></Guarded>
</div>
<DialogHost />

<style>
  .frame {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / var(--sidebar) minmax(0, 1fr) var(--log);
    min-height: 0;
  }
  .middle,
  main {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  main {
    flex: 1;
    container-type: inline-size;
    contain: strict;
  }
  footer {
    position: relative;
    border-top: 1px solid var(--rule);
    background: var(--panel);
  }
</style>
