<script lang="ts">
  import { dateName } from '@vigil/rules/campaign/reckoning';
  import type { Creature } from '@vigil/rules/character/schema';
  import { MILESTONES } from '@vigil/rules/forecast/recovery';
  import { injuryName } from '@vigil/rules/log/creature-words';
  import { capitalised, figure } from '@vigil/rules/log/phrases';
  import type { Almanac } from '../calendar/almanac';
  import { bedCount, outcomeOf } from '../calendar/ward-words';
  import BodyFigure from '../party/BodyFigure.svelte';
  import Scores from '../party/Scores.svelte';

  const { almanac, creature }: { almanac: Almanac; creature: Creature } = $props();
  const { state: campaign, forecast } = $derived(almanac);
  const prognosis = $derived(forecast.prognoses.get(creature.id));
  const milestones = $derived(prognosis?.milestones.filter(({ what }) => what !== 'weeklyBonus') ?? []);
</script>

<article>
  <div class="stack">
    <header>
      <h2>{creature.name}{creature.player && ` (${creature.player})`}</h2>
      <p>
        {dateName(campaign.reckoning, campaign.day, 'long')} ·
        <b>{figure(creature.hp)}/{creature.maxHp} hp</b>
        ·
        {prognosis && outcomeOf(campaign, creature, prognosis, forecast.settled).text} · {bedCount(creature)}
      </p>
    </header>
    <Scores {creature} />
    <ul>
      {#if creature.spellsLost}<li>Any memorised spells are lost.</li>{/if}
      {#each milestones as { day, what }, i (i)}<li>
          {capitalised(MILESTONES[what])}: at the end of {dateName(campaign.reckoning, day)}, on the present
          plan.
        </li>{/each}
      {#each creature.injuries as injury, i (i)}<li>{capitalised(injuryName(injury))}.</li>{/each}
    </ul>
  </div>
  <BodyFigure injuries={creature.injuries} />
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 96px;
    gap: var(--s6);
    padding-block: var(--s5);
    border-bottom: 1px dashed var(--edge);
    break-inside: avoid;
  }
  .stack {
    gap: var(--s3);
  }
</style>
