<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Context } from '@vigil/rules/command-line/verb';
  import { warnsOfDeath } from '../dialogs/advance';
  import { useGame } from '../state/game.svelte';
  import LineInput from '../widgets/LineInput.svelte';
  import { COMMAND_LINE } from './keys';

  const game = useGame();
  const context = (): Context => ({
    state: game.state,
    selection: game.selected.map(({ id }) => id),
    newId: 'troop-preview',
  });
  const placeholder = $derived.by(() => {
    const [first, ...others] = game.selected.filter(({ death }) => !death);
    if (!first) return 'Type anywhere: a name and damage, or 6x gob';
    return `${others.length > 0 ? `${others.length + 1} selected` : first.name}: 7 hurts, +7 heals`;
  });

  const field = (): HTMLInputElement | null => document.querySelector(`#${COMMAND_LINE}`);

  // A line that comes back is selected, so that the next one, typed without a look, never runs on into it.
  $effect(() => {
    if (game.handedBack) field()?.setSelectionRange(0, game.line.length);
  });

  /** Backspace or a space goes on from its end. Anything else starts a new line, and sets it aside. */
  function onbeforeinput({ inputType, data }: InputEvent): void {
    const [input, { length }] = [field(), game.line];
    if (!game.handedBack || input?.selectionStart !== 0 || input.selectionEnd !== length) return;
    if (inputType === 'deleteContentBackward' || data === ' ') input.setSelectionRange(length, length);
    else if (inputType.startsWith('insert')) game.unrun.push(game.line);
  }

  function takeUp(index: number): void {
    [game.line = ''] = game.unrun.splice(index, 1, ...(game.line ? [game.line] : []));
    field()?.focus();
  }
</script>

{#if game.unrun.length > 0}
  <div class="wrap unrun" role="group" aria-label="Lines that did not run">
    <span class="warning">Not run:</span>
    {#each game.unrun as line, i (i)}<button class="slim" onclick={() => takeUp(i)}>{line}</button>{/each}
    <button class="bare slim" aria-label="Forget them" onclick={() => (game.unrun = [])}><X /></button>
  </div>
{/if}
<div class="command" {onbeforeinput}>
  <LineInput
    id={COMMAND_LINE}
    label="Command line"
    {placeholder}
    {context}
    floating
    bind:line={game.line}
    onenter={() => game.enter(warnsOfDeath)}
  />
</div>

<style>
  .command {
    display: grid;
    align-items: center;
    height: calc(var(--s7) + var(--s1));
    padding-inline: var(--s5);
  }
  .unrun {
    padding: var(--s3) var(--s5) 0;
  }
</style>
