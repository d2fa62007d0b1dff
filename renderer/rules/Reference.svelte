<script lang="ts">
  import { SOURCE_NAMES, TOPIC_TITLES } from '@vigil/rules/model/topic';
  import { RULE_SETS } from '@vigil/rules/rules/near-death/rule-sets';
  import { referenceOf } from '@vigil/rules/text/common-rules';
  import { useGame } from '../state/game.svelte';

  const game = useGame();

  $effect(() => document.getElementById(`topic-${game.topic}`)?.scrollIntoView({ block: 'center' }));
</script>

<header>
  <h2>{game.rules.name}</h2>
  <p class="muted">{game.rules.summary}</p>
</header>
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
    {#each Object.values(RULE_SETS) as { name, credit } (name)}<li>{credit}</li>{/each}
    <li>The words here are Vigil’s own.</li>
  </ul>
</section>

<style>
  section {
    margin: calc(-1 * var(--s3));
    padding: var(--s3);
    border-radius: var(--radius);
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
