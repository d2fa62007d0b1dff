<script lang="ts">
  import type { Command } from '@vigil/rules/commands/commands';
  import type { Danger } from '@vigil/rules/forecast/dangers';
  import { dayEnding } from '@vigil/rules/model/time';
  import { dangerWords, whenWords } from '@vigil/rules/text/clock-words';
  import { namesOf } from '@vigil/rules/text/ward-words';
  import { useGame } from '../state/game.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';

  const { dangers, command }: { dangers: Danger[]; command: Command } = $props();
  const game = useGame();
  const { day: today, minute: now } = game.state;
  const SHOWN = 6;
  const soonest = $derived(dangers[0]?.soonest ?? now);
  const day = $derived(dayEnding(soonest));
  const watchful = $derived('watchful' in command && command.watchful);
  /** As far as all can safely go, if that is anywhere. */
  const short = $derived.by((): [label: string, Command] | null => {
    if (command.type === 'endDays' && day > today)
      return [`Stop on the morning of ${game.date(day)}`, { type: 'endDays', days: day - today, watchful }];
    if (command.type === 'endDays' || soonest <= now + 1) return null;
    return [`Stop ${whenWords(game.state, soonest - 1)}`, { type: 'passTime', to: soonest - 1, watchful }];
  });

  async function goOn(): Promise<void> {
    if (await game.run(command)) dialogs.close();
  }
</script>

<Dialog
  title="{namesOf(dangers)} {dangers.every(({ chance }) => chance === 1) ? 'will' : 'may'} die"
  size="narrow"
  submit={() => !short || game.run(short[1])}
>
  {#each dangers.slice(0, SHOWN) as danger (danger.who)}<p>{dangerWords(game.state, danger)}</p>{/each}
  {#if dangers.length > SHOWN}<p>And {dangers.length - SHOWN} more.</p>{/if}
  <p class="muted">That is on the present plan. Aid in time could still prevent it.</p>
  {#snippet buttons()}
    <button type="button" onclick={goOn}>Let it happen</button>
    <button class="primary">{short?.[0] ?? 'Not yet'}</button>
  {/snippet}
</Dialog>
