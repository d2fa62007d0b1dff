<script lang="ts">
  import Dropdown from '../ui/Dropdown.svelte';
  import AttackPicker from './AttackPicker.svelte';

  const { who }: { who: string[] } = $props();
</script>

<Dropdown label="Attack" class="slim" subject={who.join()}><AttackPicker {who} /></Dropdown>
