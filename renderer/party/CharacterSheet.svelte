<script lang="ts">
  import { counted, figure } from '@vigil/rules/base/phrases';
  import { brushesOf } from '@vigil/rules/model/brushes';
  import { levelsText, mayCastSpells } from '@vigil/rules/model/classes';
  import { bedDaysOwed, REMEDIES } from '@vigil/rules/model/conditions';
  import { hpOf } from '@vigil/rules/model/creature';
  import type { Creature, Sheet } from '@vigil/rules/model/creature-schema';
  import { statsOf } from '@vigil/rules/rules/character/saves';
  import { lastDayToRestore } from '@vigil/rules/rules/conditions/drain';
  import { deathPointOf } from '@vigil/rules/rules/near-death/status';
  import { isHealer } from '@vigil/rules/rules/recovery/healers';
  import { brushWords } from '@vigil/rules/text/brush-words';
  import {
    armourClassExplained,
    callingWords,
    damageInBrief,
    thac0Explained,
  } from '@vigil/rules/text/figure-words';
  import { bedCount } from '@vigil/rules/text/ward-words';
  import SheetDialog from '../dialogs/SheetDialog.svelte';
  import { useGame } from '../state/game.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import BindButton from '../widgets/BindButton.svelte';
  import CureMenu from '../widgets/CureMenu.svelte';
  import DamageMenu from '../widgets/DamageMenu.svelte';
  import EffectMenu from '../widgets/EffectMenu.svelte';
  import SaveTable from '../widgets/SaveTable.svelte';
  import Scores from '../widgets/Scores.svelte';
  import CureList from './CureList.svelte';
  import Injuries from './Injuries.svelte';
  import SoulSummary from './SoulSummary.svelte';

  const { creature }: { creature: Creature } = $props();
  const game = useGame();
  const who = $derived(creature.id);
  const place = $derived(game.state.party.indexOf(who));
  const body = $derived(creature.death || creature.retired ? [] : [creature]);
  const diesAt = $derived(deathPointOf(creature, game.rules));
  const [ac, thac0] = $derived([armourClassExplained(creature), thac0Explained(creature)]);
  const beast = $derived(statsOf(creature));
  const facts = $derived(
    [
      ['Hit points', `${figure(hpOf(creature))}/${creature.maxHp}`],
      ['Dies at', Number.isFinite(diesAt) && figure(diesAt)],
      ['AC', ac?.value, ac?.why.join('\n')],
      ['THAC0', thac0.value, thac0.why.join('\n')],
      ['Damage', beast && damageInBrief(beast)],
      ['Healing slots', creature.healingSlots],
    ].filter(([, value]) => value),
  );
  const lastToRestore = $derived(lastDayToRestore(creature));
  const set = (changes: Partial<Sheet>): unknown => game.run({ type: 'overrule', who, changes });
</script>

<article class="stack" aria-label="{creature.name}’s sheet">
  <header>
    <h2>{creature.name}</h2>
    <p class="muted">
      {creature.race}
      {beast
        ? callingWords(creature)
        : `${creature.className || creature.group}, level ${levelsText(creature)}`}{creature.player &&
        `, played by ${creature.player}`}
    </p>
  </header>
  <div class="wrap buttons">
    <DamageMenu victims={body} />
    <CureMenu patients={body} />
    <BindButton patients={body} />
    <EffectMenu targets={body} />
    <button class="push" onclick={() => dialogs.open(SheetDialog, { who })}>Edit…</button>
    <Dropdown label="More">
      <button class="item" onclick={() => set({ away: !creature.away })}>
        {creature.away ? 'Back with the party' : 'Mark as away'}
      </button>
      <button
        class="item"
        disabled={place === 0}
        onclick={() => game.run({ type: 'moveInParty', who, to: place - 1 })}
      >
        Earlier in the party order
      </button>
      <button
        class="item"
        disabled={place === game.state.party.length - 1}
        onclick={() => game.run({ type: 'moveInParty', who, to: place + 1 })}
      >
        Later in the party order
      </button>
      <hr />
      <button
        class="item"
        disabled={body.length === 0}
        onclick={() => game.run({ type: 'slay', who: [who] })}
      >
        Slay outright
      </button>
      <button class="item" onclick={() => set({ retired: !creature.retired })}>
        {creature.retired ? 'Bring out of retirement' : 'Retire'}
      </button>
      <button class="item" onclick={() => game.run({ type: 'remove', who })}>Remove from the campaign</button>
    </Dropdown>
  </div>
  <div class="columns">
    <div class="stack">
      <dl class="wrap">
        {#each facts as [name, value, why] (name)}<div data-tip={why}>
            <dt class="muted small">{name}</dt>
            <dd>{value}</dd>
          </div>{/each}
      </dl>
      <Scores {creature} now={game.state.minute} />
      <SaveTable {creature} />
      {#if lastToRestore !== null}<p class="warning">
          {counted(creature.drains.length, 'level')} drained. Restoration at level {REMEDIES.restoration
            .usualLevel}
          {lastToRestore < game.state.day ? 'reached' : 'reaches'} the last until {game.date(lastToRestore)}.
        </p>{/if}
      {#if creature.spellsLost && mayCastSpells(creature)}
        <p class="banner line">
          <span class="grow">Any memorised spells are lost.</span><button
            class="slim"
            onclick={() => set({ spellsLost: false })}
          >
            Memorised again
          </button>
        </p>
      {/if}
      <p class="muted">
        {bedCount(creature, game.rules)}{bedDaysOwed(creature) > 0
          ? ` · helpless for ${counted(bedDaysOwed(creature), 'day')} more in bed`
          : ''}
      </p>
      {#if isHealer(creature) && body.length > 0}<CureList {creature} />{/if}
      {#if creature.notes}<p class="notes">{creature.notes}</p>{/if}
      <section>
        <h3>Brushes with death</h3>
        <ul>
          {#each brushesOf(creature) as brush, i (i)}
            {const { date, text } = $derived(brushWords(brush, game.dateSystem))}
            <li><span class="muted">{date}:</span> {text}</li>
          {:else}
            {#if !creature.episode}<li class="muted">None so far.</li>{/if}
          {/each}
          {#if creature.episode}<li class="blood">
              Since {game.date(creature.episode.day, 'long')}: down, as deep as {figure(
                -creature.episode.depth || 0,
              )}
            </li>{/if}
          {#each [...creature.pastSouls, ...(creature.soul ? [creature.soul] : [])] as soul, i (i)}<SoulSummary
              {soul}
            />{/each}
        </ul>
      </section>
    </div>
    <Injuries {creature} />
  </div>
</article>

<style>
  article {
    max-width: 860px;
  }
  h2 {
    font-size: var(--text-xl);
  }
  .buttons {
    column-gap: var(--s2);
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 160px;
    gap: var(--s6);
  }
  dl {
    column-gap: var(--s7);
  }
  dd {
    font: 600 var(--text-xl) / 1.1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .notes {
    font: var(--text-name) var(--serif);
    white-space: pre-wrap;
  }
  h3 {
    margin-bottom: var(--s2);
  }
  @container (width < 800px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
