<script lang="ts">
  import { SOURCE_NAMES, TOPIC_TITLES } from '@vigil/rules/model/topic';
  import { ruleSetsOf, rulesOf } from '@vigil/rules/rules/rule-sets/built-in';
  import { referenceOf } from '@vigil/rules/text/common-rules';
  import { sectionsOf } from '@vigil/rules/text/sentences/document';
  import { useGame } from '../state/game.svelte';
  import RuleWords from '../widgets/RuleWords.svelte';

  const game = useGame();

  $effect(() => document.getElementById(`topic-${game.topic}`)?.scrollIntoView({ block: 'center' }));
</script>

<header>
  <h2>{game.rules.name}</h2>
  <p class="muted">{game.rules.summary}</p>
</header>
{#snippet sentencesOf(anchored: boolean)}
  {#each sectionsOf(game.rules).filter( ({ sentences }) => sentences.some(({ idle }) => !idle) ) as { topic, title, sentences } (topic)}
    <section
      id={anchored ? `topic-${topic}` : undefined}
      class={{ sought: anchored && game.topic === topic }}
    >
      <h3>{title}</h3>
      <RuleWords {sentences} />
    </section>
  {/each}
{/snippet}
{#if game.rules.reference}
  <details>
    <summary>Step by step, as Vigil runs it</summary>
    <div class="stack steps">{@render sentencesOf(false)}</div>
  </details>
{:else}
  {@render sentencesOf(true)}
{/if}
{#each referenceOf(game.rules) as { id, points } (id)}
  <section id="topic-{id}" class={{ sought: game.topic === id }}>
    <h3>{TOPIC_TITLES[id]}</h3>
    <dl>
      {#each points as { source, text } (text)}<dt class={source}>{SOURCE_NAMES[source]}</dt>
        <dd>{text}</dd>{/each}
    </dl>
  </section>
{/each}
<section>
  <h3>Credits</h3>
  <ul class="muted">
    {#each ruleSetsOf(game.state)
      .map((rules) => rulesOf({ rules }))
      .filter(({ credit }) => credit) as { name, credit } (name)}<li>{credit}</li>{/each}
    <li>The words here are Vigil’s own.</li>
  </ul>
</section>

<style>
  section {
    margin: calc(-1 * var(--s3));
    padding: var(--s3);
    border-radius: var(--radius);
  }
  .steps {
    gap: var(--s5);
    margin-top: var(--s4);
  }
  .sought {
    background: var(--chosen-wash);
  }
  dl {
    display: grid;
    grid-template-columns: 11em 1fr;
    gap: var(--s2) var(--s4);
    margin-top: var(--s2);
  }
  dt {
    padding-left: var(--s3);
    border-left: 2px solid var(--ink);
    font-size: var(--text-sm);
  }
  dt.book {
    border-left-color: var(--edge);
  }
  dt.ruling {
    border-left: 2px dotted var(--edge);
    color: var(--muted);
  }
</style>
