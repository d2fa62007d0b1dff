<script lang="ts">
  import { listOf } from '@vigil/rules/base/phrases';
  import { HINDRANCES } from '@vigil/rules/model/hindrances';
  import { partyOf } from '@vigil/rules/model/roster';
  import { bandName, bandsOf, membersOf } from '@vigil/rules/rules/combat/bands';
  import { absenceOf } from '@vigil/rules/rules/combat/fight';
  import { SIDE_NAMES } from '@vigil/rules/rules/combat/initiative';
  import { isSurprised } from '@vigil/rules/rules/combat/turn-order';
  import { timersRunning } from '@vigil/rules/text/running-out';
  import { untrack } from 'svelte';
  import { useGame } from '../state/game.svelte';
  import { keepInSight } from '../ui/in-sight';
  import { spanInSight, Viewport } from '../ui/viewport.svelte';
  import FightRow from './FightRow.svelte';
  import { rowMaker, type Row } from './rows';
  import SelectionPanel from './SelectionPanel.svelte';

  const game = useGame();
  const rowsOf = rowMaker();
  const rows = $derived(rowsOf(game.state));
  const fight = $derived(game.state.fight);
  const turn = $derived(rows.find(({ acting }) => acting)?.key);
  const declaring = $derived(fight?.phase === 'declare');
  const now = $derived(game.state.minute);
  const timers = $derived(timersRunning(game.state));
  const present = $derived(fight ? bandsOf(fight).flatMap((band) => membersOf(game.state, band)) : []);
  const surprised = $derived.by(() => {
    if (!fight || game.state.round > 0) return '';
    const bands = bandsOf(fight);
    if (fight.surprised && bands.every((band) => band.surprised === undefined))
      return SIDE_NAMES[fight.surprised];
    return listOf(bands.flatMap((band) => (isSurprised(game.state, band) ? bandName(game.state, band) : [])));
  });
  const dead = $derived(present.filter(({ death }) => death));
  const absent = $derived(
    partyOf(game.state).filter((creature) => !creature.death && !present.includes(creature)),
  );

  $effect(() =>
    game.selection.follow(() =>
      rows.flatMap(({ later, members }) => (later ? [] : members.map(({ id }) => id))),
    ),
  );

  /** In a long fight only the rows in sight are drawn. The rest are taken to be one line high. */
  const DRAWN = { allUpTo: 50, spare: 3, rowPx: 25 };
  const viewport = new Viewport({ width: innerWidth, height: innerHeight });
  const { first, end } = $derived(
    rows.length > DRAWN.allUpTo
      ? spanInSight(viewport.sight.top, viewport.sight.height, {
          size: DRAWN.rowPx,
          count: rows.length,
          spare: DRAWN.spare,
        })
      : { first: 0, end: rows.length },
  );

  /** Tall rows and late scroll events move the span for a few frames after a key, so it is watched until it settles. */
  const SETTLING_FRAMES = 4;
  let watching = 0;

  function keepDrawn(at: number, frames: number): void {
    if (at < first || at >= end) viewport.jumpTo({ top: Math.max(0, at - DRAWN.spare) * DRAWN.rowPx });
    if (frames > 0) watching = requestAnimationFrame(() => keepDrawn(at, frames - 1));
  }

  function draw(isIt: (row: Row) => boolean): void {
    const at = rows.findIndex(isIt);
    if (at < 0 || rows.length <= DRAWN.allUpTo) return;
    cancelAnimationFrame(watching);
    keepDrawn(at, SETTLING_FRAMES);
  }

  $effect(() => () => cancelAnimationFrame(watching));
  $effect.pre(() => {
    const { cursor } = game.selection;
    untrack(() => draw(({ band }) => band.members.includes(cursor ?? '')));
  });
  $effect.pre(() => {
    if (!turn) return;
    untrack(() => draw(({ key }) => key === turn));
    keepInSight('[aria-current]');
  });
</script>

<div class="scroll" {@attach viewport.attach}>
  <div
    role="grid"
    aria-label="Initiative order"
    aria-multiselectable="true"
    aria-rowcount={rows.length + 1}
    style:padding-bottom="{(rows.length - end) * DRAWN.rowPx}px"
  >
    <div role="row" class="eyebrow">
      <span role="columnheader" class="right">Count</span>
      <span role="columnheader">Name</span>
      <span role="columnheader">{declaring ? 'Declare' : 'Action'}</span>
      <span role="columnheader">Hit points</span>
      <span role="columnheader" class="right">AC</span>
      <span role="columnheader" class="right">THAC0</span>
      <span role="columnheader">Attacks</span>
    </div>
    <div style:height="{first * DRAWN.rowPx}px"></div>
    <!-- By place, so that a new round rewrites the rows that are there and builds none. -->
    {#each rows.slice(first, end) as row, i (first + i)}
      <FightRow {row} rules={game.rules} {declaring} {now} />
    {/each}
  </div>
  <div class="aside stack small muted">
    {#if surprised}<p>{surprised} cannot act in this round.</p>{/if}
    {#if declaring && present.every(({ role }) => role !== 'monster')}<p>
        Add the foes by typing a number and a name, such as <kbd>6x gob</kbd>, and Enter.
      </p>{/if}
    {#if timers.length > 0}<p class="wrap">
        <span class="eyebrow">Timers</span>{timers.map(({ name, end }) => `${name} ${end}`).join(' · ')}
      </p>{/if}
    {#if dead.length > 0}
      <p class="wrap">
        <span class="eyebrow">Dead</span>
        {#each dead as { id, name } (id)}<button
            class="bare slim"
            aria-pressed={game.selection.ids.has(id)}
            onclick={() => game.selection.set([id])}
          >
            <s class="clip">{name}</s>
          </button>{/each}
      </p>
    {/if}
    {#if absent.length > 0}
      <p class="wrap">
        <span class="eyebrow">Not fighting</span>
        {#each absent as creature (creature.id)}
          {const absence = $derived(absenceOf(creature, game.state.day))}
          <button
            class="slim"
            data-tip="Click to join the fight"
            onclick={() => game.run({ type: 'joinFight', who: [creature.id] })}
          >
            <span class="clip">{creature.name} {absence ? HINDRANCES[absence] : 'could join'}</span>
          </button>
        {/each}
      </p>
    {/if}
  </div>
  <div class="selection"><SelectionPanel /></div>
</div>

<style>
  [role='grid'] {
    --columns: 68px minmax(84px, 3fr) minmax(64px, 3.6fr) minmax(160px, 8fr) 26px 46px minmax(60px, 3.4fr);
  }
  .scroll {
    overflow-anchor: none;
    scroll-padding-block: calc(var(--row) * 2) calc(var(--row) * 3);
  }
  [role='row'] {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    column-gap: var(--s3);
    height: calc(var(--row) - var(--s1));
    padding-inline: var(--s3) var(--s5);
    border-bottom: 1px solid var(--rule);
    background: var(--ground);
    white-space: nowrap;
  }
  .right {
    text-align: right;
  }
  .aside {
    gap: var(--s2);
    padding: var(--s3) var(--s5);
  }
  .selection {
    padding: var(--s3) var(--s5);
  }
  .aside:empty {
    display: none;
  }
  .aside button {
    max-width: 22em;
  }
</style>
