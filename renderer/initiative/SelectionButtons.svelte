<script lang="ts">
  import { partyOf } from '@vigil/rules/model/roster';
  import { bandsOf, findBand } from '@vigil/rules/rules/combat/bands';
  import SheetDialog from '../dialogs/SheetDialog.svelte';
  import { useGame } from '../state/game.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import BindButton from '../widgets/BindButton.svelte';
  import CureMenu from '../widgets/CureMenu.svelte';
  import DamageMenu from '../widgets/DamageMenu.svelte';
  import EffectMenu from '../widgets/EffectMenu.svelte';

  const game = useGame();
  const chosen = $derived(game.selected);
  const living = $derived(chosen.filter(({ death }) => !death));
  const who = $derived(chosen.map(({ id }) => id));

  function selectSide(side: string): void {
    const { fight, creatures } = game.state;
    const members = fight
      ? bandsOf(fight).flatMap((band) => (band.side === side ? band.members : []))
      : partyOf(game.state).flatMap(({ id, away, role }) => (away || role === 'monster' ? [] : id));
    game.selection.set(members.filter((id) => !creatures[id]?.death));
  }
</script>

<DamageMenu victims={living} />
<CureMenu patients={living} />
<BindButton patients={living} />
<EffectMenu targets={living} />
<Dropdown label="More">
  {const [first = ''] = $derived(who)}
  {const band = $derived(findBand(game.state.fight, first))}
  {const hidden = $derived(chosen.every((creature) => creature.hidden))}
  <button class="item" onclick={() => selectSide('party')}>Select the party</button>
  {#if game.state.fight}<button class="item" onclick={() => selectSide('foes')}>Select the foes</button>{/if}
  {#if first}
    <hr />
    <button class="item" disabled={who.length > 1} onclick={() => dialogs.open(SheetDialog, { who: first })}>
      Edit by hand…
    </button>
  {/if}
  {#if band}
    <button class="item" disabled={band.members.length < 2} onclick={() => game.run({ type: 'split', who })}>
      Split into separate turns
    </button>
    <button class="item" onclick={() => game.run({ type: 'setHidden', who, hidden: !hidden })}>
      {hidden ? 'Reveal to' : 'Hide from'} the players
    </button>
    <button
      class="item"
      onclick={() => game.run({ type: 'changeSide', who, side: band.side === 'party' ? 'foes' : 'party' })}
    >
      Change sides
    </button>
    <button class="item" onclick={() => game.run({ type: 'leaveFight', who })}>Leave the fight</button>
    <button class="item" onclick={() => game.run({ type: 'slay', who })}>Slay outright</button>
  {/if}
</Dropdown>
