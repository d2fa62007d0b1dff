<script lang="ts">
  import type { Replies } from '@vigil/rules/ipc';
  import { ask } from '../state/bridge';
  import { shell } from '../state/shell.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { notices } from '../ui/notices.svelte';
  import { when } from '../ui/when';

  const { id, name }: { id: string; name: string } = $props();
  let found = $state.raw<Replies['backups']>();

  async function refresh(): Promise<void> {
    found = await ask('backups', { id });
  }

  async function restore(savedAt: number): Promise<void> {
    const opened = await ask('restore', { id, savedAt });
    shell.show(opened);
    if (opened) notices.say(`Restored to ${when(savedAt)}. What was there before is now a backup too.`);
  }

  void refresh();
</script>

<Dialog title="Backups of {name}">
  <p class="muted">
    Vigil backs up every two minutes of play and on closing, and thins the backups as they age. Restoring one
    first backs up the present.
  </p>
  <div class="line">
    <span class="grow">
      {found?.secondFolder ? `Also kept in ${found.secondFolder}` : 'Backups are on this computer only.'}
    </span>
    {#if found?.secondFolder}<button
        type="button"
        onclick={() => ask('secondFolder', { choose: false }).then(refresh)}
      >
        Stop
      </button>{/if}
    <button type="button" onclick={() => ask('secondFolder', { choose: true }).then(refresh)}>
      Choose a second folder…
    </button>
    {#if shell.game?.id === id}<button type="button" onclick={() => ask('backUp', {}).then(refresh)}>
        Back up now
      </button>{/if}
  </div>
  <ul aria-label="Backups">
    {#each found?.backups ?? [] as { savedAt, about, second, landmark } (savedAt)}
      <li class="line">
        <span class="time">{when(savedAt)}</span>
        <span class="muted clip grow">
          {second ? 'Second folder · ' : ''}{landmark ? 'Left behind · ' : ''}{about}
        </span>
        <button type="button" class="slim" onclick={() => restore(savedAt)}>Restore</button>
      </li>
    {:else}
      <li class="muted">There is no backup yet.</li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    padding-block: var(--s2);
    border-top: 1px solid var(--rule);
  }
  .time {
    white-space: nowrap;
  }
</style>
