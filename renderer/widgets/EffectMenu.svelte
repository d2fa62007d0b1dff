<script lang="ts">
  import { capitalised, signed } from '@vigil/rules/base/phrases';
  import { objection } from '@vigil/rules/base/refusal';
  import { afflicting } from '@vigil/rules/command-line/condition-verbs';
  import { MENU } from '@vigil/rules/menu';
  import type { ConditionTerms } from '@vigil/rules/model/condition-schema';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { AFFLICTIONS, REGENERATION, SPELLS } from '@vigil/rules/rules/conditions/catalogue';
  import { termsWords } from '@vigil/rules/text/condition-words';
  import { useGame } from '../state/game.svelte';
  import { usePerform } from '../state/perform';
  import Dropdown from '../ui/Dropdown.svelte';
  import { notices } from '../ui/notices.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { asText, numberTyped } from '../ui/typed';
  import ConditionPicker from './ConditionPicker.svelte';

  const { targets }: { targets: Creature[] } = $props();
  const game = useGame();
  const perform = usePerform();
  const who = $derived(targets.map(({ id }) => id));
  const running = $derived([
    ...new Set(targets.flatMap(({ conditions }) => conditions.map(({ name }) => name))),
  ]);
  const OWN: ConditionTerms = { name: '', kind: 'effect' };
  const QUICK = [
    SPELLS.haste,
    SPELLS.slow,
    SPELLS.bless,
    SPELLS.held,
    AFFLICTIONS.poisoned,
    REGENERATION.regeneration,
    OWN,
  ];

  let base = $state.raw<ConditionTerms>(SPELLS.bless);
  let name = $derived(base.name);
  let level = $derived(asText(base.level ?? 1));
  let length = $derived((void base, ''));
  let hp = $derived((void base, ''));
  let save = $derived((void base, ''));
  let tempHp = $state('5');

  function add(): void {
    const typed = {
      level: base.lasts?.perLevel ? level : '',
      length: length.trim(),
      hp: hp.trim().replace('−', '-'),
      ...(/^[a-z]/.test(save) ? { verdict: save } : { modifier: save }),
    };
    const problem = objection(() => afflicting({ ...base, name }, typed, who));
    if (problem) notices.complain(problem);
    else void game.run(afflicting({ ...base, name }, typed, who));
  }
</script>

<Dropdown label="Effect" disabled={targets.length === 0}>
  <div class="stack">
    <div class="wrap" data-stay>
      {#each QUICK as terms (terms.name)}
        <button class="slim" aria-pressed={base === terms} onclick={() => (base = terms)}>
          {terms.name || 'Your own'}
        </button>
      {/each}
    </div>
    <div class="line">
      <input class="grow" aria-label="Effect’s name" placeholder="Its name" bind:value={name} />
      <ConditionPicker label="Poisons, diseases, more…" pick={(terms) => (base = terms)} />
    </div>
    <p class="muted small">{capitalised(termsWords(base)) || 'It does nothing but run its time.'}</p>
    <div class="wrap">
      {#if base.lasts?.perLevel}level <Stepper label="The caster’s level" bind:value={level} /> or{/if}
      {#if base.lasts ?? !base.outcome}for <input
          size="9"
          aria-label="Length"
          placeholder={base.lasts ? 'as above' : '3 turns'}
          bind:value={length}
        />{/if}
      {#if base.save}
        <select aria-label="The save" bind:value={save}>
          <option value="">Roll the save</option>
          <option value="failed">He has failed</option>
          <option value="saved">He has saved</option>
          {#each [4, 3, 2, 1, -1, -2, -3, -4] as by (by)}<option value={by}>
              Roll it at {signed(by)}
            </option>{/each}
        </select>
      {:else if base.kind === 'effect' && !base.lasts}
        <input
          class="figure"
          aria-label="Hit points a round"
          placeholder={base.every ? '' : '−2'}
          bind:value={hp}
        /> hp a round
      {/if}
      <button class="primary push" onclick={add}>Add the effect</button>
    </div>
    <hr />
    <div class="line">
      <Stepper label="Temporary hp" min={0} bind:value={tempHp} />temporary hp
      <button onclick={() => game.run({ type: 'grantTempHp', who, points: numberTyped(tempHp) })}>
        Grant
      </button>
      <button class="push" onclick={() => game.run({ type: 'drain', who, levels: 1 })}>Drain a level</button>
    </div>
    <div class="wrap">
      {#each running as name (name)}<button
          class="slim"
          onclick={() => game.run({ type: 'endEffect', who, name })}
        >
          End {name}
        </button>{/each}
      <button class="slim bare muted push" onclick={() => perform('conditions')}>
        {MENU.conditions.label}
      </button>
    </div>
  </div>
</Dropdown>

<style>
  .stack {
    width: 32em;
  }
</style>
