<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { counted } from '@vigil/rules/base/phrases';
  import { resembling } from '@vigil/rules/command-line/names';
  import { bareMonster } from '@vigil/rules/model/creature';
  import type { Monster } from '@vigil/rules/model/fight-schema';
  import { classicsLacking } from '@vigil/rules/rules/combat/starting-bestiary';
  import { damageInBrief } from '@vigil/rules/text/figure-words';
  import { importFile } from '../dialogs/importing';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import { asText } from '../ui/typed';

  const { add, edit }: { add: (monster: Monster) => void; edit: (id: string, monster: Monster) => void } =
    $props();
  const game = useGame();
  const SHOWN = 80;
  const { compare } = new Intl.Collator();
  let typed = $state('');
  const bestiary = $derived(game.state.bestiary);
  const all = $derived(Object.entries(bestiary).sort(([, a], [, b]) => compare(a.name, b.name)));
  const found = $derived(
    typed.trim() ? resembling(typed, all, ([, { name }]) => name).map(({ item }) => item) : all,
  );

  const lacking = $derived(classicsLacking(bestiary));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !typed) return;
    event.preventDefault();
    if (found[0]) add(found[0][1]);
  }
</script>

<section class="stack" aria-label="Bestiary">
  <div class="line">
    <input
      class="grow"
      type="search"
      aria-label="Search the bestiary"
      placeholder="Search {all.length} monsters"
      bind:value={typed}
      {@attach (input) => input.focus()}
      {onkeydown}
    />
    <button type="button" onclick={() => edit(mintId('monster'), { ...bareMonster(typed, ''), size: 'M' })}>
      New monster
    </button>
    <button type="button" onclick={() => importFile('bestiary')}>Import…</button>
  </div>
  <div class="list">
    <table>
      <thead>
        <tr>
          <th scope="col">Name</th><th scope="col">HD</th><th scope="col">AC</th><th scope="col">THAC0</th><th
            scope="col"
          >
            Damage
          </th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each found.slice(0, SHOWN) as [id, monster] (id)}
          <tr>
            <th scope="row" class="name">{monster.name}</th>
            <td>{monster.hitDice}</td>
            <td>{asText(monster.ac)}</td>
            <td>{asText(monster.thac0)}</td>
            <td class="small damage">
              {#each damageInBrief(monster).split(/(?<=\/)/) as part, i (i)}{part}<wbr />{/each}
            </td>
            <td class="buttons">
              <button
                type="button"
                class="bare slim"
                aria-label="Edit {monster.name}"
                onclick={() => edit(id, monster)}
              >
                <Pencil />
              </button>
              <button
                type="button"
                class="slim"
                aria-label="Add {monster.name}"
                data-repeats
                onclick={() => add(monster)}
              >
                <Plus />
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if found.length > SHOWN}<p class="muted page">
        And {found.length - SHOWN} more: search to narrow them.
      </p>{/if}
    {#if found.length === 0}<p class="muted page">No monster has that name.</p>{/if}
  </div>
  {#if lacking.length > 0}
    <p class="line muted small">
      <span class="grow">
        {counted(lacking.length, 'classic monster')} can be added or filled in. Yours lose nothing.
      </span>
      <button
        type="button"
        class="slim"
        onclick={() => game.run({ type: 'keepMonsters', monsters: lacking })}
      >
        Add the classics
      </button>
    </p>
  {/if}
</section>

<style>
  .list {
    height: 56vh;
    overflow: auto;
  }
  .name {
    font-weight: 600;
  }
  .damage {
    overflow-wrap: anywhere;
  }
</style>
