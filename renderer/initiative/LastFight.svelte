<script lang="ts">
  import { withCommas } from '@vigil/rules/base/phrases';
  import { SHARES } from '@vigil/rules/model/spoils';
  import type { Spoils } from '@vigil/rules/model/spoils-schema';
  import { totalOf, worthOfShare, type Adjustment } from '@vigil/rules/rules/combat/spoils';
  import { FATE_WORDS, foeWords, xpWords } from '@vigil/rules/text/spoils-words';
  import { useGame } from '../state/game.svelte';
  import { numberOrBlank } from '../ui/typed';

  const { spoils }: { spoils: Spoils } = $props();
  const game = useGame();
  const SHARE_WORDS = ['None', 'Half', 'Full'];
  const fresh = $derived(spoils.minute === game.state.minute);

  /** A figure that is refused gives way to the one that stands. */
  async function set(
    field: HTMLInputElement,
    was: number,
    adjustment: (xp: number) => Adjustment,
  ): Promise<void> {
    const xp = numberOrBlank(field.value.replaceAll(',', '')) ?? 0;
    if (xp === was || !(await game.run({ type: 'adjustSpoils', ...adjustment(xp) }))) field.value = `${was}`;
  }
</script>

{#snippet points(label: string, value: number, adjustment: (xp: number) => Adjustment)}
  <input
    class="figure"
    inputmode="numeric"
    aria-label={label}
    {value}
    onfocus={({ currentTarget }) => currentTarget.select()}
    onkeydown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    onchange={({ currentTarget }) => set(currentTarget, value, adjustment)}
  />
{/snippet}

<details class="card" open={fresh}>
  <summary><span class="name">The last fight: {xpWords(totalOf(spoils))}</span></summary>
  <div class="columns">
    <table aria-label="The foes">
      <thead>
        <tr><th scope="col" colspan="2">Foes</th><th scope="col">XP each</th><th scope="col">In all</th></tr>
      </thead>
      <tbody>
        {#each spoils.foes as line, i (i)}
          {const { count, ...foe } = $derived(line)}
          {const { kind, fate, xp, worth, unseen } = $derived(foe)}
          <tr>
            <td class="muted">{FATE_WORDS[fate]}{unseen ? ', unseen' : ''}</td>
            <th scope="row">{foeWords(line)}</th>
            <td>
              {@render points(`XP for each ${kind}, ${fate}`, xp, (xp) => ({ foe: { ...foe, xp } }))}
            </td>
            <td>
              {#if xp === 0 && worth > 0}<button
                  class="slim"
                  aria-label="Count {foeWords(line)}, {fate}"
                  data-tip="{xpWords(worth)} each"
                  onclick={() => game.run({ type: 'adjustSpoils', foe: { ...foe, xp: worth } })}
                >
                  Count
                </button>{:else}{withCommas(count * xp)}{/if}
            </td>
          </tr>
        {/each}
        <tr>
          <th scope="row" colspan="3" class="muted">Your own award</th>
          <td>{@render points('Your own award', spoils.extra, (extra) => ({ extra }))}</td>
        </tr>
      </tbody>
    </table>
    <table aria-label="The shares">
      <thead><tr><th scope="col">Who</th><th scope="col">Share</th><th scope="col">XP</th></tr></thead>
      <tbody>
        {#each spoils.shares as { who, name, share } (who)}
          <tr>
            <th scope="row">{name}</th>
            <td class="choices">
              {#each SHARES as one, i (one)}<button
                  class="slim bare"
                  aria-label="{name}’s share: {SHARE_WORDS[i]}"
                  aria-pressed={share === one}
                  onclick={() =>
                    share !== one && game.run({ type: 'adjustSpoils', shares: { who: [who], share: one } })}
                >
                  {SHARE_WORDS[i]}
                </button>{/each}
            </td>
            <td><b>{withCommas(worthOfShare(spoils, share))}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</details>

<style>
  details {
    padding-block: var(--s3);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(24em, 1fr));
    align-items: start;
    gap: var(--s3) var(--s6);
    margin-top: var(--s3);
  }
  th,
  td {
    padding-block: var(--s1);
  }
  tr > :last-child {
    padding-right: 0;
    text-align: right;
  }
  input {
    width: 5.5em;
    min-height: calc(var(--row) - var(--s1));
    text-align: right;
  }
  .choices {
    white-space: nowrap;
  }
</style>
