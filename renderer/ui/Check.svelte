<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label class="line"><input type="checkbox" bind:checked />{label}</label>
