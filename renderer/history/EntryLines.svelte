<script lang="ts">
  import type { LogEntry } from '@vigil/rules/history/entry';
  import { lineOf } from '@vigil/rules/log/words';
  import { sourceOf } from '@vigil/rules/reference/common-rules';
  import type { TopicId } from '@vigil/rules/reference/topic';
  import { useGame } from '../common/game.svelte';
  import Lines from '../common/Lines.svelte';

  const { entry }: { entry: LogEntry } = $props();
  const game = useGame();
  const lines = $derived(
    entry.events
      .map((event) => lineOf(event, game.reckoning))
      .map((line) => ({ source: line.topic && sourceOf(line.topic, game.rules), ...line })),
  );

  function ontopic(topic: TopicId): void {
    game.topic = topic;
    game.view = 'rules';
  }
</script>

<Lines {lines} {ontopic} />
