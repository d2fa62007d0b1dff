<script lang="ts">
  import Command from '@lucide/svelte/icons/command';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Library from '@lucide/svelte/icons/library';
  import Monitor from '@lucide/svelte/icons/monitor';
  import { MENU, type MenuAction } from '@vigil/rules/menu';
  import { useGame, type View } from '../state/game.svelte';
  import Candle from '../ui/Candle.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import { keyName } from '../ui/key-names';
  import { perform } from './actions';
  import { VIEWS } from './views';

  const game = useGame();
  const CAMPAIGN: MenuAction[] = ['importFile', 'share', 'print', 'exportCampaign', 'backups', 'campaigns'];
</script>

<nav aria-label="Views">
  <p class="brand line"><Candle />Vigil</p>
  {#each Object.keys(VIEWS) as View[] as view (view)}
    {const { name, icon: Icon } = $derived(VIEWS[view])}
    <button
      class="item bare"
      aria-current={game.view === view ? 'page' : undefined}
      title={keyName(MENU[view].keys)}
      onclick={() => perform(view)}
    >
      <Icon />{name}
      {#if view === 'bleeding'}
        <!-- The strip reports this fault, and the way to the other views must stay. -->
        <svelte:boundary onerror={() => {}}>
          {#if game.perils.length > 0}<span class="count push">{game.perils.length}</span>{/if}
        </svelte:boundary>
      {/if}
    </button>
  {/each}
  <div class="foot muted">
    <Dropdown label="Players" class="item bare">
      {#snippet face()}<Monitor />Players{/snippet}
      {const { deathClock } = $derived(game.state.options)}
      <button class="item" onclick={() => perform('players')}>Open the player window</button>
      <button
        class="item"
        onclick={() => game.run({ type: 'setOptions', options: { deathClock: !deathClock } })}
      >
        {deathClock ? 'Hide' : 'Show'} the death clock
      </button>
    </Dropdown>
    <button class="item bare" title={keyName(MENU.palette.keys)} onclick={() => perform('palette')}>
      <Command />Commands
    </button>
    <button class="item bare" title="?" onclick={() => perform('keys')}><Keyboard />Keys</button>
    <Dropdown label="Campaign" class="item bare">
      {#snippet face()}<Library />Campaign{/snippet}
      <p class="name campaign">{game.state.name}</p>
      {#each CAMPAIGN as action (action)}<button class="item" onclick={() => perform(action)}>
          {MENU[action].label}
        </button>{/each}
    </Dropdown>
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: var(--s1);
    padding: var(--s3);
    overflow: auto;
    border-right: 1px solid var(--rule);
    background: var(--panel);
  }
  .brand {
    padding: 0 var(--s3) var(--s4);
    font: 600 var(--text-xl) / 1.1 var(--serif);
  }
  nav > button {
    flex: none;
    min-height: calc(var(--control) + var(--s2));
    gap: var(--s3);
  }
  nav > button.item[aria-current] {
    background: var(--hover);
    font-weight: 650;
  }
  .count {
    min-width: 18px;
    padding-inline: var(--s2);
    border-radius: var(--radius-lg);
    background: var(--blood);
    color: var(--ground);
    font: 700 var(--text-xs) / 18px var(--sans);
    text-align: center;
  }
  .foot {
    margin-top: auto;
  }
  .campaign {
    padding: var(--s2) var(--s3);
  }
</style>
