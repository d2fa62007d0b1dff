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
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Dices from '@lucide/svelte/icons/dices';
  import { withCommas } from '@vigil/rules/base/phrases';
  import { stretchOf } from '@vigil/rules/commands/stretch';
  import { ALL_CURES, isCureSpell, type Ask } from '@vigil/rules/dice/dice';
  import type { Answers } from '@vigil/rules/dice/schema';
  import type { Waiting } from '@vigil/rules/ipc';
  import { askWords, intentOf } from '@vigil/rules/text/roll-words';
  import { lineOf } from '@vigil/rules/text/words';
  import { untrack } from 'svelte';
  import { useGame } from '../state/game.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import { notices } from '../ui/notices.svelte';
  import NumberPad from '../ui/NumberPad.svelte';
  import { faceTyped, numberWithin } from '../ui/typed';

  const { waiting }: { waiting: Waiting } = $props();
  const game = useGame();
  const shownAt = performance.now();
  const fields: HTMLInputElement[] = [];
  let sending = false;
  const PAGE = 100;
  const CHOICE = /^\s*(y|yes|n|no)\s*$/i;
  // Faces typed down a list are not an action yet, but the players should not be asked again after a restart.
  const draftKey = untrack(
    () =>
      `dice ${game.id} ${waiting.asks
        .slice(0, PAGE)
        .map(({ key }) => key)
        .join()}`,
  );
  const typed = $state<string[]>(JSON.parse(localStorage.getItem(draftKey) ?? '[]'));
  // A long list is drawn a page at a time, and grows before the keyboard reaches its end.
  let shown = $state(typed.length + PAGE);
  // A line that was being typed as this appeared goes on in the first box, and is never taken for a die.
  let carried = untrack(() => game.line) !== '';
  if (carried) typed[0] = untrack(() => game.line);
  $effect(() => void (game.line = ''));
  $effect(() => localStorage.setItem(draftKey, JSON.stringify(typed)));
  $effect(() => () => localStorage.removeItem(draftKey));

  const soFar = $derived.by(() => {
    const lines = waiting.events.slice(-3).map((event) => lineOf(event, game.state.dateSystem).text);
    return lines.join(' · ') || intentOf(game.state, waiting.command);
  });

  function faceOf(text: string, { sides, reason }: Ask): Answers[string] {
    if (reason === 'choice' && CHOICE.test(text)) return /y/i.test(text) ? 1 : 2;
    return text.trim() === '' ? 'vigil' : faceTyped(text, sides);
  }

  const curing = $derived(waiting.asks.some(({ reason }) => isCureSpell(reason)));

  async function answer(more: Answers = {}): Promise<void> {
    if (sending || handBack(0)) return;
    sending = true;
    const faces = waiting.asks.map((ask, i) => faceOf(typed[i] ?? '', ask));
    const answers = Object.fromEntries(waiting.asks.map(({ key }, i) => [key, faces[i] ?? 'vigil']));
    if (!(await game.change('answer', { ...answers, ...more }))) {
      const wrong = waiting.asks.findIndex(
        ({ sides }, i) => faces[i] !== 'vigil' && numberWithin(`${faces[i]}`, 1, sides) === null,
      );
      fields[wrong]?.focus();
      fields[wrong]?.select();
    }
    sending = false;
  }

  /** True if the box held a command and not a face. */
  function handBack(i: number): boolean {
    const text = typed[i] ?? '';
    const wordy = /\p{L}/u.test(text) && !(waiting.asks[i]?.reason === 'choice' && CHOICE.test(text));
    if (!text || !((carried && i === 0) || wordy)) return false;
    game.unrun.push(text);
    notices.complain(`A die shows a whole number, and this roll comes first. “${text}” has not run.`);
    [typed[i], carried] = ['', false];
    return true;
  }

  function pick(i: number, face: number | string): void {
    [typed[i], carried] = [`${face}`, carried && i > 0];
    if (waiting.asks.every((_, other) => typed[other])) void answer();
  }

  function onfocus(field: HTMLInputElement, i: number): void {
    if (!carried) field.select();
    if (i === shown - 1) shown += PAGE;
  }

  function onkeydown(event: KeyboardEvent, i: number): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) fields[i + by]?.focus();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (handBack(i)) return;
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

  // Nothing behind a dialog can take the focus until it has closed.
  $effect(() => void (dialogs.current || fields[0]?.focus()));
</script>

<section aria-label="Roll the dice">
  <div class="line">
    <Dices />
    <p class="clip grow">{soFar || 'The table rolls'}</p>
    <span class="muted small">
      Blanks are Vigil’s to roll{curing && waiting.asks.length > 1 ? ', and needless cures are not cast' : ''}
    </span>
    {#if curing && stretchOf(waiting.command, game.state)}<button
        onclick={() => answer({ [ALL_CURES]: 'vigil' })}
      >
        Leave the rest to Vigil
      </button>{/if}
    <button class="primary" onclick={() => answer()}>
      Roll <kbd>{waiting.asks.length > 1 ? 'Shift+Enter' : 'Enter'}</kbd>
    </button>
    <button onclick={() => game.change('cancel', {})}>Cancel <kbd>Esc</kbd></button>
  </div>
  <div class="asks">
    {#each waiting.asks.slice(0, shown) as ask, i (ask.key)}
      <div class="line">
        <input
          class="figure"
          inputmode="numeric"
          data-die
          placeholder={ask.reason === 'choice' ? 'y or n' : `d${ask.sides}`}
          bind:this={fields[i]}
          bind:value={typed[i]}
          onfocus={({ currentTarget }) => onfocus(currentTarget, i)}
          aria-label="{ask.name}: {askWords(ask)}"
          onkeydown={(event) => onkeydown(event, i)}
        />
        {#if ask.reason === 'choice'}
          {#each ['Yes', 'No'] as word, at (word)}<button
              class="slim"
              tabindex="-1"
              aria-pressed={faceOf(typed[i] ?? '', ask) === at + 1}
              onclick={() => pick(i, word.toLowerCase())}
            >
              {word}
            </button>{/each}
        {:else if ask.sides <= 100}
          <Dropdown label="Pick the face" class="bare slim" tabindex={-1}>
            {#snippet face()}<ChevronDown />{/snippet}
            <NumberPad upTo={ask.sides} pick={(face) => pick(i, face)} />
          </Dropdown>
        {/if}
        <span class="name clip">{ask.name}</span>
        <span class="muted">
          {askWords(ask)}{ask.reason === 'choice' ? ` Blank is ${ask.target ? 'yes' : 'no'}` : ''}{ask.day ===
          game.state.day
            ? ''
            : `, on ${game.date(ask.day)}`}
        </span>
      </div>
    {/each}
    {#if waiting.asks.length > shown}
      <button class="slim more" onclick={() => fields[shown - 1]?.focus()}>
        {withCommas(waiting.asks.length - shown)} more…
      </button>
    {/if}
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
  .more {
    justify-self: start;
  }
  .name {
    max-width: 40%;
  }
</style>
