<script lang="ts">
  import type { PlayersBridge } from '@vigil/rules/ipc';
  import type { Look, Scene } from '@vigil/rules/players/scene';
  import Candle from '../ui/Candle.svelte';

  let scene = $state.raw<Scene | null>(null);
  (window as unknown as { vigilPlayers: PlayersBridge }).vigilPlayers.onScene((next) => (scene = next));

  const TONES: Record<Look, string> = {
    unhurt: 'quiet',
    hurt: 'warning',
    'near death': 'blood',
    down: 'warning',
    dying: 'blood',
    dead: 'grave',
  };

  function tally(looks: Look[]): { look: Look; text: string }[] {
    return [...new Set(looks)].map((look) => ({
      look,
      text: looks.length > 1 ? `${looks.filter((one) => one === look).length} ${look}` : look,
    }));
  }
</script>

<main>
  {#if scene}
    <header class="line">
      <h1 class="clip grow">{scene.date}</h1>
      <p class="round">{[...scene.lights, scene.time, scene.round].filter(Boolean).join(' · ')}</p>
    </header>
    <div class="columns">
      {#if scene.round}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
        <ol aria-label="Turn order" tabindex="0">
          {#each scene.turns as { name, note, party, acting, done, looks }, i (i)}
            <li
              class={['line', { done, party }]}
              aria-current={acting || undefined}
              {@attach (row) => void (acting && row.scrollIntoView({ block: 'center' }))}
            >
              <span class="name clip">{name}</span><small class="grow clip">{note}</small>
              {#each tally(looks) as { look, text } (look)}<small class={TONES[look]}>{text}</small>{/each}
            </li>
          {/each}
        </ol>
      {/if}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <ul class={{ many: scene.party.length > 7 }} aria-label="The party" tabindex="0">
        {#each scene.party as { name, look, hp, share, notes }, i (i)}
          <li>
            <div class="line">
              <span class="name clip grow">{name}</span>
              {#if share === 0}<small class={TONES[look]}>{look}</small>{/if}
              <span>{hp}</span>
            </div>
            <div class="track"><span class={TONES[look]} style:width="{share * 100}%"></span></div>
            {#if notes.length > 0}<small class="muted">{notes.join(' · ')}</small>{/if}
          </li>
        {/each}
      </ul>
    </div>
  {:else}
    <h1 class="line waiting"><Candle />Vigil</h1>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    height: 100vh;
    padding: 0.8em 1.4em;
    font-size: clamp(20px, min(2.3vw, 4vh), 56px);
    white-space: nowrap;
  }
  h1,
  .round {
    font: 600 1.35em var(--serif);
    font-variant-numeric: lining-nums;
  }
  header {
    padding-bottom: 0.3em;
    border-bottom: 1px solid var(--rule);
  }
  .line {
    gap: 0.5em;
  }
  .name {
    font-size: 1.1em;
  }
  small {
    font-size: 0.65em;
  }
  .columns {
    display: flex;
    gap: 2em;
    min-height: 0;
  }
  ol,
  ul {
    flex: 1;
    min-width: 0;
    overflow: hidden auto;
  }
  ol li {
    padding: 0.12em 0.5em;
    border-left: 0.2em solid transparent;
  }
  ol li:not(.party) .name {
    font-weight: 400;
  }
  ol .done {
    color: var(--muted);
  }
  ol li[aria-current] {
    border-color: var(--ink);
    background: var(--hover);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13em), 1fr));
    align-content: start;
    gap: 0.5em 2em;
    line-height: 1.15;
  }
  /* Nobody is there to scroll it. */
  ul.many {
    font-size: 0.62em;
    grid-template-columns: repeat(auto-fill, minmax(12em, 1fr));
  }
  ul small.muted {
    white-space: normal;
  }
  .track {
    height: 0.16em;
    margin-top: 0.1em;
    background: var(--rule);
  }
  .track span {
    display: block;
    height: 100%;
    background: currentColor;
  }
  .waiting {
    margin: auto;
    font-size: 3em;
  }
</style>
