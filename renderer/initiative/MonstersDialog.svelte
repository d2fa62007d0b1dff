<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import type { Monster, PreparedFight, Troop } from '@vigil/rules/model/fight-schema';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import { bringIn, troopsText } from '../state/troops';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Field from '../ui/Field.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberTyped } from '../ui/typed';
  import BestiaryList from './BestiaryList.svelte';
  import MonsterForm from './MonsterForm.svelte';

  const game = useGame();
  let editing = $state.raw<{ id: string; monster: Monster } | null>(null);
  let form = $state<MonsterForm>();
  let tray = $state<(Omit<Troop, 'count'> & { count: string })[]>([]);
  let name = $state('');
  let hidden = $state(false);
  let preparedId = mintId('fight');

  const troops = (): Troop[] =>
    $state.snapshot(tray).map((troop) => ({ ...troop, hidden, count: numberTyped(troop.count) }));

  function add(monster: Monster): void {
    const present = tray.find((troop) => troop.monster.name === monster.name);
    if (present) present.count = String((parseInt(present.count) || 0) + 1);
    else tray.push({ monster, count: '1', hp: [], side: 'foes' });
  }

  function takeUp(id: string, fight: PreparedFight): void {
    [preparedId, name, hidden] = [id, fight.name, fight.troops.some((troop) => troop.hidden)];
    tray = fight.troops.map((troop) => ({ ...troop, count: String(troop.count) }));
  }

  async function prepare(): Promise<void> {
    const fight = { name: name || troopsText(troops()).slice(0, 60), troops: troops() };
    if (await game.run({ type: 'prepareFight', id: preparedId, fight }))
      takeUp(mintId('fight'), { name: '', troops: [] });
  }

  async function drop(id: string): Promise<void> {
    if (await game.run({ type: 'dropMonster', id })) editing = null;
  }

  async function submit(): Promise<boolean> {
    if (!editing) return tray.length > 0 && bringIn(game, name, troops());
    await form?.save();
    return false;
  }
</script>

<Dialog
  title={editing ? editing.monster.name || 'A new monster' : 'Monsters'}
  size={editing ? 'usual' : 'wide'}
  {submit}
>
  {#if editing}
    <MonsterForm bind:this={form} id={editing.id} monster={editing.monster} done={() => (editing = null)} />
  {:else}
    <div class="columns">
      <BestiaryList {add} edit={(id, monster) => (editing = { id, monster })} />
      <div class="stack">
        <section class="card stack" aria-label="Chosen monsters">
          {#each tray as troop, i (troop)}
            <div class="line">
              <Stepper label="How many: {troop.monster.name}" bind:value={troop.count} />
              <span class="name clip grow">{troop.monster.name}</span>
              <button
                type="button"
                class="bare slim"
                aria-label="Take out {troop.monster.name}"
                onclick={() => tray.splice(i, 1)}
              >
                <X />
              </button>
            </div>
          {:else}
            <p class="muted">
              Add monsters from the list, to fight now or to prepare for later. Each rolls its own hit points.
            </p>
          {/each}
          <Field label="The fight’s name" bind:value={name} />
          <Check label="Hidden from the players" bind:checked={hidden} />
        </section>
        {#each Object.entries(game.state.prepared) as [id, fight], i (id)}
          {#if i === 0}<h3 class="eyebrow">Prepared fights</h3>{/if}
          <div class="line">
            <span class="grow">
              <span class="name">{fight.name}</span><br /><span class="muted small">
                {troopsText(fight.troops)}
              </span>
            </span>
            <button
              type="button"
              class="slim"
              aria-label="{game.state.fight ? 'Join' : 'Start'} {fight.name}"
              onclick={async () => (await bringIn(game, fight.name, fight.troops)) && dialogs.close()}
            >
              {game.state.fight ? 'Join' : 'Start'}
            </button>
            <button
              type="button"
              class="bare slim"
              aria-label="Edit {fight.name}"
              onclick={() => takeUp(id, fight)}
            >
              <Pencil />
            </button>
            <button
              type="button"
              class="bare slim"
              aria-label="Remove {fight.name}"
              onclick={() => game.run({ type: 'dropPreparedFight', id })}
            >
              <X />
            </button>
          </div>
        {/each}
      </div>
    </div>
  {/if}
  {#snippet buttons()}
    {#if editing}
      {const { id } = $derived(editing)}
      {#if game.state.bestiary[id]}<button type="button" onclick={() => drop(id)}>
          Remove from the bestiary
        </button>{/if}
      <button type="button" class="push" onclick={() => (editing = null)}>Back</button>
      <button class="primary">Save</button>
    {:else}
      <button type="button" disabled={tray.length === 0} onclick={prepare}>Prepare for later</button>
      <button class="primary" disabled={tray.length === 0}>
        {game.state.fight ? 'Add to the fight' : 'Start the fight'}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 8fr) minmax(0, 5fr);
    gap: var(--s6);
  }
</style>
