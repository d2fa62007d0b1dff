<script lang="ts">
  import { capitalised } from '@vigil/rules/base/phrases';
  import type { Command } from '@vigil/rules/commands/commands';
  import { healersOf } from '@vigil/rules/forecast/planned';
  import { ACTIVITY_NAMES, UNFED_MEANS } from '@vigil/rules/model/care';
  import type { Care } from '@vigil/rules/model/care-schema';
  import { PRIORITIES } from '@vigil/rules/model/cure-lists';
  import { isHealer } from '@vigil/rules/rules/recovery/healers';
  import { physiciansOf, priestsOf } from '@vigil/rules/rules/recovery/physicians';
  import { careOn } from '@vigil/rules/rules/recovery/plan';
  import { PRIORITY_WORDS } from '@vigil/rules/text/healer-words';
  import { namesOf } from '@vigil/rules/text/ward-words';
  import { untrack } from 'svelte';
  import CorrectionDialog from '../dialogs/CorrectionDialog.svelte';
  import { useGame } from '../state/game.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Mark from '../widgets/Mark.svelte';
  import type { MarkId } from '../widgets/marks';
  import DayDialog from './DayDialog.svelte';
  import PhysiciansDialog from './PhysiciansDialog.svelte';
  import PursuitDialog from './PursuitDialog.svelte';

  /** A null `to` is for good. Days that are over are changed by a correction. */
  const { who, from, to }: { who: string[]; from: number; to: number | null } = $props();
  const game = useGame();
  let onward = $state(untrack(() => to === null));
  const past = $derived(from < game.state.day);
  const last = $derived(onward ? null : (to ?? from));
  const span = $derived(
    last === null
      ? `From ${game.date(from)} on`
      : last === from
        ? game.date(from, 'full')
        : `${game.date(from)} to ${game.date(last)}`,
  );

  const creatures = $derived(who.flatMap((id) => game.state.creatures[id] ?? []));
  const alone = $derived(creatures.length === 1 ? creatures[0] : undefined);
  const healers = $derived(creatures.filter(isHealer).map(({ id }) => id));
  const priests = $derived(priestsOf(game.state));
  const lodged = $derived(creatures.every((one) => careOn(one, from).lodged));

  function plan(care: Partial<Care>, until = last, whom = who): void {
    const command: Command = { type: 'plan', who: whom, from, to: until, care, afterFight: until === null };
    if (past) dialogs.open(CorrectionDialog, { subject: { day: from, command } });
    else void game.run(command);
  }

  function hire(): void {
    const days = { who, from, to: last };
    dialogs.open(PhysiciansDialog, {
      hiring: (hire) => ({ type: 'adoptPlans', hire, plans: [{ ...days, care: { physician: hire.id } }] }),
    });
  }
</script>

{#snippet choice(name: string, mark: MarkId | null, key: string, choose: () => void, hint?: string)}
  <button class="item" aria-keyshortcuts={key} title={hint} onclick={choose}>
    <span class="icon">
      {#if mark}<Mark {mark} />{/if}
    </span><span class="clip">
      {name}{#if hint}<small class="muted" aria-hidden="true">{hint}</small>{/if}
    </span>{#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
  </button>
{/snippet}

<header>
  <p class="name">{namesOf(creatures)}</p>
  <p class="muted small">{span}{past ? ': a correction of the past' : ''}</p>
</header>
{@render choice(ACTIVITY_NAMES.bed, 'bed', 'B', () => plan({ activity: 'bed' }))}
{#if !past}{@render choice('Bed until healed', 'fullyHealed', 'H', () =>
    plan({ activity: 'bed', untilHealed: true }, null),
  )}{/if}
{@render choice(ACTIVITY_NAMES.rest, 'rest', 'R', () => plan({ activity: 'rest' }))}
{@render choice(ACTIVITY_NAMES.active, 'active', 'A', () => plan({ activity: 'active' }))}
<hr />
{#if healers.length > 0}
  {@render choice('Tends the others', 'tends', 'T', () => plan({ tends: true }, last, healers))}
  {@render choice('Does not tend', null, 'K', () => plan({ tends: false }, last, healers))}
  {#if from === game.state.day}{@render choice('Casts what is left, now', 'cured', 'C', () =>
      game.run({ type: 'castCures', who: healers }),
    )}{/if}
  <hr />
{/if}
{@render choice('Unfed', 'unfed', 'U', () => plan({ fed: false }), UNFED_MEANS)}
{@render choice('Fed', null, 'F', () => plan({ fed: true }))}
{#if game.state.options.physician !== 'off'}
  <hr />
  {#each physiciansOf(game.state) as { id, name }, i (id)}{@render choice(
      `Under ${name}`,
      'physician',
      i < 9 ? `${i + 1}` : '',
      () => plan({ physician: id }),
    )}{/each}
  {#if !past}{@render choice('Under a new physician…', 'physician', 'P', hire)}{/if}
  {@render choice('No physician', null, 'N', () => plan({ physician: null }))}
{/if}
{#each priests as { id, name } (id)}{@render choice(`Cured by ${name}`, 'cured', '', () =>
    plan({ priest: id }),
  )}{/each}
{#if priests.length > 0}{@render choice('No hired priest', null, '', () => plan({ priest: null }))}{/if}
<hr />
{#if past || !lodged}{@render choice('Lodging in town', 'lodged', 'L', () => plan({ lodged: true }))}{/if}
{#if past || lodged}{@render choice('Not lodging', null, past ? 'G' : 'L', () =>
    plan({ lodged: false }),
  )}{/if}
{#if !past}{@render choice('Training or another activity…', 'pursuit', 'Y', () =>
    dialogs.open(PursuitDialog, { who, from, to: last }),
  )}{/if}
{#if alone && !past && healersOf(game.state).length + priests.length > 0}
  <div class="line priority" role="group" aria-label="His place with the healers">
    <span class="muted small">Cured</span>
    {#each PRIORITIES as priority (priority)}
      <button
        class="slim"
        aria-pressed={alone.priority === priority}
        onclick={() =>
          alone.priority === priority || game.run({ type: 'overrule', who: alone.id, changes: { priority } })}
      >
        {capitalised(PRIORITY_WORDS[priority])}
      </button>
    {/each}
  </div>
{/if}
<hr />
{#if !past}
  <div data-stay>
    {@render choice(
      onward ? (to === null || to === from ? 'That day only' : 'Those days only') : 'And every day after',
      null,
      'O',
      () => (onward = !onward),
    )}
  </div>
{/if}
{@render choice('Notes and all of that day…', null, 'D', () => dialogs.open(DayDialog, { day: from }))}

<style>
  .priority {
    padding: var(--s2) var(--s3);
  }
  header {
    width: 270px;
    padding: var(--s1) var(--s3) var(--s3);
  }
  button {
    max-width: 270px;
  }
  small {
    margin-left: var(--s3);
  }
  .icon {
    display: flex;
    flex: none;
    width: var(--icon);
  }
</style>
