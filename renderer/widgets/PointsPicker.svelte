<script lang="ts">
  import { flat, parseExpression, type Expression } from '@vigil/rules/dice/expression';
  import { notices } from '../ui/notices.svelte';
  import NumberPad from '../ui/NumberPad.svelte';

  /** A number by one click, or any number or dice by typing. */
  const { verb, upTo, pick }: { verb: string; upTo: number; pick: (points: Expression) => unknown } =
    $props();
  let typed = $state('');
  let button: HTMLElement;

  function pickTyped(): void {
    const points = parseExpression(typed);
    if (points) pick(points);
    else notices.complain(`“${typed}” is neither a number nor dice such as 2d6+1.`);
  }
</script>

<div class="line">
  <input
    class="grow"
    aria-label="Points"
    data-first
    placeholder="A number, or dice such as 2d6"
    bind:value={typed}
    onkeydown={(event) => event.key === 'Enter' && (event.preventDefault(), button.click())}
  />
  <button bind:this={button} disabled={!typed} onclick={pickTyped}>{verb}</button>
</div>
<NumberPad {upTo} pick={(n) => pick(flat(n))} />
