<script lang="ts">
  import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
  import type { DiceMode } from '@vigil/rules/dice/dice';
  import type { RuleSetId } from '@vigil/rules/model/options';
  import { dequal } from 'dequal';
  import { ask } from '../state/bridge';
  import { Draft } from '../state/draft';
  import { shell } from '../state/shell.svelte';
  import Cards from '../ui/Cards.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import DraftBanner from '../ui/DraftBanner.svelte';
  import Field from '../ui/Field.svelte';
  import { BUILT_IN_CHOICES, dateDraft, dateFrom, type BuiltIn } from '../widgets/calendar-draft';
  import { DICE_CHOICES, ruleSetChoices } from '../widgets/choices';
  import DateDraftField from '../widgets/DateDraftField.svelte';

  const BLANK = {
    name: '',
    rules: 'redemption' as RuleSetId,
    dice: 'automatic' as DiceMode,
    chosen: null as BuiltIn | null,
    date: dateDraft({ year: 1, month: 0, day: 1 }),
  };
  let form = $state(structuredClone(BLANK));
  const calendar = $derived(form.chosen && BUILT_IN_CALENDARS[form.chosen].calendar);
  const draft = new Draft<typeof BLANK>('new', 'campaign');
  let left = $state.raw(draft.read());
  $effect(() => draft.keep(dequal($state.snapshot(form), BLANK) ? left : form));

  function resume(): void {
    [form, left] = [left ?? form, null];
  }

  function choose(id: BuiltIn | null): void {
    form.chosen = id;
    form.date = id ? dateDraft(BUILT_IN_CALENDARS[id].start) : { ...BLANK.date };
  }

  async function submit(): Promise<boolean> {
    const { name, rules, dice, date } = form;
    const today = calendar && { calendar, date: dateFrom(date) };
    const opened = await ask('create', { name, rules, dice, today });
    if (opened) draft.keep(null);
    shell.show(opened);
    return false;
  }
</script>

<Dialog title="A new campaign" {submit}>
  {#if left}<DraftBanner
      text="You left {left.name || 'a new campaign'} unfinished."
      discard={() => (left = null)}
      {resume}
    />{/if}
  <Field label="Name" bind:value={form.name} />
  <Cards
    legend="At 0 hit points and below"
    choices={ruleSetChoices({ ruleSets: {} })}
    columns={2}
    bind:value={() => form.rules, (rules) => (form.rules = rules as RuleSetId)}
  />
  <Cards legend="Who rolls the dice" choices={DICE_CHOICES} columns={3} bind:value={form.dice} />
  <div class="fields">
    <Choice label="Calendar" span="two" choices={BUILT_IN_CHOICES} bind:value={() => form.chosen, choose} />
    {#if calendar}<DateDraftField months={calendar.months} bind:date={form.date} />{/if}
  </div>
  {#snippet buttons()}
    <span class="muted small grow">All of this can be changed later.</span>
    <button class="primary">Begin</button>
  {/snippet}
</Dialog>
