<script lang="ts">
  import { capitalised } from '@vigil/rules/base/phrases';
  import { ABILITY_NAMES } from '@vigil/rules/model/abilities';
  import { CLASS_GROUPS, CLASSES, groupOf } from '@vigil/rules/model/classes';
  import { WITHOUT_CON } from '@vigil/rules/model/creature';
  import type { NewSheet } from '@vigil/rules/model/creature-schema';
  import { hitDiceTyped } from '@vigil/rules/model/hit-dice';
  import { RACES } from '@vigil/rules/model/races';
  import { proposedFor } from '@vigil/rules/rules/character/spell-slots';
  import { listWords } from '@vigil/rules/text/healer-words';
  import { untrack } from 'svelte';
  import { Draft } from '../state/draft';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import DraftBanner from '../ui/DraftBanner.svelte';
  import Field from '../ui/Field.svelte';
  import { notices } from '../ui/notices.svelte';
  import { cureListForm, cureListFrom } from '../widgets/cure-list-form';
  import CureListFields from '../widgets/CureListFields.svelte';
  import ConditionFields from './ConditionFields.svelte';
  import { changesBetween, formOf, sheetFrom, typedOver, type SheetForm } from './sheet-form';

  /** `healer` opens it at his list of cures. */
  const { who, healer = false }: { who: string | null; healer?: boolean } = $props();
  const game = useGame();
  const creature = untrack(() => game.state.creatures[who ?? ''] ?? null);
  // A monster has no Con of its own, and none is guessed for it.
  const conUnknown = creature !== null && !game.state.party.includes(creature.id);
  let before = { ...formOf(creature), ...(conUnknown && { con: '' }) };
  let form = $state(structuredClone(before));
  let another = $state(false);
  let overruling = $state(creature?.role === 'monster');
  let fields: HTMLElement;
  const draft = new Draft<Partial<SheetForm>>(game.id, `sheet ${creature?.id ?? 'new'}`);
  // Only offered, since Esc may have been meant.
  let left = $state.raw(draft.read());
  $effect(() => draft.keep(typedOver(before, $state.snapshot(form)) ?? left));

  const proposed = $derived.by(() => {
    const { className = '', group = 'warrior', level, levels = [], wis } = sheetFrom(form);
    return proposedFor({ className, group, levels, level: Number(level) || 0, wis: Number(wis) || null });
  });

  function resume(): void {
    [form, left] = [{ ...form, ...left }, null];
  }

  function setClass(className: string): void {
    form.className = className;
    form.group = groupOf(className) ?? form.group;
  }

  /** One who is entered below 0 is taken to be bleeding, and the box shows it. */
  function setHp(hp: string): void {
    const below = (typed: string): boolean => /^\s*[-−]\d/.test(typed);
    if (!creature && below(hp) !== below(form.hp)) [form.woundsOpen, overruling] = [below(hp), true];
    form.hp = hp;
  }

  async function save(typed: SheetForm): Promise<boolean> {
    if (creature) {
      const changes = changesBetween(before, typed);
      if (conUnknown && typed.nearDeath) changes.con = sheetFrom(typed).con;
      return Object.keys(changes).length === 0 || game.run({ type: 'overrule', who: creature.id, changes });
    }
    const id = mintId('pc');
    const beast = hitDiceTyped(typed.level) && !typed.con.trim() && WITHOUT_CON;
    if (
      !(await game.run({
        type: 'addCharacters',
        characters: [{ id, sheet: { ...sheetFrom(typed), ...beast } as NewSheet }],
      }))
    )
      return false;
    game.selection.set([id]);
    return true;
  }

  async function submit(): Promise<boolean> {
    const typed = $state.snapshot(form);
    if (!(await save(typed))) return false;
    left = null;
    before = another ? { ...formOf(null), role: typed.role } : typed;
    form = structuredClone(before);
    draft.keep(null);
    if (!another) return true;
    notices.say(`${typed.name} has joined the party.`);
    fields.querySelector('input')?.focus();
    return false;
  }
</script>

