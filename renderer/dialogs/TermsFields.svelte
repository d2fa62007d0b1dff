<script lang="ts">
  import { capitalised } from '@vigil/rules/base/phrases';
  import { MODIFIED, MODIFIED_NAMES, SAVES } from '@vigil/rules/model/abilities';
  import { SITUATION_IDS } from '@vigil/rules/model/actions';
  import { BARS, ENDERS, type ConditionKind } from '@vigil/rules/model/conditions';
  import { KIND_DEFAULTS } from '@vigil/rules/rules/conditions/catalogue';
  import { BAR_WORDS, ENDER_WORDS } from '@vigil/rules/text/condition-words';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import Field from '../ui/Field.svelte';
  import type { ConditionForm } from './condition-form';
  import TollFields from './TollFields.svelte';

  let { form = $bindable() }: { form: ConditionForm } = $props();
  const KINDS = [
    ['effect', 'Spell or other'],
    ['poison', 'Poison'],
    ['disease', 'Disease'],
    ['paralysis', 'Paralysis'],
    ['ring', 'Ring or item'],
    ['light', 'Light'],
  ] as const;

  function setKind(kind: ConditionKind): void {
    const { again, endedBy = [], bars = form.bars } = KIND_DEFAULTS[kind] ?? {};
    form = { ...form, kind, again, endedBy: [...endedBy], bars: [...bars] };
  }
</script>

<div class="fields">
  <Field label="Name" span="two" bind:value={form.name} />
  <Choice label="Kind" span="two" choices={KINDS} bind:value={() => form.kind, setKind} />
  <Choice
    label="Save against"
    choices={[[null, 'No save'], ...SAVES.map((save) => [save, capitalised(save)] as const)]}
    bind:value={form.against}
  />
  <Field label="At" placeholder="+0" disabled={!form.against} bind:value={form.saveModifier} />
  <Field label="Onset" span="three" placeholder="At once, or 1d6 turns" bind:value={form.onset} />
  <Field
    label="Lasts"
    span="three"
    placeholder="Until ended, 2d4 days, or 2 rounds a level"
    bind:value={form.lasts}
  />
</div>
<h3>While it lasts</h3>
<div class="modifiers">
  {#each MODIFIED as what (what)}<Field
      label={capitalised(MODIFIED_NAMES[what])}
      bind:value={form.modifiers[what]}
    />{/each}
</div>
<div class="wrap">
  {#each BARS as bar (bar)}
    <label class="line">
      <input type="checkbox" value={bar} bind:group={form.bars} />{capitalised(BAR_WORDS[bar])}
    </label>
  {/each}
  <Check label="All scores halved" bind:checked={form.halvesScores} />
</div>
<label class="line">
  <h3>Every</h3>
  <input aria-label="How often" placeholder="1 hour" size="12" bind:value={form.interval} />
</label>
<TollFields when="What recurs" bind:toll={form.toll} />
<h3>{form.lasts.trim() ? 'When it runs out' : 'When it lands, if it is then over'}</h3>
<TollFields when="Its outcome" bind:toll={form.outcome} />
{#if form.against}
  <h3>If he saves</h3>
  <TollFields when="If he saves" bind:toll={form.lesser} />
{/if}
<div class="wrap" role="group" aria-label="Ended by">
  <h3>Ended by</h3>
  {#each ENDERS as ender (ender)}
    <label class="line">
      <input type="checkbox" value={ender} bind:group={form.endedBy} />{capitalised(ENDER_WORDS[ender])}
    </label>
  {/each}
</div>
<details>
  <summary>Rarer terms</summary>
  <div class="fields">
    <Choice
      label="A second dose"
      span="two"
      choices={[
        [undefined, 'Renews it'],
        ['adds', 'Adds to it'],
        ['nothing', 'Changes nothing'],
      ] as const}
      bind:value={form.again}
    />
    <Choice
      label="Immune"
      choices={[
        [undefined, 'Nobody'],
        ['elves', 'Elves'],
        ['paladins', 'Paladins'],
      ] as const}
      bind:value={form.spares}
    />
    <Field label="Chance in 100" bind:value={form.chance} />
    <Field label="Caster’s level" placeholder="1" bind:value={form.level} />
    <Field label="Temporary hp" bind:value={form.tempHp} />
    <Choice
      label="Initiative"
      choices={[[undefined, 'As usual'], ...SITUATION_IDS.map((one) => [one, capitalised(one)] as const)]}
      bind:value={form.situation}
    />
    <Choice
      label="Attacks"
      choices={[
        [undefined, 'As usual'],
        ['twice', 'Twice'],
        ['half', 'Half'],
      ] as const}
      bind:value={form.attacks}
    />
    <Field label="Points of rest for 1 hp" span="two" placeholder="1" bind:value={form.slowsHealing} />
    <Field label="Modifiers hold only against" span="two" bind:value={form.onlyAgainst} />
    <div class="all wrap">
      <Check label="Kills when it has taken a whole score" bind:checked={form.killsAtZero} />
      <Check label="Waits until he is hurt" bind:checked={form.whenHurt} />
      <Check label="Foes get the opposite" bind:checked={form.foesToo} />
    </div>
  </div>
</details>

<style>
  .modifiers {
    display: grid;
    grid-template-columns: repeat(11, minmax(0, 1fr));
    gap: var(--s3);
  }
</style>
