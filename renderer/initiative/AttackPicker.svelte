<script lang="ts">
  import { unlessRefused, type Refusal } from '@vigil/rules/base/refusal';
  import type { CommandOf } from '@vigil/rules/commands/commands';
  import { everyoneOf } from '@vigil/rules/model/roster';
  import { withParting } from '@vigil/rules/rules/combat/attacks';
  import { bandsByMember } from '@vigil/rules/rules/combat/bands';
  import { assaultWords } from '@vigil/rules/text/attack-words';
  import { useGame } from '../state/game.svelte';
  import Field from '../ui/Field.svelte';
  import { numberOrBlank, numberWithin } from '../ui/typed';

  const { who }: { who: string[] } = $props();
  const game = useGame();
  let targets = $state<string[]>([]);
  let [modifier, ac, damage] = $state(['', '', '']);

  /** The other side first. */
  const candidates = $derived.by(() => {
    const bands = bandsByMember(game.state.fight);
    const isFriend = (id: string): number => Number(bands.get(id)?.side === bands.get(who[0] ?? '')?.side);
    return everyoneOf(game.state)
      .filter(
        ({ id, death, away }) => !death && !away && !who.includes(id) && (!game.state.fight || bands.has(id)),
      )
      .sort((a, b) => isFriend(a.id) - isFriend(b.id));
  });
  const command = $derived<CommandOf<'attack'>>({
    type: 'attack',
    who: withParting(game.state, who),
    targets: [...targets],
    modifier: numberOrBlank(modifier) ?? 0,
    ...(ac.trim() && { ac: numberOrBlank(ac) ?? 0 }),
    ...(damage.trim() && { damage }),
  });
  const preview = $derived.by(() => {
    if (targets.length === 0)
      return { text: 'Choose a target, or several to spread the attacks.', runs: false };
    if ([modifier, ac].some((typed) => typed.trim() && numberWithin(typed, -20, 20) === null))
      return { text: 'The modifier and AC are whole numbers from −20 to 20.', runs: false };
    const refusals: Refusal[] = [];
    const text = unlessRefused(() => assaultWords(game.state, command), refusals);
    return { text: text ?? refusals[0]?.message, runs: !!text };
  });
</script>

<div class="stack">
  <fieldset data-stay>
    <legend>Targets</legend>
    <div class="wrap targets">
      {#each candidates as { id, name } (id)}
        <button
          class="slim"
          aria-pressed={targets.includes(id)}
          onclick={() =>
            (targets = targets.includes(id) ? targets.filter((one) => one !== id) : [...targets, id])}
        >
          <span class="clip">{name}</span>
        </button>
      {/each}
    </div>
  </fieldset>
  <div class="fields">
    <Field label="To hit" span="two" placeholder="+0" bind:value={modifier} />
    <Field label="Against AC" span="two" placeholder="His own" bind:value={ac} />
    <Field label="For damage" span="two" placeholder="The usual" bind:value={damage} />
  </div>
  <output aria-label="What it needs" class={{ muted: !preview.runs }}>{preview.text}</output>
  <button class="primary" disabled={!preview.runs} onclick={() => game.run(command)}>Roll the attacks</button>
</div>

<style>
  .stack {
    width: 380px;
    gap: var(--s3);
  }
  .targets {
    max-height: 11em;
    column-gap: var(--s2);
    overflow: auto;
  }
  .targets button {
    max-width: 100%;
  }
  output {
    min-height: 4.4em;
  }
</style>
