<script lang="ts">
  import type { Elsewhere } from '@vigil/rules/ipc';
  import { dequal } from 'dequal';
  import { onMount } from 'svelte';
  import { ask, request } from '../state/bridge';
  import { shell } from '../state/shell.svelte';
  import { notices } from '../ui/notices.svelte';
  import { when } from '../ui/when';

  const { id }: { id: string } = $props();
  /** A synced folder may get the other computer's files some time after this one wakes. */
  const LOOK_EVERY_MS = 30_000;
  let found = $state.raw<Elsewhere | null>(null);
  let busy = $state(false);
  let looking = false;
  /** News that needs no choice is told once. */
  let understood: Elsewhere | null = null;

  async function look(): Promise<void> {
    if (looking || busy) return;
    looking = true;
    const reply = await request('playedElsewhere', {}, { campaign: id });
    if (reply.ok && !busy) found = dequal(reply.value, understood) ? null : reply.value;
    looking = false;
  }

  async function take(key: string): Promise<void> {
    busy = true;
    const opened = await ask('restore', { id, key });
    busy = false;
    shell.show(
      opened && { ...opened, news: 'That state is open. The one that was here is kept in Backups…' },
    );
  }

  async function decline(key: string): Promise<void> {
    busy = true;
    const kept = (await ask('decline', { key }, { campaign: id })) !== undefined;
    busy = false;
    if (!kept) return;
    found = null;
    notices.say('The other state is kept in Backups…, should you want it after all.');
  }

  onMount(() => {
    void look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:window onfocus={look} />

{#if found?.newerVigil}
  <div class="banner line">
    <p role="alert" class="grow">
      Another computer keeps this campaign with a newer version of Vigil, and may have played on. Update Vigil
      to see.
    </p>
    <button onclick={() => ([understood, found] = [found, null])}>Understood</button>
  </div>
{:else if found}
  {const { key, savedAt, about, anotherComputer, bothPlayed, arrived } = $derived(found)}
  <div class="banner line">
    <p role="alert" class="grow">
      <b>{anotherComputer ? 'Another computer has played on' : 'The second folder holds later play'}:</b>
      {about} ({when(savedAt)}).
      {#if !arrived}
        Not all of its files have reached the second folder yet. Vigil will offer it when they have. If they
        never do, Backups… restores what there is.
      {:else if bothPlayed}
        This one has been played since they parted too. Whichever you choose, the other is kept as a backup.
      {/if}
    </p>
    {#if arrived}
      <button class="primary" disabled={busy} onclick={() => take(key)}>Open that state</button>
      <button disabled={busy} onclick={() => decline(key)}>Keep this one</button>
    {:else}
      <button onclick={() => ([understood, found] = [found, null])}>Understood</button>
    {/if}
  </div>
{/if}

<style>
  .banner {
    border-radius: 0;
  }
</style>
