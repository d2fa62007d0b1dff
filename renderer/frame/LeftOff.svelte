<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { figure } from '@vigil/rules/base/phrases';
  import { isFit } from '@vigil/rules/model/creature';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { partyOf } from '@vigil/rules/model/roster';
  import { MINUTES_IN, timeOfDay } from '@vigil/rules/model/time';
  import { fallingDue } from '@vigil/rules/rules/clock/deadlines';
  import { countdown } from '@vigil/rules/text/deadline-words';
  import { roundName } from '@vigil/rules/text/fight-words';
  import { runningOut } from '@vigil/rules/text/running-out';
  import { ailments } from '@vigil/rules/text/ward-words';
  import { useGame } from '../state/game.svelte';
  import { when } from '../ui/when';

  const game = useGame();
  const SHOWN = 6;
  const { day, minute, round, fight, nights } = $derived(game.state);
  const night = $derived(nights.at(-1));
  const last = $derived(game.log.at(-1));
  const unfit = $derived(
    partyOf(game.state).filter(
      (one) => one.role !== 'monster' && !one.death?.final && (!isFit(one) || one.drains.length > 0),
    ),
  );
  const due = $derived([
    ...runningOut(game.state)
      .filter(({ minutes }) => minutes < MINUTES_IN.day)
      .map(({ name, holder, end }) => `${name}${holder && ` (${holder})`} ${end}`),
    ...fallingDue(game.state).map((one) => `${one.text}, ${countdown(day, one.day)}`),
  ]);
  const more = (count: number): string => (count > SHOWN ? ` · and ${count - SHOWN} more` : '');
  const standing = (one: Creature): string =>
    one.death
      ? `${one.name} dead`
      : [`${one.name} ${figure(one.hp)}/${one.maxHp}`, ailments(one, minute)].filter(Boolean).join(', ');
</script>

<section class="card" aria-label="Where we left off">
  <div class="line">
    <h2 class="grow">Where we left off</h2>
    {#if last}<span class="muted small">Last played {when(last.at)}</span>{/if}
    <button class="bare" aria-label="Close" onclick={() => (game.leftOff = false)}><X /></button>
  </div>
  <dl>
    <dt>Play stopped</dt>
    <dd>
      {game.date(day, 'long')} at {timeOfDay(minute)}{fight
        ? `, in ${roundName(round).toLowerCase()} of ${fight.name || 'a fight'}`
        : ''}
    </dd>
    {#if night?.note}
      <dt>Your note{night.minute === minute ? '' : `, from ${game.date(night.day)}`}</dt>
      <dd class="note">{night.note}</dd>
    {/if}
    <dt>Hurt or ill</dt>
    <dd>{unfit.slice(0, SHOWN).map(standing).join(' · ') || 'Nobody'}{more(unfit.length)}</dd>
    <dt>Due next</dt>
    <dd>{due.slice(0, SHOWN).join(' · ') || 'Nothing'}{more(due.length)}</dd>
  </dl>
</section>

<style>
  section {
    flex: none;
    margin: var(--s3) var(--s5);
  }
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: var(--s2) var(--s5);
  }
  dt {
    color: var(--muted);
  }
  .note {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 8;
    line-clamp: 8;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
