<script lang="ts">
  import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
  import type { DiceMode } from '@vigil/rules/dice/dice';
  import type { RuleSetId } from '@vigil/rules/model/options';
  import { ask } from '../state/bridge';
  import { shell } from '../state/shell.svelte';
  import Cards from '../ui/Cards.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { BUILT_IN_CHOICES, dateDraft, dateFrom, type BuiltIn } from '../widgets/calendar-draft';
  import { DICE_CHOICES, RULE_SET_CHOICES } from '../widgets/choices';
  import DateDraftField from '../widgets/DateDraftField.svelte';

  let name = $state('');
  let rules = $state<RuleSetId>('redemption');
  let dice = $state<DiceMode>('automatic');
  let chosen = $state<BuiltIn | null>(null);
  let date = $state(dateDraft({ year: 1, month: 0, day: 1 }));
  const calendar = $derived(chosen && BUILT_IN_CALENDARS[chosen].calendar);

  function choose(id: BuiltIn | null): void {
    chosen = id;
    if (id) date = dateDraft(BUILT_IN_CALENDARS[id].start);
  }

  async function submit(): Promise<boolean> {
    shell.show(
      await ask('create', { name, rules, dice, today: calendar && { calendar, date: dateFrom(date) } }),
    );
    return false;
  }
</script>

<Dialog title="A new campaign" {submit}>
  <Field label="Name" bind:value={name} />
  <Cards legend="At 0 hit points and below" choices={RULE_SET_CHOICES} columns={2} bind:value={rules} />
  <Cards legend="Who rolls the dice" choices={DICE_CHOICES} columns={3} bind:value={dice} />
  <div class="fields">
    <Choice label="Calendar" span="two" choices={BUILT_IN_CHOICES} bind:value={() => chosen, choose} />
    {#if calendar}<DateDraftField months={calendar.months} bind:date />{/if}
  </div>
  {#snippet buttons()}
    <span class="muted small grow">All of this can be changed later.</span>
    <button class="primary">Begin</button>
  {/snippet}
</Dialog>
