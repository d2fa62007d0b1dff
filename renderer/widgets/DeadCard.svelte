<script lang="ts">
  import { counted, percent } from '@vigil/rules/base/phrases';
  import { objection } from '@vigil/rules/base/refusal';
  import { raisingOutlook } from '@vigil/rules/forecast/outlook';
  import { bedDaysOwed } from '@vigil/rules/model/conditions';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { RAISING_SPELL_IDS, RAISING_SPELLS, type RaisingSpell } from '@vigil/rules/model/cures';
  import { isBeyondRaiseDead, lastDayToRaise, requireRaisable } from '@vigil/rules/rules/hereafter/raising';
  import type { Snippet } from 'svelte';
  import { useGame } from '../state/game.svelte';
  import Check from '../ui/Check.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberTyped, numberWithin } from '../ui/typed';

  const { creature, children }: { creature: Creature; children?: Snippet } = $props();
  const game = useGame();
  const levels = $state({
    'raise-dead': `${RAISING_SPELLS['raise-dead'].usualLevel}`,
    resurrection: `${RAISING_SPELLS.resurrection.usualLevel}`,
  });
  let despiteRace = $state(false);
  const died = $derived(creature.death?.day ?? game.state.day);
  const daysDead = $derived(game.state.day - died);
  const hopeless = $derived(objection(() => requireRaisable(creature)));

  function timeLeft(spell: RaisingSpell, level: number): string {
    const last = lastDayToRaise(died, spell, level);
    const days = last - game.state.day;
    if (days === 0) return 'Today is the last day';
    return days > 730
      ? `${Math.floor(days / 365)} years left`
      : `${counted(days, 'day')} left, until ${game.date(last)}`;
  }

  function cost(raised: Creature): string {
    const [{ con, maxHp, hp }, owed] = [raised, bedDaysOwed(raised)];
    const max = maxHp === creature.maxHp ? '' : `, maximum hp ${creature.maxHp} → ${maxHp}`;
    return `Con ${creature.con} → ${con}${max}; returns at ${hp} hp${owed > 0 ? ` and owes ${counted(owed, 'day')} in bed` : ''}`;
  }
</script>

<article class="card stack" aria-label={creature.name}>
  <header class="line">
    <h2 class="clip">† {creature.name}</h2>
    <span class="muted grow">
      Died of {creature.death?.cause}{creature.death?.inBattle ? ' in battle' : ''}, {game.date(died, 'long')} ({daysDead ===
      0
        ? 'today'
        : `${counted(daysDead, 'day')} ago`})
    </span>
  </header>
  {#if hopeless}
    <p>{hopeless}</p>
  {:else}
    {#if creature.soul?.ending}<p class="banner">
        This soul’s story has ended ({creature.soul.ending}). Whether it can be called back is yours to
        decide.
      </p>{/if}
    {#each RAISING_SPELL_IDS as spell (spell)}
      {const level = $derived(numberWithin(levels[spell], 1, 99) ?? 1)}
      {const outlook = $derived(raisingOutlook(game.state, creature, spell, level))}
      {const barred = $derived(spell === 'raise-dead' && isBeyondRaiseDead(creature))}
      {#if barred}<Check
          label="Raise dead does not work on an elf. Rule that it does"
          bind:checked={despiteRace}
        />{/if}
      <div class="line">
        <button
          class="cast"
          disabled={typeof outlook === 'string' || (barred && !despiteRace)}
          onclick={() =>
            game.run({
              type: 'raise',
              who: creature.id,
              spell,
              casterLevel: numberTyped(levels[spell]),
              ...(barred && { despiteRace }),
            })}
        >
          {RAISING_SPELLS[spell].name}
        </button>
        <span class="muted small level">at level</span>
        <Stepper
          label="Caster’s level for {RAISING_SPELLS[spell].name.toLowerCase()}"
          bind:value={levels[spell]}
        />
        {#if typeof outlook === 'string'}
          <p class="warning grow">{outlook}</p>
        {:else}
          <p class="grow">
            <b>{percent(outlook.chance)} to succeed.</b>
            {timeLeft(spell, level)}.<br /><span class="muted">{cost(outlook.raised)}.</span>
          </p>
        {/if}
      </div>
    {/each}
  {/if}
  {@render children?.()}
</article>

<style>
  article {
    max-width: 1200px;
    border-left: 3px solid var(--grey);
  }
  header {
    align-items: baseline;
  }
  h2 {
    max-width: 50%;
  }
  .cast {
    width: 8.5em;
  }
  .level {
    white-space: nowrap;
  }
  .line > p {
    margin-left: var(--s3);
  }
</style>
