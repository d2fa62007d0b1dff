<script lang="ts">
  import { SOURCE_NAMES, TOPIC_TITLES, type TopicId } from '@vigil/rules/model/topic';
  import type { Line } from '@vigil/rules/text/line';

  const { lines, ontopic }: { lines: Line[]; ontopic?: (topic: TopicId) => void } = $props();
  const UNFOLDED = { sums: 6, lines: 24 };
  const MARKS = { text: 'T', book: 'B', own: 'H', ruling: 'R' };
  const MORE = 500;
  let shown = $state(UNFOLDED.lines);
  let opened = $state<Record<number, boolean>>({});

  // A long list keeps its end, which is where an action sums itself up.
  const hidden = $derived(Math.max(0, lines.length - shown));
</script>

{#if hidden > 0}<button type="button" class="more" onclick={() => (shown += MORE)}>
    {hidden} earlier lines…
  </button>{/if}
{#each lines.slice(hidden) as { text, sums = [], tone, topic, source = 'text' }, i (i)}
  <p class={tone}>
    {text}{#if topic && ontopic}<button
        class="rule"
        tabindex="-1"
        aria-label="Rule: {TOPIC_TITLES[topic]}"
        data-tip="{TOPIC_TITLES[topic]}. {SOURCE_NAMES[source]}"
        data-source={MARKS[source]}
        onclick={() => ontopic(topic)}
      >
        §
      </button>
    {/if}
  </p>
  {#if sums.length > UNFOLDED.sums && !opened[i + hidden]}
    <button type="button" class="more sum" onclick={() => (opened[i + hidden] = true)}>
      Show all {sums.length}…
    </button>
  {:else}
    {#each sums as sum, j (j)}<p class="sum">{sum}</p>{/each}
  {/if}
{/each}

<style>
  .heading {
    margin-top: var(--s1);
    font: 600 var(--text-name) / 1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .grave {
    color: var(--ink);
    font-weight: 650;
  }
  .grave::before {
    content: '† ' / '';
  }
  .sum {
    padding-left: var(--s4);
    color: var(--muted);
    font-size: var(--text-sm);
  }
  button {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    font: var(--text-sm) var(--sans);
  }
  /* It takes no room in the line, so it never wraps alone. */
  .rule {
    display: inline-block;
    width: var(--s5);
    margin-right: calc(-1 * var(--s5));
    padding-left: var(--s1);
  }
  .rule::after {
    font-size: 0.7em;
    content: attr(data-source);
  }
  .more {
    display: flex;
    text-decoration: underline dotted;
  }
</style>
