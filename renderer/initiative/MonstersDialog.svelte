<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { formatExpression, highestOf } from '@vigil/rules/dice/expression';
  import type { Monster, PreparedFight, Troop } from '@vigil/rules/model/fight-schema';
  import { followEdit } from '@vigil/rules/model/prepared';
  import { parsePoints } from '@vigil/rules/model/printed-damage';
  import { dequal } from 'dequal';
  import { Draft } from '../state/draft';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import { bringIn, fightNameFor, troopsText } from '../state/troops';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import DraftBanner from '../ui/DraftBanner.svelte';
  import Field from '../ui/Field.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberTyped } from '../ui/typed';
  import BestiaryList from './BestiaryList.svelte';
  import MonsterForm from './MonsterForm.svelte';

  interface Tray {
    name: string;
    troops: (Omit<Troop, 'count' | 'hidden' | 'appearing'> & { count: string; hidden: boolean })[];
    /** The prepared fight that it was taken from. */
    from: string | null;
  }

  const game = useGame();
  const emptyTray = (): Tray => ({ name: '', troops: [], from: null });
  let editing = $state.raw<{ id: string; monster: Monster } | null>(null);
  let form = $state<MonsterForm>();
  let tray = $state(emptyTray());
  const draft = new Draft<Tray>(game.id, 'fight');
  let setAside = $state(draft.read());
  const empty = $derived(tray.troops.length === 0);
  const original = $derived(game.state.prepared[tray.from ?? '']);
  $effect(() => draft.keep(work() ?? setAside));

  const troops = (): Troop[] =>
    $state.snapshot(tray.troops).map((troop) => {
      const appearing = parsePoints(troop.count.trim().toLowerCase());
      return appearing?.dice.length
        ? { ...troop, appearing, count: highestOf(appearing) }
        : { ...troop, count: numberTyped(troop.count) };
    });

  function trayOf(from: string | null, { name, troops }: PreparedFight): Tray {
    return {
      from,
      name: name === fightNameFor(troops) ? '' : name,
      troops: troops.map(({ appearing, ...troop }) => ({
        ...troop,
        count: appearing ? formatExpression(appearing) : String(troop.count),
        hidden: troop.hidden ?? false,
      })),
    };
  }

  function work(): Tray | null {
    const typed = $state.snapshot(tray);
    return dequal(typed, original ? trayOf(tray.from, original) : emptyTray()) ? null : typed;
  }

  function takeUp(other: Tray | null): void {
    if (other) [setAside, tray] = [work() ?? (other === setAside ? null : setAside), other];
  }

  function add(monster: Monster): void {
    const present = tray.troops.find(
      (troop) => !troop.hidden && dequal($state.snapshot(troop.monster), monster),
    );
    if (present) present.count = String((parseInt(present.count) || 0) + 1);
    else tray.troops.push({ monster, count: '1', hp: [], side: 'foes', hidden: false });
  }

  async function prepare(id: string | null): Promise<void> {
    const fight = { name: tray.name || fightNameFor(troops()), troops: troops() };
    if (await game.run({ type: 'prepareFight', id: id ?? mintId('fight'), fight })) tray = emptyTray();
  }

  function edited(monster: Monster): void {
    if (editing) followEdit([...tray.troops, ...(setAside?.troops ?? [])], editing.monster, monster);
    editing = null;
  }

  async function drop(id: string): Promise<void> {
    if (await game.run({ type: 'dropMonster', id })) editing = null;
  }

  async function joinParty(): Promise<void> {
    if (
      !(await game.run({
        type: 'joinParty',
        troops: troops().map((troop) => ({ ...troop, id: mintId('troop') })),
      }))
    )
      return;
    draft.keep($state.snapshot(setAside));
    dialogs.close();
  }

  async function submit(): Promise<boolean> {
    if (editing) await form?.save();
    else if (!empty && (await bringIn(game, tray.name, troops()))) {
      // The fight is not lost if the roll for its hit points is cancelled.
      const other = $state.snapshot(setAside);
      if (game.status.waiting) draft.keepAfterRoll(other);
      else draft.keep(other);
      return true;
    }
    return false;
  }
</script>

<Dialog
  title={editing ? editing.monster.name || 'A new monster' : 'Monsters'}
  size={editing ? 'usual' : 'wide'}
  {submit}
>
  {#if editing}
    <MonsterForm bind:this={form} id={editing.id} monster={editing.monster} done={edited} />
  {:else}
    <div class="columns">
      <BestiaryList {add} edit={(id, monster) => (editing = { id, monster })} />
      <div class="stack">
        {#if setAside}
          <DraftBanner
            text="You left {setAside.name || 'a fight'} unsaved."
            discard={() => (setAside = null)}
            resume={() => takeUp(setAside)}
          />
        {/if}
        <section class="card stack" aria-label="Chosen monsters">
          {#if original}<h3 class="eyebrow clip">From {original.name}</h3>{/if}
          {#each tray.troops as troop, i (troop)}
            <div class="line">
              <Stepper label="How many: {troop.monster.name}" bind:value={troop.count} />
              <span class="name clip grow">{troop.monster.name}</span>
              <label class="line small">
                <input
                  type="checkbox"
                  aria-label="Hidden from the players: {troop.monster.name}"
                  bind:checked={troop.hidden}
                />Hidden
              </label>
              <button
                type="button"
                class="bare slim"
                aria-label="Take out {troop.monster.name}"
                onclick={() => tray.troops.splice(i, 1)}
              >
                <X />
              </button>
            </div>
          {:else}
            <p class="muted">
              Add monsters from the list, to fight now or to prepare for later. Each rolls its own hit points,
              and their number can be dice, such as 2d4.
            </p>
          {/each}
          <Field label="The fight’s name" bind:value={tray.name} />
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
              onclick={() => takeUp(trayOf(id, fight))}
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
      {#if original}
        <button type="button" class="changes" disabled={empty} onclick={() => prepare(tray.from)}>
          <span class="clip">Save the changes to {original.name}</span>
        </button>
      {/if}
      {#if !empty}<button type="button" onclick={joinParty}>Into the party</button>{/if}
      <button type="button" disabled={empty} onclick={() => prepare(null)}>Prepare for later</button>
      <button class="primary" disabled={empty}>
        {game.state.fight ? 'Add to the fight' : 'Start the fight'}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
    gap: var(--s6);
  }
  .changes {
    max-width: 24em;
  }
</style>
