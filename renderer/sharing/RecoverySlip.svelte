<script lang="ts">
  import { dateName } from '@vigil/rules/campaign/reckoning';
  import { mayCastSpells } from '@vigil/rules/character/classes';
  import type { Creature } from '@vigil/rules/character/schema';
  import { MILESTONES } from '@vigil/rules/forecast/recovery';
  import { injuryName } from '@vigil/rules/log/creature-words';
  import { capitalised, counted, figure } from '@vigil/rules/log/phrases';
  import type { Almanac } from '../calendar/almanac';
  import { bedCount, outcomeOf } from '../calendar/ward-words';
  import BodyFigure from '../party/BodyFigure.svelte';
  import Scores from '../party/Scores.svelte';

  const { almanac, creature }: { almanac: Almanac; creature: Creature } = $props();
  const { state: campaign, forecast } = $derived(almanac);
  const prognosis = $derived(forecast.prognoses.get(creature.id));
  // A slip goes to the player, so it keeps the death clock back as the players' window does.
  const secret = $derived(!campaign.options.deathClock && creature.hp <= 0);
  const foretold = $derived(secret ? undefined : prognosis);
  const milestones = $derived(foretold?.milestones.filter(({ what }) => what !== 'weeklyBonus') ?? []);
  const facts = $derived([
    dateName(campaign.reckoning, campaign.day, 'long'),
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
