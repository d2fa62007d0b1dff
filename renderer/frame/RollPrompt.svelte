<script module lang="ts">
  /** Two presses of Enter closer than this are one that bounced. */
  const DOUBLED_MS = 300;
  let enters = [-Infinity, -Infinity];
  addEventListener(
    'keydown',
    ({ key, timeStamp }) => key === 'Enter' && (enters = [enters[1] ?? 0, timeStamp]),
    true,
  );
</script>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { askWords, intentOf } from '@vigil/rules/command-line/preview';
  import type { Answers } from '@vigil/rules/dice/schema';
  import type { Waiting } from '@vigil/rules/ipc';
  import { lineOf } from '@vigil/rules/log/words';
  import { useGame } from '../common/game.svelte';
  import { numberTyped } from '../common/typed';

  const { waiting }: { waiting: Waiting } = $props();
  const game = useGame();
  const shownAt = performance.now();
  const fields: HTMLInputElement[] = [];
  let sending = false;

  const soFar = $derived.by(() => {
    const lines = waiting.events.slice(-3).map((event) => lineOf(event, game.state.reckoning).text);
    return lines.join(' · ') || intentOf(game.state, waiting.command);
  });

  /** The dice show 0 for 10, and 00 for 100. */
  function faceOf(typed: string, sides: number): Answers[string] {
    if (typed.trim() === '') return 'vigil';
    return (sides === 100 && typed.trim() === '00') || (sides === 10 && typed.trim() === '0')
      ? sides
      : numberTyped(typed);
  }

  async function answer(): Promise<void> {
    if (sending) return;
    sending = true;
    const answers = waiting.asks.map(({ key, sides }, i) => [key, faceOf(fields[i]?.value ?? '', sides)]);
    if (!(await game.change('answer', Object.fromEntries(answers))))
      (document.activeElement as HTMLInputElement | null)?.select?.();
    sending = false;
  }

  function onkeydown(event: KeyboardEvent, i: number): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) fields[i + by]?.focus();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const [previous = 0] = enters;
    const bounced = fields[i]?.value === '' && event.timeStamp - previous < DOUBLED_MS;
    // Skipping quickly down the initiative list is meant. Rolling for a life by a slip is not.
    const harmless =
      ['initiative', 'hitPoints'].includes(waiting.asks[i]?.reason ?? '') && previous > shownAt;
    if (event.repeat || event.timeStamp < shownAt || (bounced && !harmless)) return;
    const next = event.shiftKey ? undefined : fields[i + 1];
    if (next) next.focus();
    else void answer();
  }

  $effect(() => fields[0]?.focus());
</script>

<section aria-label="Roll the dice">
  <div class="line">
    <Dices />
    <p class="clip grow">{soFar || 'The table rolls'}</p>
    <span class="muted small">Blanks are Vigil’s to roll</span>
    <button class="primary" onclick={answer}>
      Roll <kbd>{waiting.asks.length > 1 ? 'Shift+Enter' : 'Enter'}</kbd>
    </button>
    <button onclick={() => game.change('cancel', {})}>Cancel <kbd>Esc</kbd></button>
  </div>
  <div class="asks">
    {#each waiting.asks as ask, i (ask.key)}
      <label class="line">
        <input
          class="figure"
          inputmode="numeric"
          data-die
          placeholder="d{ask.sides}"
          bind:this={fields[i]}
          onkeydown={(event) => onkeydown(event, i)}
        />
        <span class="name clip">{ask.name}</span>
        <span class="muted">
          {askWords(ask)}{ask.day === game.state.day ? '' : `, on ${game.date(ask.day)}`}
        </span>
      </label>
    {/each}
  </div>
</section>

<style>
  section {
    padding: var(--s3) var(--s5);
    border-top: 2px solid var(--ink);
    background: var(--raised);
  }
  .asks {
    display: grid;
    gap: var(--s1);
    max-height: 42vh;
    margin-top: var(--s2);
    overflow: auto;
  }
  input {
    flex: none;
  }
  .name {
    max-width: 40%;
  }
</style>
