<script lang="ts">
  import { capitalised, counted, figure } from '@vigil/rules/base/phrases';
  import { dateName } from '@vigil/rules/calendar/date-system';
  import { MILESTONES } from '@vigil/rules/forecast/recovery';
  import { mayCastSpells } from '@vigil/rules/model/classes';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { isDepthSecret } from '@vigil/rules/players/secrets';
  import { injuryName } from '@vigil/rules/text/creature-words';
  import { bedCount, outcomeOf } from '@vigil/rules/text/ward-words';
  import BodyFigure from '../widgets/BodyFigure.svelte';
  import Scores from '../widgets/Scores.svelte';
  import type { Timeline } from '../widgets/timeline';

  const { timeline, creature }: { timeline: Timeline; creature: Creature } = $props();
  const { state: campaign, forecast } = $derived(timeline);
  const prognosis = $derived(forecast.prognoses.get(creature.id));
  const secret = $derived(isDepthSecret(campaign, creature));
  const foretold = $derived(secret ? undefined : prognosis);
  const milestones = $derived(foretold?.milestones.filter(({ what }) => what !== 'weeklyBonus') ?? []);
  const facts = $derived([
    dateName(campaign.dateSystem, campaign.day, 'long'),
    creature.death ? 'Dead' : secret ? 'Unconscious' : `${figure(creature.hp)}/${creature.maxHp} hp`,
    foretold && !creature.death && outcomeOf(campaign, creature, foretold, forecast.settled).text,
    bedCount(creature),
  ]);
</script>

<article>
  <div class="stack">
    <header>
      <h2>{creature.name}{creature.player && ` (${creature.player})`}</h2>
      <p>{facts.filter(Boolean).join(' · ')}</p>
    </header>
    <Scores {creature} />
    <ul>
      {#if creature.bedDaysOwed > 0}<li>
          Helpless for {counted(creature.bedDaysOwed, 'day')} more in bed.
        </li>{/if}
      {#if creature.spellsLost && mayCastSpells(creature)}<li>Memorised spells are lost.</li>{/if}
      {#each milestones as { day, what }, i (i)}<li>
          {capitalised(MILESTONES[what])}: at the end of {dateName(campaign.dateSystem, day)}, on the present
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
