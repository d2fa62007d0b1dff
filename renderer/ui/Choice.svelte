<script lang="ts" generics="T">
  interface Props {
    label: string;
    value: T;
    choices: readonly (readonly [value: T, name: string])[];
    span?: 'two' | 'three' | 'all';
  }

  let { label, value = $bindable(), choices, span }: Props = $props();
  const id = $props.id();
</script>

<label class="field {span}">
  <span {id}>{label}</span>
  <select bind:value aria-labelledby={id}>
    {#each choices as [choice, name], i (i)}<option value={choice}>{name}</option>{/each}
  </select>
</label>
