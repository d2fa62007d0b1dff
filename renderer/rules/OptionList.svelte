<script lang="ts">
  import type { Options } from '@vigil/rules/model/options';
  import { traitsOf } from '@vigil/rules/rules/near-death/traits';
  import { COMMON_OPTIONS, OPTION_WORDS } from '@vigil/rules/text/option-words';
  import { useGame } from '../state/game.svelte';

  const game = useGame();
  const set = (option: keyof Options, value: unknown): unknown =>
    game.run({ type: 'setOptions', options: { [option]: value } });
</script>

<fieldset>
  <legend>Options</legend>
  {#each [...traitsOf(game.rules).options, ...COMMON_OPTIONS] as option (option)}
    {const { label, line, choices = { true: 'On', false: 'Off' } } = $derived(OPTION_WORDS[option])}
    {const now = $derived(game.state.options[option])}
    <div class="line option" role="group" aria-label={label}>
      <p class="grow"><b>{label}.</b> <span class="muted">{line}</span></p>
      {#each Object.entries(choices) as [value, name] (value)}
        <button
          class="slim"
          aria-pressed={String(now) === value}
          onclick={() => String(now) === value || set(option, typeof now === 'boolean' ? !now : value)}
        >
          {name}
        </button>
      {/each}
    </div>
  {/each}
</fieldset>

<style>
  .option {
    gap: var(--s1);
    padding-block: var(--s3);
    border-top: 1px solid var(--rule);
  }
  b {
    font-weight: 600;
  }
</style>
