<script lang="ts">
  import Choice from '../ui/Choice.svelte';
  import Field from '../ui/Field.svelte';
  import type { DateDraft } from './calendar-draft';

  let { months, date = $bindable() }: { months: { name: string }[]; date: DateDraft } = $props();
</script>

<Field label="Day" bind:value={date.day} />
<Choice
  label="Month"
  span="two"
  choices={months.map(({ name }, i) => [i, name] as const)}
  bind:value={date.month}
/>
<Field label="Year" bind:value={date.year} />
