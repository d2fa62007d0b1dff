<script lang="ts">
  import type { LogEntry } from '@vigil/rules/history/entry';
  import type { TopicId } from '@vigil/rules/model/topic';
  import { sourceOf } from '@vigil/rules/text/common-rules';
  import { lineOf } from '@vigil/rules/text/words';
  import { useGame } from '../state/game.svelte';
  import Lines from './Lines.svelte';

  const { entry }: { entry: LogEntry } = $props();
  const game = useGame();
  const lines = $derived(
    entry.events
      .map((event) => lineOf(event, game.dateSystem))
      .map((line) => ({ source: line.topic && sourceOf(line.topic, game.rules), ...line })),
  );

  function ontopic(topic: TopicId): void {
    game.topic = topic;
    game.view = 'rules';
  }
</script>

<Lines {lines} {ontopic} />
