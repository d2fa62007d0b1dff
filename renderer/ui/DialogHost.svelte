<script lang="ts">
  import { dialogs } from './dialogs.svelte';
  import { notices } from './notices.svelte';

  // One that failed unseen would go on holding every key and menu.
  function onerror(error: unknown): void {
    reportError(error);
    queueMicrotask(() => {
      dialogs.close();
      notices.complain('That dialog met a fault, and has closed. The campaign is safe.');
    });
  }
</script>

{#each dialogs.current ? [dialogs.current] : [] as dialog (dialog)}
  <svelte:boundary {onerror}><dialog.component {...dialog.props} /></svelte:boundary>
{/each}
