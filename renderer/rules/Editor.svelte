<script module lang="ts">
  /** They outlast a visit to another tab, as the draft does. */
  const trails: Record<string, Trail> = {};
</script>

<script lang="ts">
  import { editable, type RuleSet } from '@vigil/rules/model/rule-set';
  import { RULE_SETS, ruleSetIdOf, unusedRuleSetName } from '@vigil/rules/rules/rule-sets/built-in';
  import { STARTING_POINTS } from '@vigil/rules/starting-points/all';
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { importFile } from '../dialogs/importing';
  import { ask } from '../state/bridge';
  import { Draft } from '../state/draft';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import DraftBanner from '../ui/DraftBanner.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import Field from '../ui/Field.svelte';
  import { notices } from '../ui/notices.svelte';
  import { Editing, provideEditing, type Trail, type Work } from './editing.svelte';
  import Odds from './Odds.svelte';
  import Sentences from './Sentences.svelte';

  const game = useGame();
  const draft = new Draft<Work>(game.id, 'rule set');
  const own = $derived(Object.entries(game.state.ruleSets));

  function copyOf(rules: RuleSet): Work {
    const document = editable(rules);
    const name = unusedRuleSetName(game.state, rules.name);
    // What its own summary says would stop being true with the first edit.
    return {
      id: mintId('rules'),
      began: document,
      document: {
        ...document,
        name,
        summary: name === rules.name ? rules.summary : '',
        credit: rules.reference ? `Adapted from: ${rules.credit}` : rules.credit,
      },
    };
  }

  const editOf = (id: string, document: RuleSet): Work => ({ id, began: document, document });
  const { rules: first } = game.state;
  let untouched = $state.raw(
    typeof first === 'string' ? copyOf(game.rules) : editOf(first.id, first.document),
  );
  const resumed = draft.read();
  const trail = (resumed && trails[game.id]) || { undo: [], redo: [] };
  trails[game.id] = trail;
  const editing = provideEditing(
    new Editing(resumed ?? untrack(() => untouched), trail, () => game.log.at(-1)?.n ?? 0),
  );
  const { id, began, document } = $derived(editing.work);
  const kept = $derived(game.state.ruleSets[id]);
  const running = $derived(ruleSetIdOf(game.state) === id);
  const saved = $derived(dequal(kept, editing.sound));
  const unsaved = $derived(!saved && !dequal(document, untouched.document));
  let left = $state.raw<Work | null>(null);
  $effect(() => draft.keep(unsaved ? editing.work : left));

  // While a sentence is at fault, the odds stay those of the last rule that worked.
  let lastSound = untrack(() => began);
  const ruleSets = $derived.by(() => {
    lastSound = editing.sound ?? lastSound;
    return [lastSound, began].map((one) => ({ id, document: one }));
  });

  // One that is imported while the editor is open comes into it.
  let known = untrack(() => game.state.ruleSets);
  $effect(() => {
    const fresh = own.find(([ownId]) => !known[ownId]);
    known = game.state.ruleSets;
    untrack(() => fresh && fresh[0] !== id && start(editOf(...fresh)));
  });

  function start(work: Work): void {
    if (unsaved) left = editing.work;
    editing.begin((untouched = work));
  }

  function resume(): void {
    const work = left;
    left = unsaved ? editing.work : null;
    if (work) editing.begin(work);
  }

  async function save(): Promise<void> {
    const file = editing.sound && (await ask('save', { rules: editing.sound }));
    if (file) notices.say(`Saved as ${file}. Another GM imports it by dropping it on Vigil.`);
  }

  async function keep(use: boolean): Promise<void> {
    if (editing.sound && (await game.run({ type: 'keepRuleSet', id, document: editing.sound, use })))
      editing.begin(editing.work);
  }

  $effect(() => {
    game.stepEdit = (way) => editing.step(way);
    return () => (game.stepEdit = null);
  });
</script>

<div class="wrap tools">
  <Dropdown label="Start from">
    {#each own as [ownId, rules] (ownId)}
      <div class="line">
        <button class="item" onclick={() => start(editOf(ownId, rules))}>Edit {rules.name}</button>
        <button class="slim" aria-label="Copy {rules.name}" onclick={() => start(copyOf(rules))}>Copy</button>
      </div>
    {/each}
    {#if own.length > 0}<hr />{/if}
    {#each Object.values(RULE_SETS) as rules (rules.name)}<button
        class="item"
        onclick={() => start(copyOf(rules))}
      >
        {rules.name}
      </button>{/each}
    <hr />
    {#each STARTING_POINTS as rules (rules.name)}<button
        class="item"
        title={rules.summary}
        onclick={() => start(copyOf(rules))}
      >
        {rules.name}
      </button>{/each}
  </Dropdown>
  <button onclick={() => importFile('rules')}>Import…</button>
  <button disabled={!editing.sound} onclick={save}>Save to a file…</button>
  {#if kept && !running}<button onclick={() => game.run({ type: 'dropRuleSet', id })}>Remove</button>{/if}
  <span class="muted small push" role="status">
    {!editing.sound
      ? 'Mend the sentence that is marked.'
      : !saved
        ? kept
          ? 'Your changes are not applied yet.'
          : ''
        : running
          ? 'These rules are running.'
          : 'Kept.'}
  </span>
  {#if !running}<button disabled={!editing.sound || saved} onclick={() => keep(false)}>Keep</button>{/if}
  <button class="primary" disabled={!editing.sound || (saved && running)} onclick={() => keep(true)}>
    {running ? 'Apply from now on' : 'Keep and use it'}
  </button>
</div>
{#if left}<DraftBanner
    text="You left {left.document.name || 'a rule set'} unsaved."
    discard={() => (left = null)}
    {resume}
  />{/if}
<div class="columns">
  <div class="stack">
    <div class="fields">
      <Field
        label="Name"
        span="two"
        bind:value={() => document.name, (name) => editing.set(['name'], name, true)}
      />
      <Field
        label="In a line"
        span="two"
        bind:value={() => document.summary, (summary) => editing.set(['summary'], summary, true)}
      />
      <Field
        label="Whose it is"
        span="two"
        bind:value={() => document.credit, (credit) => editing.set(['credit'], credit, true)}
      />
    </div>
    {#if editing.faults.has(undefined)}<p class="blood small" role="alert">
        {editing.faults.get(undefined)}
      </p>{/if}
    {#key id}
      {#each editing.sections as { topic, title, sentences } (topic)}
        <section aria-label={title}>
          <h3>{title}</h3>
          <Sentences {sentences} subject={title} />
        </section>
      {/each}
    {/key}
  </div>
  <aside class="card stack" aria-label="Its odds">
    <Odds {ruleSets} titles={['Yours', began.name === document.name ? 'Before' : began.name]} />
  </aside>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 23em;
    align-items: start;
    gap: var(--s5);
  }
  .tools {
    position: sticky;
    top: calc(-1 * var(--s5));
    z-index: 1;
    padding-block: var(--s3);
    background: var(--ground);
  }
  aside {
    position: sticky;
    top: calc(var(--row) + var(--s3));
  }
</style>
