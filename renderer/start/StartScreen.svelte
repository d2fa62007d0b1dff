<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Listing } from '@vigil/rules/ipc';
  import { isCampaign } from '../dialogs/importing';
  import { ask } from '../state/bridge';
  import { usePerform } from '../state/perform';
  import { shell } from '../state/shell.svelte';
  import Candle from '../ui/Candle.svelte';
  import DialogHost from '../ui/DialogHost.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import { notices } from '../ui/notices.svelte';
  import { when } from '../ui/when';
  import BackupsDialog from './BackupsDialog.svelte';
  import { exportCampaign } from './exporting';
  import RenameDialog from './RenameDialog.svelte';

  const perform = usePerform();
  let listings = $state.raw<Listing[]>([]);
  const present = $derived(listings.filter(({ condition }) => condition !== 'deleted'));
  const deleted = $derived(listings.filter(({ condition }) => condition === 'deleted'));
  let elsewhere = $state.raw<Listing[]>([]);
  let making = $state(false);

  async function refresh(): Promise<void> {
    listings = (await ask('list', {})) ?? listings;
    void ask('listElsewhere', {}).then((found) => (elsewhere = found ?? []));
  }

  async function findSecondFolder(): Promise<void> {
    const folder = await ask('secondFolder', { to: 'restore' });
    if (!folder) return;
    elsewhere = (await ask('listElsewhere', {})) ?? [];
    const nothingNew =
      elsewhere.length === 0 ? 'This computer already has every campaign that is there. ' : '';
    notices.say(`${nothingNew}${folder} is now the second folder.`);
  }

  async function bringBack(id: string): Promise<void> {
    making = true;
    shell.show(await ask('restore', { id, key: null }));
    making = false;
  }

  async function remove(id: string): Promise<void> {
    const outcome = await ask('delete', { id });
    if (outcome) notices.say(outcome);
    await refresh();
  }

  async function openSample(): Promise<void> {
    making = true;
    shell.show(await ask('createSample', {}));
    making = false;
  }

  function ondrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (files.every(isCampaign)) files.forEach((file) => window.vigil.importCampaign(file));
    else
      notices.complain(
        'Only an exported campaign can be dropped here. Open a campaign to import a party, monsters or a calendar.',
      );
  }

  void refresh();
</script>

<svelte:head><title>Vigil</title></svelte:head>
<svelte:document ondragover={(event) => event.preventDefault()} {ondrop} />

{#snippet absent(campaigns: Listing[], label: string, verb: string)}
  <ul aria-label={label}>
    {#each campaigns as { id, name, about, savedAt } (id)}
      <li class="line deleted">
        <span class="name clip">{name}</span><span class="muted clip grow" title={about}>
          {savedAt ? `${when(savedAt)} · ` : ''}{about}
        </span>
        {#if savedAt}
          <button
            class="bare muted"
            aria-label="Backups of {name}"
            onclick={() => dialogs.open(BackupsDialog, { id, name, present: false })}
          >
            Backups…
          </button>
          <button disabled={making} onclick={() => bringBack(id)}>{verb}</button>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

<main class="scroll">
  <div class="start stack">
    <header>
      <h1 class="line"><Candle />Vigil</h1>
      <p class="motto muted">
        Run the fight, keep watch over the fallen, and count the days until they rise.
      </p>
    </header>
    <div class="wrap">
      <button class="primary" onclick={() => perform('newCampaign')}>New campaign</button>
      <button disabled={making} onclick={openSample}>Open a sample campaign</button>
      <button class="bare muted push" onclick={() => perform('importCampaign')}>Import a campaign…</button>
    </div>
    {#if present.length > 0}
      <ul aria-label="Campaigns">
        {#each present as { id, name, about, savedAt, addedAt, condition } (id)}
          {const namesake = $derived(present.some((other) => other.id !== id && other.name === name))}
          <li class="line">
            <button class="bare campaign grow" onclick={async () => shell.show(await ask('open', { id }))}>
              <span class="name clip">{name}</span>
              <span class="muted small">{savedAt && when(savedAt)}</span>
              <span class="clip {condition === 'sound' ? 'muted' : 'warning'}">{about}</span>
              <span class="muted small">{namesake && addedAt ? `added ${when(addedAt)}` : ''}</span>
            </button>
            <Dropdown label="More for {name}" class="bare">
              {#snippet face()}<Ellipsis />{/snippet}
              {#if condition === 'sound'}
                <button
                  class="item"
                  onclick={() => dialogs.open(RenameDialog, { id, name, renamed: refresh })}
                >
                  Rename…
                </button>
                <button class="item" onclick={() => ask('duplicate', { id }).then(refresh)}>Duplicate</button>
                <button class="item" onclick={() => exportCampaign(id)}>Export…</button>
              {/if}
              <button class="item" onclick={() => dialogs.open(BackupsDialog, { id, name })}>Backups…</button>
              <button class="item" onclick={() => ask('reveal', { id })}>Show in folder</button>
              <hr />
              <button class="item" onclick={() => remove(id)}>Delete</button>
            </Dropdown>
          </li>
        {/each}
      </ul>
    {/if}
    {#if elsewhere.length > 0}
      <section>
        <h2 class="eyebrow">In the second folder</h2>
        {@render absent(elsewhere, 'In the second folder', 'Restore')}
      </section>
    {/if}
    {#if deleted.length > 0}
      <details>
        <summary class="muted">Deleted campaigns ({deleted.length})</summary>
        {@render absent(deleted, 'Deleted campaigns', 'Bring back')}
      </details>
    {/if}
    <p><button class="bare muted second" onclick={findSecondFolder}>Restore from a second folder…</button></p>
  </div>
</main>
<DialogHost />

<style>
  .start {
    gap: var(--s6);
    max-width: 640px;
    margin: 14vh auto var(--s7);
    padding-inline: var(--s6);
  }
  h1 {
    gap: var(--s5);
    font-size: var(--text-title);
  }
  .motto {
    text-wrap: balance;
    margin-top: var(--s3);
    font: var(--text-lg) / 1.3 var(--serif);
  }
  .wrap button {
    min-height: calc(var(--control) + var(--s3));
    padding-inline: var(--s5);
  }
  li {
    border-top: 1px solid var(--rule);
  }
  .campaign {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 var(--s4);
    margin: var(--s2) 0 var(--s2) calc(-1 * var(--s3));
    padding-block: var(--s3);
    font-weight: 400;
    text-align: left;
  }
  .campaign .name {
    font-size: var(--text-lg);
  }
  .deleted {
    padding-block: var(--s3);
  }
  .second {
    margin-left: calc(-1 * var(--s3));
  }
  summary,
  h2 {
    margin-bottom: var(--s3);
  }
</style>
