<script lang="ts">
  import { dialogs } from './dialogs.svelte';
</script>

{#each dialogs.current ? [dialogs.current] : [] as dialog (dialog)}
  <dialog.component {...dialog.props} />
{/each}
