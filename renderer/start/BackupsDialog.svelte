<script lang="ts">
  import type { Backup, Replies } from '@vigil/rules/ipc';
  import { ask } from '../state/bridge';
  import { shell } from '../state/shell.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { notices } from '../ui/notices.svelte';
  import { when } from '../ui/when';
  import CopyLine from './CopyLine.svelte';

  /** A campaign that is deleted or elsewhere has backups, but no folder of its own to check. */
  const { id, name, present = true }: { id: string; name: string; present?: boolean } = $props();
  const KINDS = { routine: '', left: 'Left behind · ', other: 'Another computer · ' };
  let found = $state.raw<Replies['backups']>();
  let inSecondFolder = $state.raw<Backup[]>([]);
  const checking = $state({ here: 0, second: 0 });
  let restoring = $state(false);

  async function check(place: 'here' | 'second'): Promise<void> {
    checking[place]++;
    await ask('checkCopies', { id, place });
    found = (await ask('backups', { id })) ?? found;
    checking[place]--;
  }

  async function refresh(): Promise<void> {
    found = await ask('backups', { id });
    void ask('secondBackups', { id }).then((backups) => (inSecondFolder = backups ?? []));
    if (!present) return;
    checking.second++;
    await check('here');
    await check('second');
    checking.second--;
  }

  async function restore({ key, savedAt }: Backup): Promise<void> {
    restoring = true;
    const opened = await ask('restore', { id, key });
    restoring = false;
    shell.show(opened);
    if (opened) notices.say(`Restored to ${when(savedAt)}. What was there before is now a backup too.`);
  }

  void refresh();
</script>

{#snippet list(label: string, backups: Backup[])}
  <ul aria-label={label}>
    {#each backups as backup (backup.key)}
      <li class="line">
        <span class="time">{when(backup.savedAt, 'medium')}</span>
        <span class="muted clip grow" title={backup.about}>{KINDS[backup.kind]}{backup.about}</span>
        <button type="button" class="slim" disabled={restoring} onclick={() => restore(backup)}>
          Restore
        </button>
      </li>
    {:else}
      <li class="muted">There is no backup on this computer yet.</li>
    {/each}
  </ul>
{/snippet}

<Dialog title="Backups of {name}">
  <p class="muted">
    Vigil backs up every two minutes of play and on closing, checks every copy, and mends one from another.
    Restoring a backup first backs up the present.
  </p>
  {#if found && present}
    {const { copies } = $derived(found)}
    <table aria-label="Copies">
      <tbody>
        <CopyLine place="The campaign" status={copies.campaign} checking={checking.here > 0} />
        <CopyLine place="Its backups" status={copies.backups} checking={checking.here > 0} />
        {#if copies.second}<CopyLine
            place="The second folder"
            status={copies.second}
            checking={checking.second > 0}
          />{/if}
      </tbody>
    </table>
  {/if}
  <div class="line">
    <span class="grow folder">
      {found?.secondFolder
        ? `The second folder is ${found.secondFolder}`
        : 'Backups are on this computer only.'}
    </span>
    {#if found?.secondFolder}<button
        type="button"
        onclick={() => ask('secondFolder', { to: 'stop' }).then(refresh)}
      >
        Stop
      </button>{/if}
    <button type="button" onclick={() => ask('secondFolder', { to: 'choose' }).then(refresh)}>
      Choose a second folder…
    </button>
    {#if shell.game?.id === id}<button type="button" onclick={() => ask('backUp', {}).then(refresh)}>
        Back up now
      </button>{/if}
  </div>
  {#if found}
    {const { backups } = $derived(found)}
    {const onlyThere = $derived(
      inSecondFolder.filter(({ key }) => !backups.some((here) => here.key === key)),
    )}
    {@render list('Backups', backups)}
    {#if onlyThere.length > 0}
      <h3 class="eyebrow">Only in the second folder</h3>
      {@render list('Backups in the second folder', onlyThere)}
    {/if}
  {/if}
</Dialog>

<style>
  li {
    padding-block: var(--s2);
    border-top: 1px solid var(--rule);
  }
  .time {
    white-space: nowrap;
  }
  .folder {
    overflow-wrap: anywhere;
  }
</style>
