<script lang="ts">
  import { BUILT_IN_CALENDARS } from '@vigil/rules/calendar/built-in';
  import type { DiceMode } from '@vigil/rules/campaign/options';
  import type { RuleSetId } from '@vigil/rules/near-death/rule-sets';
  import { BUILT_IN_CHOICES, dateDraft, dateFrom, type BuiltIn } from '../calendar/calendar-draft';
  import DateDraftField from '../calendar/DateDraftField.svelte';
  import { ask } from '../common/bridge';
  import Cards from '../common/Cards.svelte';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import Field from '../common/Field.svelte';
  import { shell } from '../common/shell.svelte';
  import { DICE_CHOICES, RULE_SET_CHOICES } from '../rules/choices';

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
