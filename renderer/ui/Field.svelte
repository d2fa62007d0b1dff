<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    span?: 'two' | 'three' | 'all';
  }

  let { label, value = $bindable(), span, ...input }: Props = $props();
</script>

<label class="field {span}"><span>{label}</span><input bind:value autocomplete="off" {...input} /></label>
