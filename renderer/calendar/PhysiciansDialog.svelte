<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { gold } from '@vigil/rules/base/phrases';
  import type { Command } from '@vigil/rules/commands/commands';
  import type { Physician, Terms } from '@vigil/rules/model/care-schema';
  import { partyOf } from '@vigil/rules/model/roster';
  import { accountsOf, PHYSICIAN_SLOTS } from '@vigil/rules/rules/recovery/physicians';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { numberOrBlank, numberTyped } from '../ui/typed';

  /** `hiring` is for a plan that is waiting for its physician: the one action that keeps him and makes the plan. */
  const { hiring }: { hiring?: (terms: Terms) => Command } = $props();
  const game = useGame();
  const blank = (): { id: string; name: string; slots: string; fee: string; member: string | null } => ({
    id: mintId('physician'),
    name: '',
    slots: `${PHYSICIAN_SLOTS}`,
    fee: '',
    member: null,
  });
  let form = $state(blank());
  const kept = $derived(accountsOf(game.state));

  function edit({ id, name, slots, fee, member }: Physician): void {
    form = { id, name, slots: `${slots}`, fee: `${fee}`, member };
  }

  async function submit(): Promise<boolean> {
    const { id, member } = form;
    const sheet = game.state.creatures[member ?? ''];
    const physician = {
      id,
      member,
      name: sheet?.name ?? form.name,
      slots: sheet?.healingSlots ?? numberTyped(form.slots),
      fee: numberOrBlank(form.fee) ?? 0,
    };
    if (hiring) return game.run(hiring(physician));
    if (await game.run({ type: 'keepPhysician', physician })) form = blank();
    return false;
  }
</script>

<Dialog title="Physicians" {submit}>
  {#if game.state.options.physician === 'off'}
    <p class="banner line">
      <span class="grow">This campaign’s rules have no physicians, so one would heal nobody.</span>
      <button
        type="button"
        onclick={() => game.run({ type: 'setOptions', options: { physician: 'replaces' } })}
      >
        Allow them
      </button>
    </p>
  {/if}
  <p class="muted">
    A physician restores a point a day for each Healing slot, and keeps anyone below 0 from sinking. The fee
    is due for each day of attending anyone. One who is planned for set days stays for all of them. Any other
    attends while he can do some good, and then goes.
  </p>
  {#if kept.length > 0}
    <table>
      <thead>
        <tr>
          <th scope="col">Name</th><th scope="col">Slots</th><th scope="col">A day</th><th scope="col">
            Owed
          </th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each kept as physician (physician.id)}
          {const { id, name, slots, fee, owed, dismissed, member } = $derived(physician)}
          <tr>
            <th scope="row">
              {name}{#if dismissed || game.state.creatures[member ?? '']?.away}<span class="muted">
                  , {dismissed ? 'dismissed' : 'away'}
                </span>{/if}
            </th>
            <td class={{ warning: slots < PHYSICIAN_SLOTS }}>
              {slots}{slots < PHYSICIAN_SLOTS ? ', too few' : ''}
            </td>
            <td>{gold(fee)}</td>
            <td>{gold(owed)}</td>
            <td class="buttons">
              <button
                type="button"
                class="slim"
                aria-label="Pay {name}"
                disabled={owed === 0}
                onclick={() => game.run({ type: 'payPhysician', id })}
              >
                Pay
              </button>
              <button
                type="button"
                class="bare slim"
                aria-label="Edit {name}"
                onclick={() => edit(physician)}
              >
                <Pencil />
              </button>
              <button
                type="button"
                class="bare slim"
                aria-label="Dismiss {name}"
                disabled={dismissed}
                onclick={() => game.run({ type: 'dismissPhysician', id })}
              >
                <X />
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <div class="fields">
    <Choice
      label="Who"
      span="two"
      choices={[[null, 'Someone hired'], ...partyOf(game.state).map(({ id, name }) => [id, name] as const)]}
      bind:value={form.member}
    />
    {#if form.member === null}
      <Field label="Name" span="two" bind:value={form.name} />
      <Field label="Healing slots" bind:value={form.slots} />
    {/if}
    <Field label="Gp a day" placeholder="0" bind:value={form.fee} />
  </div>
  {#snippet buttons()}<button class="primary">
      {game.state.physicians[form.id]?.dismissed === false ? 'Save' : 'Keep this physician'}
    </button>{/snippet}
</Dialog>
