<script lang="ts">
  import { capitalised, counted, figure } from '@vigil/rules/base/phrases';
  import { cureOutlook, curesAtHand, priceOfComingBack, spiritsOutlook } from '@vigil/rules/forecast/outlook';
  import type { Peril } from '@vigil/rules/forecast/triage';
  import { CURES } from '@vigil/rules/model/cures';
  import type { Harm } from '@vigil/rules/model/rule-set';
  import { thresholdsOf } from '@vigil/rules/rules/near-death/lasting-harm';
  import { traitsOf } from '@vigil/rules/rules/near-death/traits';
  import { conditionWords } from '@vigil/rules/text/condition-words';
  import { dangerOf, outlookText, priceWords, untendedOf } from '@vigil/rules/text/peril-words';
  import { statusTag } from '@vigil/rules/text/tags';
  import { useGame } from '../state/game.svelte';
  import BindButton from '../widgets/BindButton.svelte';
  import CureMenu from '../widgets/CureMenu.svelte';
  import Tags from '../widgets/Tags.svelte';
  import Gauge from './Gauge.svelte';
  import OddsChart from './OddsChart.svelte';

  const { peril }: { peril: Peril } = $props();
  const game = useGame();
  const AT_HAND = 4;
  /** Each kind once, from whoever has the most of it. */
  const atHand = $derived(
    curesAtHand(game.state, false)
      .filter(
        (one, _, all) =>
          one ===
          all.filter(({ remedy }) => remedy.cure === one.remedy.cure).sort((a, b) => b.left - a.left)[0],
      )
      .slice(0, AT_HAND),
  );
  const { creature, bleeding, diesAt, odds, lastRound } = $derived(peril);
  const who = $derived([creature.id]);
  const rules = $derived(game.rules);
  const options = $derived(game.state.options);
  // Without the rest of the state, so that another's wound does not work all this out again.
  const ruleSet = $derived(game.state.rules);
  const setting = $derived({ rules: ruleSet, options, day: 0, minute: 0 });
  const due = $derived(thresholdsOf(creature, rules, options));
  const price = $derived(priceWords(priceOfComingBack(setting, creature)));
  const unscathed = $derived(creature.con + creature.conLostToShock);
  const marksBy = (by: Harm['measure'], from: number): { at: number; name: string }[] =>
    due.flatMap(({ measure, at, label }) => (measure === by ? { at: from - at, name: label } : []));
  const mortal = $derived(Number.isFinite(diesAt));
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the arrow keys select from anywhere) -->
<article
  class={['card', { bleeding, chosen: game.selection.ids.has(creature.id) }]}
  aria-label={creature.name}
  data-who={creature.id}
  onclick={(event) => game.selection.click(who, event)}
>
  <div class="stack">
    <header class="line">
      <h2 class="clip">{creature.name}</h2>
      <Tags tags={[statusTag(creature, rules) ?? []].flat()} />
      <span class="push left">
        {mortal
          ? `${counted(creature.hp - diesAt, 'point')} from death`
          : `${figure(creature.hp)} hp, and no death point`}{lastRound
          ? ` · ${counted(lastRound, 'round')} at most`
          : ''}
      </span>
    </header>
    {#if mortal}<Gauge label="Hp" from={0} to={diesAt} at={creature.hp} marks={marksBy('deepest', 0)} />{/if}
    {#if traitsOf(rules).costsCon}
      <Gauge
        label="Con"
        from={Math.max(creature.originalCon, creature.con)}
        to={0}
        at={creature.con}
        marks={marksBy('con lost', unscathed)}
      />
    {/if}
    <div>
      <p>{capitalised(dangerOf(game.state, peril))}.</p>
      {#if bleeding && rules.binding?.stops}<p class="muted">
          Once bound, {untendedOf(game.state, peril)}.
        </p>{/if}
      {#if price}<p class="muted">On coming back: {price}.</p>{/if}
      {#each creature.conditions.filter(({ kind }) => kind !== 'weakness' && kind !== 'countdown') as condition, i (i)}<p
          class="muted"
        >
          {condition.name}: {conditionWords(condition, game.state.minute)}.
        </p>{/each}
    </div>
  </div>
  {#if odds.some(({ alive, conLost }) => alive < 1 || conLost > 0)}<OddsChart {odds} {due} />{/if}
  <footer class="wrap">
    {#if bleeding}<BindButton patients={[creature]} />{/if}
    {#if bleeding && rules.spirits}
      <button onclick={() => game.run({ type: 'spirits', who })}>
        Spirits<small class="muted">{outlookText(spiritsOutlook(setting, creature))}</small>
      </button>
    {/if}
    {#each atHand as { by, name, remedy, left } (remedy.cure)}
      {const outlook = $derived(cureOutlook(setting, creature, remedy))}
      {#if outlook}
        <button
          data-tip="{name} has {left} left today"
          onclick={() => game.run({ type: 'cure', who, remedy, by })}
        >
          <span class="clip">{CURES[remedy.cure].name.replace(' wounds', '')} by {name}</span><small
            class="muted"
          >
            {outlookText(outlook)}
          </small>
        </button>
      {/if}
    {/each}
    <button onclick={() => game.run({ type: 'cure', who, remedy: { cure: 'potion' } })}>
      Potion<small class="muted">{outlookText(cureOutlook(setting, creature, { cure: 'potion' }))}</small>
    </button>
    <CureMenu patients={[creature]} label="Other cures" />
  </footer>
</article>

<style>
  article {
    --state: var(--amber);
    display: grid;
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    gap: var(--s4) var(--s7);
    max-width: 1200px;
    content-visibility: auto;
    contain-intrinsic-size: auto 160px;
    border-left: 3px solid var(--state);
  }
  .bleeding {
    --state: var(--blood);
  }
  .chosen {
    outline: 1px solid var(--chosen);
  }
  .stack {
    gap: var(--s3);
  }
  .left {
    white-space: nowrap;
  }
  footer {
    grid-column: 1 / -1;
  }
  small {
    font-size: var(--text-sm);
    font-weight: 400;
  }
  @container (width < 760px) {
    article {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
