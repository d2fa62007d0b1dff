<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import X from '@lucide/svelte/icons/x';
  import { counted } from '@vigil/rules/base/phrases';
  import type { LogEntry } from '@vigil/rules/history/entry';
  import type { Query } from '@vigil/rules/history/schema';
  import { untrack } from 'svelte';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import Empty from '../ui/Empty.svelte';
  import DateField from '../widgets/DateField.svelte';
  import HistoryEntry from './HistoryEntry.svelte';
  import { Search } from './search.svelte';

  const game = useGame();
  let text = $state('');
  let who = $state('');
  let fight = $state.raw<'beginnings' | LogEntry | null>(null);
  let dated = $state(false);
  let [from, to] = $state([game.state.day - 7, game.state.day]);
  let restarts = $state(0);
  let search = $state.raw(new Search({}));

  const tip = $derived(game.log.at(-1)?.n);
  const name = $derived(game.state.creatures[who]?.name);
  const query: Query = $derived({
    text,
    ...(name !== undefined && fight !== 'beginnings' && { who: { id: who, name } }),
    ...(fight !== null && { fight: fight === 'beginnings' ? fight : fight.n }),
    ...(dated ? { from, to } : {}),
  });

  $effect(() => {
    void [tip, restarts];
    const fresh = new Search(query);
    search = fresh;
    void untrack(() => fresh.more());
    return () => fresh.drop();
  });

  function loadWhenSeen(end: HTMLElement): () => void {
    const watcher = new IntersectionObserver(([seen]) => seen?.isIntersecting && search.more(), {
      root: end.closest('.scroll'),
      rootMargin: '600px',
    });
    watcher.observe(end);
    return () => watcher.disconnect();
  }
</script>

<div class="bar">
  <input
    class="grow"
    type="search"
    aria-label="Search the log"
    placeholder="Search the log"
    maxlength="200"
    bind:value={text}
  />
  <select aria-label="Character" disabled={fight === 'beginnings'} bind:value={who}>
    <option value="">Anyone</option>
    {#each game.state.party as id (id)}<option value={id}>{game.state.creatures[id]?.name}</option>{/each}
  </select>
  {#if fight && fight !== 'beginnings'}
    <button aria-pressed="true" onclick={() => (fight = 'beginnings')}>
      The fight of {game.date(fight.day)}<X />
    </button>
  {:else}
    <button aria-pressed={fight !== null} onclick={() => (fight = fight ? null : 'beginnings')}>
      Fights
    </button>
  {/if}
  <Dropdown label={dated ? `${game.date(from)} to ${game.date(to)}` : 'Any date'}>
    <div class="stack">
      <Check label="Only these days" bind:checked={dated} />
      From <DateField label="From" bind:day={() => from, (day) => ([from, dated] = [day, true])} />
      To <DateField label="To" bind:day={() => to, (day) => ([to, dated] = [day, true])} />
    </div>
  </Dropdown>
  <Dropdown label="Go back to">
    {#each ['round', 'fight', 'day'] as const as startOf (startOf)}
      <button class="item" onclick={() => game.change('goBack', { startOf })}>
        The start of the {startOf}
      </button>
    {/each}
  </Dropdown>
</div>
<div class="scroll">
  {#if search.trimmed}<p class="page"><button onclick={() => restarts++}>Back to the newest</button></p>{/if}
  <ol aria-label="Entries, newest first">
    {#each search.entries as entry (entry.n)}<HistoryEntry
        {entry}
        latest={entry.n === tip}
        showFight={() => ([fight, text] = [entry, ''])}
      />{/each}
  </ol>
  {#if search.unreadable > 0}<p class="banner">
      A damaged file held {counted(search.unreadable, 'action')} of this stretch, which cannot be shown. The campaign
      itself is whole.
    </p>{/if}
  {#if tip === undefined}
    <Empty
      icon={ScrollText}
      title="Nothing has happened yet"
      text="Every action is kept here for good. You can search them, go back to any one, or correct one and keep all that came after."
    >
      <button onclick={() => (game.view = 'party')}>Gather the party</button>
    </Empty>
  {:else if search.finished}
    <p class="page muted">{search.entries.length === 0 ? 'Nothing in the log fits that.' : 'That is all.'}</p>
  {:else if search.busy}
    <p class="page muted" role="status">Searching…</p>
  {:else}
    <p class="page" {@attach loadWhenSeen}><button onclick={() => search.more()}>Older entries</button></p>
  {/if}
</div>

<style>
  select {
    max-width: 12em;
  }
</style>
