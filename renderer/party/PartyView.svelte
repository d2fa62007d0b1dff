<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Users from '@lucide/svelte/icons/users';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { creatureOf } from '@vigil/rules/model/roster';
  import { callingWords } from '@vigil/rules/text/figure-words';
  import { tagsOf } from '@vigil/rules/text/tags';
  import { importFile } from '../dialogs/importing';
  import { useGame } from '../state/game.svelte';
  import { usePerform } from '../state/perform';
  import Empty from '../ui/Empty.svelte';
  import HpBar from '../widgets/HpBar.svelte';
  import Tags from '../widgets/Tags.svelte';
  import CharacterSheet from './CharacterSheet.svelte';

  const game = useGame();
  const perform = usePerform();
  const HEADINGS = {
    pc: 'Characters',
    henchman: 'Henchmen',
    monster: 'Foes and captives',
    retired: 'Retired',
  };
  const headingOf = ({ retired, role }: Creature): string => HEADINGS[retired ? 'retired' : role];
  const everyone = $derived(game.state.party.map((id) => creatureOf(game.state, id)));
  const groups = $derived(
    Object.values(HEADINGS).map((heading) => ({
      heading,
      members: everyone.filter((one) => headingOf(one) === heading),
    })),
  );
  const shown = $derived(everyone.find(({ id }) => game.selection.ids.has(id)) ?? everyone[0]);

  $effect(() => game.selection.follow(() => groups.flatMap(({ members }) => members.map(({ id }) => id))));
</script>

{#snippet adding()}
  <button class="primary" onclick={() => perform('addCharacter')}><Plus />Add a character</button>
  <button onclick={() => importFile('party')}>Import a spreadsheet…</button>
{/snippet}

{#if shown}
  <div class="bar">{@render adding()}</div>
  <div class="columns">
    <section class="scroll" aria-label="Roster">
      {#each groups.filter(({ members }) => members.length > 0) as { heading, members } (heading)}
        <h2 class="eyebrow">{heading}</h2>
        {#each members as creature (creature.id)}
          <button
            class="bare"
            aria-current={creature === shown || undefined}
            data-who={creature.id}
            onclick={(event) => game.selection.click([creature.id], event)}
          >
            <span class="name clip">{creature.name}</span>
            <HpBar {creature} />
            <span class="wrap muted small">
              <span class="clip">{callingWords(creature)}</span><Tags
                tags={tagsOf(creature, game.rules, game.state.minute)}
              />
            </span>
          </button>
        {/each}
      {/each}
    </section>
    <div class="scroll page"><CharacterSheet creature={shown} /></div>
  </div>
{:else}
  <div class="scroll">
    <Empty
      icon={Users}
      title="Gather the party"
      text="A name, a class, a level, hit points and Constitution are enough to start. You can also paste cells from a spreadsheet, or drop a CSV file here."
    >
      {@render adding()}
    </Empty>
  </div>
{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(220px, 30%, 360px) minmax(0, 1fr);
    min-height: 0;
  }
  section {
    padding: 0 var(--s3) var(--s3);
    border-right: 1px solid var(--rule);
  }
  h2 {
    padding: var(--s4) var(--s3) var(--s2);
  }
  section button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 112px;
    gap: 0 var(--s3);
    width: 100%;
    padding-block: calc(var(--s2) + var(--s1));
    font-weight: 400;
    text-align: left;
  }
  section button.bare[aria-current] {
    background: var(--chosen-wash);
  }
  .wrap {
    grid-column: 1 / -1;
    gap: var(--s1) var(--s2);
  }
</style>
