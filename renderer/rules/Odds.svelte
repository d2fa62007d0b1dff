<script lang="ts">
  import { counted, figure, percent } from '@vigil/rules/base/phrases';
  import { COMPARED_ROUNDS, sampleCharacter, type Comparison } from '@vigil/rules/forecast/comparison';
  import type { Campaign } from '@vigil/rules/model/campaign-schema';
  import { partyOf } from '@vigil/rules/model/roster';
  import { MINUTES_IN } from '@vigil/rules/model/time';
  import { useForeseen } from '../state/foresight.svelte';
  import { useGame } from '../state/game.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberWithin } from '../ui/typed';

  /** `titles` take the place of the rule sets' names. */
  const { ruleSets, titles = [] }: { ruleSets: Campaign['rules'][]; titles?: string[] } = $props();
  const game = useGame();
  let [con, level, depth] = $state(['11', '3', '2']);
  let who = $state<string | null>(null);
  const character = $derived.by(() => {
    const [score, rank] = [numberWithin(con, 1, 25), numberWithin(level, 0, 99)];
    return (
      game.state.creatures[who ?? ''] ??
      (score === null || rank === null ? null : sampleCharacter(score, rank))
    );
  });
  const below = $derived(numberWithin(depth, 0, 99));
  const compared = useForeseen('compare', () =>
    character && below !== null ? [game.state, character, below, ruleSets] : null,
  );
  const ROWS: [string, (one: Comparison) => string][] = [
    ['Dies at', ({ diesAt }) => (Number.isFinite(diesAt) ? figure(diesAt) : 'no hp')],
    ...COMPARED_ROUNDS.map((rounds, i): (typeof ROWS)[number] => [
      rounds === 0
        ? 'Lives through the blow'
        : `Alive after ${rounds === MINUTES_IN.hour ? 'an hour' : counted(rounds, 'round')} unaided`,
      ({ alive }) => percent(alive[i] ?? 0),
    ]),
    ['Con lost in 10 rounds', ({ conLost }) => conLost.toFixed(1)],
    ['Woken at once by cure light wounds', ({ woken }) => percent(woken)],
    ['The odds are', ({ estimated }) => (estimated ? 'estimated' : 'exact')],
  ];
</script>

<p class="wrap">
  <select aria-label="Who is hurt" bind:value={who}>
    <option value={null}>A fighter</option>
    {#each partyOf(game.state).filter((one) => one.con > 0) as { id, name } (id)}<option value={id}>
        {name}
      </option>{/each}
  </select>
  {#if !game.state.creatures[who ?? '']}
    <span class="line">of level <Stepper label="Level" min={0} bind:value={level} /></span>
    <span class="line">with Con <Stepper label="Con" bind:value={con} /></span>
  {/if}
  <span class="line">is cut to <Stepper label="Points below 0" min={0} bind:value={depth} /> below 0.</span>
</p>
{#if !character || below === null}
  <p class="blood" role="alert">Con runs from 1 to 25, and the level and depth from 0 to 99.</p>
{:else if compared.current}
  <table aria-label="The odds" aria-busy={compared.share !== null}>
    <thead>
      <tr>
        <td></td>{#each compared.current as { name }, i (i)}<th scope="col">{titles[i] ?? name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each ROWS as [name, text] (name)}<tr>
          <th scope="row">{name}</th>{#each compared.current as one, i (i)}<td>{text(one)}</td>{/each}
        </tr>{/each}
    </tbody>
  </table>
{/if}
