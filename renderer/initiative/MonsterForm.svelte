<script lang="ts">
  import { SIZE_IDS, SIZES } from '@vigil/rules/model/actions';
  import type { Monster } from '@vigil/rules/model/fight-schema';
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { Draft } from '../state/draft';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import DraftBanner from '../ui/DraftBanner.svelte';
  import Field from '../ui/Field.svelte';
  import { asText, numberOrBlank, numberTyped } from '../ui/typed';

  const { id, monster, done }: { id: string; monster: Monster; done: (edited: Monster) => void } = $props();
  const game = useGame();
  let before = untrack(() => ({
    ...monster,
    ac: asText(monster.ac),
    thac0: asText(monster.thac0),
    regenerates: asText(monster.regenerates || null),
    morale: asText(monster.morale),
    xp: asText(monster.xp),
    special: monster.special ?? '',
    saves: monster.saves ?? '',
  }));
  let form = $state({ ...before });
  const draft = new Draft<typeof before>(
    game.id,
    untrack(() => (game.state.bestiary[id] ? id : 'new monster')),
  );
  let left = $state.raw(draft.read());
  $effect(() => draft.keep(dequal({ ...form }, before) ? left : form));

  function resume(): void {
    [form, left] = [{ ...form, ...left }, null];
  }

  export async function save(): Promise<void> {
    const { morale, xp, special, saves, ...rest } = form;
    const edited = {
      ...rest,
      ...(morale.trim() && { morale: numberTyped(morale) }),
      ...(xp.trim() && { xp: numberTyped(xp.replaceAll(',', '')) }),
      ...(special && { special }),
      ...(saves.trim() && { saves }),
      ac: numberOrBlank(form.ac),
      thac0: numberOrBlank(form.thac0),
      regenerates: numberOrBlank(form.regenerates) ?? 0,
    };
    if (!(await game.run({ type: 'keepMonsters', monsters: [{ id, monster: edited }] }))) return;
    [before, left] = [{ ...form }, null];
    draft.keep(null);
    done(game.state.bestiary[id] ?? edited);
  }
</script>

{#if left}<DraftBanner
    text="You left {left.name || 'a monster'} unsaved."
    discard={() => (left = null)}
    {resume}
  />{/if}
<div class="fields" {@attach (fields) => fields.querySelector('input')?.focus()}>
  <Field label="Name" span="three" bind:value={form.name} />
  <Field label="Hit Dice" placeholder="4+1" bind:value={form.hitDice} />
  <Field label="AC" bind:value={form.ac} />
  <Field label="THAC0" bind:value={form.thac0} />
  <Field label="Attacks" bind:value={form.attacks} />
  <Field label="Damage" span="three" placeholder="1-3/1-3/2-8, or 1d4 + poison F" bind:value={form.damage} />
  <Choice
    label="Size"
    span="two"
    choices={[[null, 'Not given'], ...SIZE_IDS.map((size) => [size, SIZES[size].name] as const)]}
    bind:value={form.size}
  />
  <Field label="Regenerates" bind:value={form.regenerates} />
  <Field label="Morale" bind:value={form.morale} />
  <Field label="XP" placeholder="By HD" bind:value={form.xp} />
  <Field label="Saves" span="three" placeholder="By HD; or F4, or 13/15/14/16/16" bind:value={form.saves} />
  <Field label="Special powers" span="all" bind:value={form.special} />
  <div class="all">
    <Check
      label="Mindless: it saves as half its Hit Dice, except against poison and death"
      bind:checked={() => !!form.mindless, (mindless) => (form.mindless = mindless)}
    />
  </div>
  <Field label="Notes" span="all" bind:value={form.notes} />
</div>
