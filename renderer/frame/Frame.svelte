<script lang="ts">
  import { untrack } from 'svelte';
  import { importDropped, importPasted } from '../dialogs/importing';
  import { provideGame, type Game } from '../state/game.svelte';
  import DialogHost from '../ui/DialogHost.svelte';
  import { keepInSight } from '../ui/in-sight';
  import CommandLine from './CommandLine.svelte';
  import DyingStrip from './DyingStrip.svelte';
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
</script>

<svelte:head><title>{title}</title></svelte:head>
<svelte:document
  ondragover={(event) => event.preventDefault()}
  ondrop={importDropped}
  onpaste={importPasted}
/>

<div class="frame">
  <Sidebar />
  <div class="middle">
    <TopBar />
    <DyingStrip />
    <main aria-label={name} aria-busy={game.busy}>
      <svelte:boundary onerror={reportError}>
        <View />
        {#snippet failed(_, reset)}
          <p class="page line" role="alert">
            This view met a fault. The campaign is safe. <button onclick={reset}>Show it again</button>
          </p>
        {/snippet}
      </svelte:boundary>
    </main>
    <footer>
      {#each game.status.waiting ? [game.status.waiting] : [] as waiting (waiting)}
        <RollPrompt {waiting} />
      {:else}
        <CommandLine />
      {/each}
    </footer>
  </div>
  <LogPane />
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
