<script lang="ts">
  import { LIMITS } from '@vigil/rules/base/limits';
  import { capitalised } from '@vigil/rules/base/phrases';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { PATH_IDS, PATHS } from '@vigil/rules/model/paths';
  import type { Soul } from '@vigil/rules/model/soul-schema';
  import { carriesGraveGoods, soulOf } from '@vigil/rules/rules/hereafter/soul';
  import { useGame } from '../state/game.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import DateField from '../widgets/DateField.svelte';
  import SavedText from '../widgets/SavedText.svelte';
  import SoulChecklist from './SoulChecklist.svelte';

  const { creature }: { creature: Creature } = $props();
  const game = useGame();
  const soul = $derived(soulOf(creature));
  const path = $derived(soul.path && PATHS[soul.path]);
  const record = (changes: Partial<Soul>): Promise<boolean> =>
    game.run({ type: 'recordSoul', who: creature.id, changes });

  // Made when its turn comes, so that two quick changes do not both start from the same list.
  const changeList = (change: (items: Soul['checklist']) => Soul['checklist']): Promise<boolean> =>
    game.run(() => ({
      type: 'recordSoul',
      who: creature.id,
      changes: { checklist: change(soul.checklist) },
    }));
</script>

{#snippet text(label: string, field: 'graveGoods' | 'effigies' | 'figure' | 'notes')}
  <SavedText
    {label}
    name="{creature.id} {field}"
    long={field === 'notes'}
    most={field === 'figure' ? LIMITS.name : LIMITS.note}
    value={soul[field]}
    save={(typed) => record({ [field]: typed })}
  />
{/snippet}

{#snippet choices(legend: string, field: 'manner' | 'ending', among: readonly string[])}
  <fieldset>
    <legend>{legend}</legend>
    <div class="wrap">
      {#each among as choice (choice)}
        <button
          aria-pressed={soul[field] === choice}
          onclick={() => record({ [field]: soul[field] === choice ? null : choice })}
        >
          {capitalised(choice)}
        </button>
      {/each}
    </div>
  </fieldset>
{/snippet}

<hr />
<div class="fields">
  <fieldset class="two">
    <legend>Burial</legend>
    <div class="wrap">
      <button aria-pressed={soul.rites} onclick={() => soul.rites || record({ rites: true })}>
        Proper rites
      </button>
      <button aria-pressed={!soul.rites} onclick={() => soul.rites && record({ rites: false })}>None</button>
    </div>
  </fieldset>
  <div class="two">
    {@render text('Grave goods', 'graveGoods')}
  </div>
  <div class="two">
    {@render text('Effigy servants', 'effigies')}
  </div>
</div>
<fieldset>
  <legend>The soul’s path</legend>
  {#if path}
    <div class="line">
      <h3>{path.name}</h3>
      <Dropdown label="Change the path" class="slim">
        <p class="muted small change">
          Its checklist and ending start afresh. The burial and the notes stay.
        </p>
        {#each [...PATH_IDS.filter((id) => id !== soul.path), null] as id (id)}
          <button class="item" onclick={() => record({ path: id })}>{id ? PATHS[id].name : 'No path'}</button>
        {/each}
      </Dropdown>
    </div>
  {:else}
    <div class="wrap">
      {#each PATH_IDS as id (id)}<button data-tip={PATHS[id].summary} onclick={() => record({ path: id })}>
          {PATHS[id].name}
        </button>{/each}
    </div>
  {/if}
</fieldset>
{#if path}
  <div class="story">
    <div class="stack">
      {#if path.figure}{@render text(path.figure, 'figure')}{/if}
      {#if path.manners}{@render choices('How it began', 'manner', path.manners)}{/if}
      <SoulChecklist words={path.checklist} items={soul.checklist} who={creature.id} change={changeList} />
      <fieldset>
        <legend>{path.date}</legend>
        <div class="line">
          {#if soul.day === null}
            <button onclick={() => record({ day: game.state.day + 7 })}>Put it on the calendar</button>
          {:else}
            <DateField label={path.date} bind:day={() => soul.day ?? 0, (day) => record({ day })} />
            <button class="bare" onclick={() => record({ day: null })}>Clear</button>
          {/if}
        </div>
      </fieldset>
      {@render text('Notes', 'notes')}
      {@render choices('How it ends', 'ending', path.endings)}
    </div>
    <div class="stack prompts">
      <h3>{path.summary}</h3>
      {#if soul.path === 'journey'}
        <p>
          {carriesGraveGoods(soul)
            ? `Carries: ${soul.graveGoods}.`
            : 'Lacking rites or grave goods, the soul goes naked and unarmed, with only what it can improvise.'}
        </p>
      {/if}
      {#each path.prompts as prompt (prompt)}<p class="muted">{prompt}</p>{/each}
    </div>
  </div>
{:else}
  {@render text('Notes', 'notes')}
{/if}

<style>
  .story {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--s6);
  }
  .change {
    max-width: 20em;
    padding: var(--s2) var(--s3);
  }
  .prompts {
    padding-left: var(--s6);
    border-left: 1px solid var(--rule);
    font: var(--text-name) / 1.35 var(--serif);
  }
</style>
