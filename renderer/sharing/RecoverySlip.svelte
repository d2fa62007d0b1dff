<script lang="ts">
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { slipOf } from '@vigil/rules/players/slip';
  import BodyFigure from '../widgets/BodyFigure.svelte';
  import Scores from '../widgets/Scores.svelte';
  import type { Timeline } from '../widgets/timeline';

  const { timeline, creature }: { timeline: Timeline; creature: Creature } = $props();
  const { title, facts, lines } = $derived(slipOf(timeline.state, creature, timeline.forecast));
</script>

<article>
  <div class="stack">
    <header>
      <h2>{title}</h2>
      <p>{facts.join(' · ')}</p>
    </header>
    <Scores {creature} now={timeline.state.minute} handout />
    <ul>
      {#each lines as line, i (i)}<li>{line}</li>{/each}
    </ul>
  </div>
  <BodyFigure injuries={creature.injuries} />
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 96px;
    gap: var(--s6);
    padding-block: var(--s5);
    border-bottom: 1px dashed var(--edge);
    break-inside: avoid;
  }
  .stack {
    gap: var(--s3);
  }
</style>
