<script lang="ts">
  import { counted, figure, percent } from '@vigil/rules/base/phrases';
  import { COMPARED_ROUNDS, compareRuleSets, type Comparison } from '@vigil/rules/forecast/comparison';
  import { RULE_SETS } from '@vigil/rules/rules/near-death/rule-sets';
  import Stepper from '../ui/Stepper.svelte';
  import { numberWithin } from '../ui/typed';

  let [con, depth] = $state(['11', '5']);
  const compared = $derived.by(() => {
    const [score, below] = [numberWithin(con, 1, 25), numberWithin(depth, 0, 99)];
    return score === null || below === null ? null : compareRuleSets(score, below);
  });
  const ROWS: [string, (one: Comparison) => string][] = [
    ['Dies at', ({ diesAt }) => figure(diesAt)],
    ...COMPARED_ROUNDS.map((rounds, i): (typeof ROWS)[number] => [
      rounds === 0 ? 'Lives through the blow' : `Alive after ${counted(rounds, 'round')} unaided`,
      ({ alive }) => percent(alive[i] ?? 0),
    ]),
    ['Con lost in those 10 rounds', ({ conLost }) => conLost.toFixed(1)],
    ['Woken at once by cure light wounds', ({ woken }) => percent(woken)],
  ];
</script>

<h2>The same wound under each rule set</h2>
<p class="wrap">
  A character with Con <Stepper label="Con" bind:value={con} /> is cut down to <Stepper
    label="Points below 0"
    min={0}
    bind:value={depth}
  /> points below 0.
</p>
{#if compared}
  <table>
    <thead>
      <tr>
        <td></td>{#each compared as { rules } (rules)}<th scope="col">{RULE_SETS[rules].name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each ROWS as [name, text] (name)}<tr>
          <th scope="row">{name}</th>{#each compared as one (one.rules)}<td>{text(one)}</td>{/each}
        </tr>{/each}
    </tbody>
  </table>
{:else}
  <p class="blood" role="alert">Con runs from 1 to 25, and the depth from 0 to 99.</p>
{/if}