<Dialog title={creature ? `Edit ${creature.name}` : 'A new character'} {submit}>
  {#if left}<DraftBanner text="You left this sheet unsaved." discard={() => (left = null)} {resume} />{/if}
  <div class="fields" bind:this={fields}>
    <Field label="Name" span="two" bind:value={form.name} />
    <Field label="Class" list="classes" placeholder="Fighter" bind:value={() => form.className, setClass} />
    <Field
      label="Level"
      data-tip="For a beast give its Hit Dice, such as 2+2 HD, and no class"
      bind:value={form.level}
    />
    <Field label="Maximum hp" bind:value={form.maxHp} />
    <Field label="Con" bind:value={form.con} />
    <datalist id="classes">
      {#each Object.values(CLASSES).flat() as name (name)}<option>{name}</option>{/each}
    </datalist>

    {#if !creature}<p class="all eyebrow rest">The rest can wait</p>{/if}
    <Field label="Current hp" placeholder="Full" bind:value={() => form.hp, setHp} />
    {#each ['str', 'dex', 'int', 'wis', 'cha'] as const as ability (ability)}<Field
        label={ABILITY_NAMES[ability]}
        bind:value={form[ability]}
      />{/each}
    <Field label="AC" bind:value={form.ac} />
    <Field label="Healing slots" bind:value={form.healingSlots} />
    <Choice
      label="Group"
      choices={[[null, ''], ...CLASS_GROUPS.map((group) => [group, capitalised(group)] as const)]}
      bind:value={form.group}
    />
    <Field label="Player" bind:value={form.player} />
    <Choice
      label="Role"
      span="two"
      choices={[
        ['pc', 'Player character'],
        ['henchman', 'Henchman'],
        ['monster', 'Foe or captive'],
      ] as const}
      bind:value={form.role}
    />
    <Field label="Race" span="two" list="races" placeholder="Human" bind:value={form.race} />
    <datalist id="races">
      {#each RACES as race (race)}<option>{race}</option>{/each}
    </datalist>
    <Field label="Bonus to saves" bind:value={form.saveBonus} />
    <div class="three herbs"><Check label="Knows Herbalism" bind:checked={form.herbalism} /></div>
    {#if hitDiceTyped(form.level)}<Field
        label="Damage"
        span="all"
        placeholder="2d4"
        bind:value={form.damage}
      />{/if}
    <label class="field all"><span>Notes</span><textarea bind:value={form.notes}></textarea></label>
  </div>
  <details open={healer}>
    <summary>Cures each day: {listWords(form.cures ? cureListFrom(form.cures) : proposed) || 'none'}</summary>
    <div class="fields">
      <CureListFields bind:list={() => form.cures ?? cureListForm(proposed), (list) => (form.cures = list)} />
      <p class="all line muted small">
        {#if form.cures}This list is his own, and stays as it is.<button
            type="button"
            class="slim"
            onclick={() => (form.cures = null)}
          >
            Go by his level again
          </button>
        {:else}Proposed from his class, level and Wisdom, and it follows them until you change a number.{/if}
      </p>
    </div>
  </details>
  <details>
    <summary>THAC0 and saves: {form.thac0 || form.saves ? 'his own' : 'by the tables'}</summary>
    <div class="fields">
      <Field label="THAC0" span="two" placeholder="By the table" bind:value={form.thac0} />
      <Field
        label="Five saves"
        span="three"
        placeholder="By the table; or 13/15/14/16/16"
        bind:value={form.saves}
      />
      <p class="all muted small">Give them without Strength, race or magic, which Vigil adds.</p>
    </div>
  </details>
  <details bind:open={overruling}>
    <summary>Wounds, weakness and death, by hand</summary>
    <p class="muted small">
      What you set here is logged as your ruling. No die is rolled for it, and no after-effect follows.
    </p>
    <ConditionFields bind:form />
  </details>
  {#snippet buttons()}
    {#if !creature}<Check label="Then add another" bind:checked={another} />{/if}
    <button class="primary push">{creature ? 'Save' : 'Add'}</button>
  {/snippet}
</Dialog>

<style>
  .herbs {
    align-self: end;
    padding-bottom: var(--s2);
  }
  .rest {
    margin-top: var(--s3);
  }
  details p {
    margin-block: var(--s2) var(--s4);
  }
</style>
