<script lang="ts">
  import { figure } from '@vigil/rules/base/phrases';
  import { figureWords, QUANTITIES, type Quantity } from '@vigil/rules/model/figures';
  import Check from '../ui/Check.svelte';

  const { value, dice, set }: { value: string; dice: boolean; set: (figure: string) => void } = $props();
  const NUMBERS = ['0', '1', '2', '3', '−1', '−5', '−10'];
  const DICE = ['1d3', '1d4', '1d6', '1d8', '1d10', '1d20', '2d6'];
  const USUAL: Quantity[] = ['level', 'con', 'con bonus', 'depth', 'deepest', 'rounds'];
  let adding = $state(false);
  let all = $state(false);
  const quantities = $derived(all ? (Object.keys(QUANTITIES) as Quantity[]) : USUAL);

  function put(term: string): void {
    set(
      adding && value.trim()
        ? `${value.trim()} ${term.startsWith('−') ? `− ${term.slice(1)}` : `+ ${term}`}`
        : term,
    );
  }

  /** Moves the number that it ends with, or adds one. */
  function nudge(by: number): void {
    const [, before = value.trim(), sign = '+', number = '0'] =
      /^(.*?)(?:^|([+−-])) ?(\d+)$/.exec(value.trim()) ?? [];
    const now = (sign === '+' ? 1 : -1) * Number(number) + by;
    set(
      before.trim()
        ? `${before.trim()}${now === 0 ? '' : ` ${now < 0 ? '−' : '+'} ${Math.abs(now)}`}`
        : figure(now),
    );
  }
</script>

<div class="stack">
  <div class="wrap" data-stay>
    <button class="slim" onclick={() => nudge(-1)}>One less</button>
    <button class="slim" onclick={() => nudge(1)}>One more</button>
    <span class="push"><Check label="Add to what is there" bind:checked={adding} /></span>
  </div>
  <div class="wrap">
    {#each [...NUMBERS, ...(dice ? DICE : [])] as term (term)}<button class="slim" onclick={() => put(term)}>
        {term}
      </button>{/each}
  </div>
  <div class="quantities">
    {#each quantities as quantity (quantity)}
      {const words = $derived(figureWords(quantity))}
      <button class="slim" onclick={() => put(words)}>{words}</button>
      <button class="slim" onclick={() => put(`−${words}`)}>−{words}</button>
      <span class="muted small">{QUANTITIES[quantity]}</span>
    {/each}
  </div>
  {#if !all}<div data-stay>
      <button class="slim bare muted" onclick={() => (all = true)}>More figures</button>
    </div>{/if}
  <p class="muted small">
    You can also type it: 1d4 + Con bonus, 2 × depth, level / 2 up, lower of −10 and −level.
  </p>
</div>

<style>
  .stack {
    width: 33em;
  }
  .quantities {
    display: grid;
    grid-template-columns: auto auto 1fr;
    align-items: center;
    gap: var(--s2);
    max-height: 40vh;
    overflow-y: auto;
  }
</style>
