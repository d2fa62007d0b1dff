<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import X from '@lucide/svelte/icons/x';
  import { lighting } from '@vigil/rules/command-line/clock-verbs';
  import { MENU } from '@vigil/rules/menu';
  import { partyOf } from '@vigil/rules/model/roster';
  import { formatSpan, MINUTES_IN } from '@vigil/rules/model/time';
  import { burningTime, LIGHTS } from '@vigil/rules/rules/conditions/catalogue';
  import { runningOut } from '@vigil/rules/text/running-out';
  import { tagsOf } from '@vigil/rules/text/tags';
  import { passMinutes } from '../dialogs/advance';
  import TimerDialog from '../dialogs/TimerDialog.svelte';
  import { useGame } from '../state/game.svelte';
  import { usePerform } from '../state/perform';
  import { bringIn } from '../state/troops';
  import { dialogs } from '../ui/dialogs.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import { keyName } from '../ui/key-names';
  import HpBar from '../widgets/HpBar.svelte';
  import Tags from '../widgets/Tags.svelte';
  import LastFight from './LastFight.svelte';
  import SelectionButtons from './SelectionButtons.svelte';
  import SelectionPanel from './SelectionPanel.svelte';

  const game = useGame();
  const perform = usePerform();
  const SHOWN = 40;
  const party = $derived(partyOf(game.state));
  const running = $derived(runningOut(game.state));
  const now = $derived(game.state.minute);

  $effect(() => game.selection.follow(() => party.map(({ id }) => id)));
</script>

<div class="bar">
  <button data-repeats onclick={() => passMinutes(game, MINUTES_IN.round)}>+ Round</button>
  <button
    class="primary"
    data-repeats
    data-tip={keyName(MENU.passTurn.keys)}
    onclick={() => perform('passTurn')}
  >
    + Turn
  </button>
  <button data-repeats onclick={() => perform('passHour')}>+ Hour</button>
  <button onclick={() => perform('passTime')}>Until…</button>
  <button onclick={() => perform('endDay')}>End the day</button>
  <button class="push" onclick={() => game.run(lighting('torch'))}><Flame />Torch</button>
  <Dropdown label="Timers">
    {#each ['lantern', 'candle'] as const as light (light)}
      <button class="item" onclick={() => game.run(lighting(light))}>
        {LIGHTS[light].name}<small>{formatSpan(burningTime(light))}</small>
      </button>
    {/each}
    <button class="item" onclick={() => dialogs.open(TimerDialog, {})}>A timer of your own…</button>
  </Dropdown>
</div>
<div class="scroll page stack">
  {#if game.state.spoils}<LastFight spoils={game.state.spoils} />{/if}
  <section aria-label="What runs out">
    <h2 class="eyebrow">What runs out next</h2>
    <ul>
      {#each running.slice(0, SHOWN) as { name, holder, end, ailing, ending }, i (i)}
        <li class="line">
          <span class="name clip">{holder ? `${name} (${holder})` : name}</span>
          <span class={['grow clip', ailing ? 'warning' : 'muted']}>{end}</span>
          <button
            class="bare slim"
            aria-label="End {name}{holder && ` for ${holder}`}"
            onclick={() => game.run(ending)}
          >
            <X />
          </button>
        </li>
      {:else}
        <li class="muted">
          Nothing is burning or running out. Type <kbd>torch</kbd>, or <kbd>time 3 turns</kbd> to pass time.
        </li>
      {/each}
      {#if running.length > SHOWN}<li class="muted">And {running.length - SHOWN} more.</li>{/if}
    </ul>
  </section>
  {#if party.length > 0}
    <section aria-label="The party">
      <div class="line head">
        <h2 class="eyebrow grow">The party</h2>
        <SelectionButtons />
      </div>
      {#each party as creature (creature.id)}
        <button
          class="bare member"
          aria-current={game.selection.ids.has(creature.id) || undefined}
          data-who={creature.id}
          onclick={(event) => game.selection.click([creature.id], event)}
        >
          <span class="name clip">{creature.name}</span>
          <HpBar {creature} />
          <span class="wrap"><Tags tags={tagsOf(creature, game.rules, now)} /></span>
        </button>
      {/each}
    </section>
  {/if}
  <SelectionPanel />
  <section class="stack" aria-label="Fights">
    <h2 class="eyebrow">No fight is running</h2>
    <p class="muted">
      Type <kbd>6x gob</kbd> and press Enter to start one against six goblins. The party joins by itself, except
      those in bed or away.
    </p>
    <div class="wrap">
      <button onclick={() => perform('fight')}>Start a fight</button>
      <button onclick={() => perform('addMonsters')}>Monsters and prepared fights…</button>
      {#each Object.entries(game.state.prepared).slice(0, 8) as [id, { name, troops }] (id)}
        <button class="prepared" onclick={() => bringIn(game, name, troops)}>
          <span class="clip">Start {name}</span>
        </button>
      {/each}
    </div>
  </section>
</div>

<style>
  .page {
    align-content: start;
    gap: var(--s6);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(24em, 1fr));
    column-gap: var(--s6);
  }
  li {
    min-height: var(--row);
    border-bottom: 1px solid var(--rule);
  }
  li.muted {
    grid-column: 1 / -1;
    padding-block: var(--s2);
    border: 0;
  }
  li .name {
    max-width: 60%;
  }
  .head {
    margin-bottom: var(--s2);
  }
  .member {
    display: grid;
    grid-template-columns: minmax(90px, 1fr) 150px 3fr;
    column-gap: var(--s4);
    width: 100%;
    border-bottom-color: var(--rule);
    border-radius: 0;
    text-align: left;
  }
  .member[aria-current] {
    background: var(--chosen-wash);
    outline: 1px solid var(--chosen);
    outline-offset: -1px;
  }
  .prepared {
    max-width: 20em;
  }
</style>
