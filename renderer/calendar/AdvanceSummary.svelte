<script lang="ts">
  import { isMilestone } from '@vigil/rules/forecast/milestones';
  import type { LogEntry } from '@vigil/rules/history/entry';
  import { headlineOf, lineOf } from '@vigil/rules/text/words';
  import { useGame } from '../state/game.svelte';

  const { entry }: { entry: LogEntry } = $props();
  const game = useGame();
  const summary = $derived(headlineOf(entry.events, game.state.dateSystem));
  const day = $derived(entry.events.find(({ type }) => type === 'dayEnded'));
  const changes = $derived(day && !summary.sums?.length ? lineOf(day, game.dateSystem).sums : summary.sums);
  const cures = $derived(
    summary.sums?.length
      ? []
      : entry.events.flatMap((event) =>
          event.type === 'treated' ? lineOf(event, game.dateSystem).text : [],
        ),
  );
  const news = $derived(
    entry.events
      .filter(isMilestone)
      .flatMap((event) => (event.type === 'weeklyBonus' ? [] : lineOf(event, game.state.dateSystem).text)),
  );
</script>

<p role="status" aria-label="What changed">
  <b>{summary.text}.</b>
  {[...cures, ...(changes ?? []), ...news].join(' · ') || 'Nothing changed.'}
</p>

<style>
  p {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    padding: var(--s3) var(--s5) 0;
    border-top: 1px solid var(--rule);
    border-bottom: var(--s3) solid transparent;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
