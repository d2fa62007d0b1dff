<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { folded, gold } from '@vigil/rules/base/phrases';
  import type { Command } from '@vigil/rules/commands/commands';
  import type { Physician, Terms } from '@vigil/rules/model/care-schema';
  import { partyOf } from '@vigil/rules/model/roster';
  import { proposedList } from '@vigil/rules/rules/character/spell-slots';
  import { accountsOf, PHYSICIAN_SLOTS } from '@vigil/rules/rules/recovery/physicians';
  import { listWords } from '@vigil/rules/text/healer-words';
  import { dequal } from 'dequal';
  import { Draft } from '../state/draft';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import DraftBanner from '../ui/DraftBanner.svelte';
  import Field from '../ui/Field.svelte';
  import { numberOrBlank, numberTyped, numberWithin } from '../ui/typed';
  import { cureListForm, cureListFrom, type CureListForm } from '../widgets/cure-list-form';
  import CureListFields from '../widgets/CureListFields.svelte';

  interface Form {
    /** The physician that it was taken from. */
    from: string | null;
    name: string;
    slots: string;
    fee: string;
    member: string | null;
    priest: { level: string; cures: CureListForm; byTheBook: boolean } | null;
  }

  /** `hiring` is for a plan that is waiting for its physician: the one action that keeps him and makes the plan. */
  const { hiring }: { hiring?: (terms: Terms) => Command } = $props();
  const game = useGame();
  const BLANK: Form = {
    from: null,
    name: '',
    slots: `${PHYSICIAN_SLOTS}`,
    fee: '',
    member: null,
    priest: null,
  };
  const PRIEST = 'a priest';
  const listAt = (level: string): CureListForm =>
    cureListForm(proposedList('cleric', numberWithin(level, 1, 99) ?? 0, 17));
  let untouched = $state.raw(BLANK);
  let form = $state({ ...BLANK });
  const draft = new Draft<Form>(game.id, 'physician');
  let left = $state.raw(draft.read());
  $effect(() => draft.keep(work() ?? left));

  const kept = $derived(accountsOf(game.state));
  const edited = $derived(kept.find(({ id }) => id === form.from));
  // Nobody is kept twice, since a typed line could not tell the two apart.
  const sheet = $derived(game.state.creatures[form.member ?? '']);
  const known = $derived(
    edited ?? kept.find(({ name }) => folded(name) === folded(sheet?.name ?? form.name.trim())),
  );

  function work(): Form | null {
    return dequal($state.snapshot(form), untouched) ? null : $state.snapshot(form);
  }

  function startFrom(start: Form): void {
    [untouched, form] = [start, structuredClone(start)];
  }

  function edit({ id, name, slots, fee, member, priest }: Physician): void {
    left = work() ?? left;
    startFrom({
      from: id,
      name,
      slots: `${slots}`,
      fee: `${fee}`,
      member,
      priest: priest ? { ...priest, level: `${priest.level}`, cures: cureListForm(priest.cures) } : null,
    });
  }

  function setWho(who: string | null): void {
    form.member = who === PRIEST ? null : who;
    form.priest = who === PRIEST ? { level: '7', cures: listAt('7'), byTheBook: true } : null;
  }

  function resume(): void {
    if (left) [form, left, untouched] = [{ ...left }, work(), BLANK];
  }

  async function submit(): Promise<boolean> {
    const { member, priest } = $state.snapshot(form);
    const physician = {
      id: known?.id ?? mintId('physician'),
      member,
      name: sheet?.name ?? form.name,
      slots: priest ? 0 : (sheet?.healingSlots ?? numberTyped(form.slots)),
      ...(priest && {
        priest: { ...priest, level: numberTyped(priest.level), cures: cureListFrom(priest.cures) },
      }),
      fee: numberOrBlank(form.fee) ?? 0,
    };
    if (!(await game.run(hiring?.(physician) ?? { type: 'keepPhysician', physician }))) return false;
    if (left && left.name === form.name && left.member === member) left = null;
    startFrom(BLANK);
    draft.keep(left);
    return hiring !== undefined;
  }
</script>

<Dialog title="Physicians and priests" {submit}>
  {#if game.state.options.physician === 'off'}
    <p class="banner line">
      <span class="grow">
        This campaign’s rules have no physicians, so one would heal nobody. Priests still do.
      </span>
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
    attends while he can do some good, and then goes. A hired priest casts his list each day on those who are
    planned under him.
  </p>
  {#if kept.length > 0}
    <table>
      <thead>
        <tr>
          <th scope="col">Name</th><th scope="col">Slots or cures</th><th scope="col">A day</th><th
            scope="col"
          >
            Owed
          </th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each kept as physician (physician.id)}
          {const { id, name, slots, fee, owed, dismissed, member, priest } = $derived(physician)}
          <tr>
            <th scope="row">
              {name}{#if dismissed || game.state.creatures[member ?? '']?.away}<span class="muted">
                  , {dismissed ? 'dismissed' : 'away'}
                </span>{/if}
            </th>
            <td class={{ warning: !priest && slots < PHYSICIAN_SLOTS }}>
              {#if priest}{listWords(priest.cures, true)}{:else}{slots}{slots < PHYSICIAN_SLOTS
                  ? ', too few'
                  : ''}{/if}
            </td>
            <td>{gold(fee)}{priest?.byTheBook ? ' and by the point' : ''}</td>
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
  {#if left}<DraftBanner
      text="You left {(left.member ? game.state.creatures[left.member]?.name : left.name) ||
        'a physician'} unsaved."
      discard={() => (left = null)}
      {resume}
    />{/if}
  <div class="fields">
    <Choice
      label="Who"
      span="two"
      choices={[
        [null, 'Someone hired'],
        ...(hiring ? [] : [[PRIEST, 'A hired priest'] as const]),
        ...partyOf(game.state).map(({ id, name }) => [id, name] as const),
      ]}
      bind:value={() => (form.priest ? PRIEST : form.member), setWho}
    />
    {#if form.member === null}
      <Field label="Name" span="two" bind:value={form.name} />
      {#if form.priest}{const priest = $derived(form.priest)}<Field
          label="Level"
          bind:value={() => priest.level, (level) => Object.assign(priest, { level, cures: listAt(level) })}
        />
      {:else}<Field label="Healing slots" bind:value={form.slots} />{/if}
    {/if}
    <Field label="Gp a day" placeholder="0" bind:value={form.fee} />
    {#if form.priest}
      <CureListFields hands={false} bind:list={form.priest.cures} />
      <div class="all">
        <Check
          label="And the book’s prices: 10 to 50 gp a point, and 500 for cure disease"
          bind:checked={form.priest.byTheBook}
        />
      </div>
    {/if}
  </div>
  {#snippet buttons()}
    {#if edited}<button type="button" onclick={() => startFrom(BLANK)}>Cancel the edit</button>{/if}
    <button class="primary">
      <span class="clip">
        {known?.dismissed === false
          ? `Save the changes to ${known.name}`
          : `Keep this ${form.priest ? 'priest' : 'physician'}`}
      </span>
    </button>
  {/snippet}
</Dialog>

<style>
  td,
  thead th {
    white-space: nowrap;
  }
  .primary {
    max-width: 60%;
  }
</style>
