<script lang="ts">
  import { onMount } from 'svelte';
  import { perform } from './frame/actions';
  import Frame from './frame/Frame.svelte';
  import { beforeKey, onKey, releaseClickedButton } from './frame/keys';
  import PlayedElsewhere from './start/PlayedElsewhere.svelte';
  import StartScreen from './start/StartScreen.svelte';
  import { ask } from './state/bridge';
  import { startForecaster } from './state/foresight.svelte';
  import { providePerform } from './state/perform';
  import { previewer } from './state/previewer.svelte';
  import { shell } from './state/shell.svelte';
  import Guarded from './ui/Guarded.svelte';
  import Notice from './ui/Notice.svelte';
  import { notices } from './ui/notices.svelte';
  import { dropHeldEnter, dropSecondClick, watchPress } from './ui/slips';
  import Tooltip from './ui/Tooltip.svelte';

  providePerform(perform);
  let ready = $state(false);

  window.vigil.onNews((news) => {
    if (news.type === 'menu') perform(news.action);
    if (news.type === 'opened') shell.show(news.opened);
    if (news.type === 'trouble') shell.warn(news.message);
    if (news.type === 'progress') notices.progress = news.share < 1 ? news : null;
  });

  onMount(async () => {
    const resumed = await ask('resume', {});
    shell.show(resumed?.opened);
    shell.warn(resumed?.problem);
    ready = true;
    requestAnimationFrame(() => setTimeout(() => previewer.load().then(startForecaster)));
  });
</script>

<svelte:window onkeydowncapture={beforeKey} onkeydown={onKey} onclickcapture={releaseClickedButton} />
<svelte:document
  onmousedowncapture={watchPress}
  onclickcapture={dropSecondClick}
  onkeydowncapture={dropHeldEnter}
/>

<div class="window">
  {#if shell.warnings.length > 0}
    <div class="banner line">
      <p role="alert" class="grow">{shell.warnings[0]}</p>
      <button onclick={() => (shell.warnings = shell.warnings.slice(1))}>Understood</button>
    </div>
  {/if}
  {#each shell.game ? [shell.game] : [] as game (game)}
    <PlayedElsewhere id={game.id} />
    <Guarded what="The window"><Frame {game} /></Guarded>
  {:else}
    {#if ready}<Guarded what="The list of campaigns"><StartScreen /></Guarded>{/if}
  {/each}
  <Notice />
</div>
<Tooltip />

<style>
  .window {
    display: flex;
    flex-direction: column;
    height: 100vh;
    overflow: hidden;
  }
  .banner {
    border-radius: 0;
  }
  @media print {
    .window {
      display: none;
    }
  }
</style>
