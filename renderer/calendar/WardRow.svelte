<script lang="ts">
  import { figure } from '@vigil/rules/base/phrases';
  import { hpOf } from '@vigil/rules/model/creature';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { cureListOf } from '@vigil/rules/rules/character/spell-slots';
  import { isHealer } from '@vigil/rules/rules/recovery/healers';
  import { careOn } from '@vigil/rules/rules/recovery/plan';
  import { listWords } from '@vigil/rules/text/healer-words';
  import { ailments, bedCount, outcomeOf } from '@vigil/rules/text/ward-words';
  import { useGame } from '../state/game.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import CureMenu from '../widgets/CureMenu.svelte';
  import Mark from '../widgets/Mark.svelte';
  import type { Timeline } from '../widgets/timeline';
  import HpLine from './HpLine.svelte';
  import PlanMenu from './PlanMenu.svelte';
  import WardCells from './WardCells.svelte';

  const {
    timeline,
    creature,
    row,
    days,
    firstDay,
    width,
  }: {
    timeline: Timeline;
    creature: Creature;
    row: number;
    days: number[];
    firstDay: number;
    width: number;
  } = $props();
  const game = useGame();
  const left = $derived(((days[0] ?? firstDay) - firstDay) * width);
  const outcome = $derived(outcomeOf(timeline.state, creature, timeline.forecast));
  const weakness = $derived(ailments(creature, timeline.state.minute));
  const tends = $derived(careOn(creature, timeline.state.day).tends);
</script>

<div
  role="row"
  aria-label={creature.name}
  aria-rowindex={row + 2}
  style:top="calc(var(--head) + {row} * var(--ward-row))"
>
  <div role="rowheader" class="label">
    <span class="line top">
      <span class="name clip" title={creature.name}>{creature.name}</span>
      <span class={['small hp', { blood: creature.hp <= 0 && !creature.death }]}>
        {figure(hpOf(creature))}/{creature.maxHp}
      </span>
      <Dropdown label="Plan for {creature.name}" class="slim bare muted push">
        {#snippet face()}Plan{/snippet}
        <PlanMenu who={[creature.id]} from={game.state.day} to={null} />
      </Dropdown>
      {#if !creature.death && isHealer(creature)}
        <button
          class={['slim bare', !tends && 'muted']}
          aria-pressed={tends}
          aria-label="{creature.name} tends the others"
          data-tip="From today on: {listWords(cureListOf(creature)) || 'nursing'}"
          onclick={() =>
            game.run({
              type: 'plan',
              who: [creature.id],
              from: game.state.day,
              to: null,
              care: { tends: !tends },
            })}
        >
          <Mark mark="tends" />
        </button>
      {/if}
      {#if creature.death}<button class="slim bare muted" onclick={() => (game.view = 'hereafter')}>
          Raise
        </button>{:else}<CureMenu patients={[creature]} bare />{/if}
    </span>
    <span class="muted clip count" title={bedCount(creature, game.rules)}>
      {bedCount(creature, game.rules)}
    </span>
    {#if weakness}<span class="warning clip count" title={weakness}>{weakness}</span>{/if}
  </div>
  <span style:width="{left}px"></span>
  <WardCells {timeline} {creature} {days} {row} />
  <HpLine records={days.map((day) => timeline.recordOf(creature.id, day))} {left} {width} />
  <div role="gridcell" class="outcome">
    <span class="clip {outcome.tone}" title={outcome.text}>{outcome.text}</span>
    <span class="muted count" title={outcome.sums?.[0]}>{outcome.sums?.[0]}</span>
  </div>
</div>

<style>
  [aria-pressed] {
    flex: none;
  }
  [aria-pressed] :global(*) {
    color: inherit;
  }
  [role='row'] {
    position: absolute;
    inset-inline: 0;
    display: flex;
    height: var(--ward-row);
    border-bottom: 1px solid var(--rule);
  }
  .top {
    gap: var(--s2);
    height: var(--text-lg);
  }
  .top > :global(button) {
    padding-inline: var(--s1);
    font-size: var(--text-xs);
  }
  .hp {
    white-space: nowrap;
  }
  .count {
    font-size: var(--text-xs);
    line-height: 1.25;
  }
</style>
