<script lang="ts">
  import type { LogEntry } from '@vigil/rules/history/entry';
  import { lineOf } from '@vigil/rules/log/words';
  import type { TopicId } from '@vigil/rules/reference/topic';
  import { useGame } from '../common/game.svelte';
  import Lines from '../common/Lines.svelte';

  const { entry }: { entry: LogEntry } = $props();
  const game = useGame();
  const lines = $derived(entry.events.map((event) => lineOf(event, game.reckoning)));

  function ontopic(topic: TopicId): void {
    game.topic = topic;
    game.view = 'rules';
  }
</script>

<Lines {lines} {ontopic} />
