<script lang="ts">
  import { gold } from '@vigil/rules/base/phrases';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { partyOf } from '@vigil/rules/model/roster';
  import { itemsOwed, owedBy } from '@vigil/rules/rules/recovery/bill';
  import { careOn } from '@vigil/rules/rules/recovery/plan';
  import { feesText, namesOf } from '@vigil/rules/text/ward-words';
  import { useForeseen } from '../state/foresight.svelte';
  import { useGame } from '../state/game.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { numberOrBlank } from '../ui/typed';

  const game = useGame();
  const ahead = useForeseen('forecast', () => [game.state]);
  const items = $derived(itemsOwed(game.state));
  const owed = $derived(owedBy(game.state));
  const living = $derived(
    partyOf(game.state).filter(({ death, away, role }) => !death && !away && role !== 'monster'),
  );
  const lodgers = $derived(
    partyOf(game.state).filter((one) => !one.death && careOn(one, game.state.day).lodged),
  );
  let [lodging, food] = $state([`${game.state.town.lodging}`, `${game.state.town.food}`]);
  const prices = $derived({ lodging: numberOrBlank(lodging) ?? 0, food: numberOrBlank(food) ?? 0 });
  const changed = $derived(
    prices.lodging !== game.state.town.lodging || prices.food !== game.state.town.food,
  );

  const keepPrices = (): Promise<boolean> | true => !changed || game.run({ type: 'setPrices', ...prices });

  async function lodge(who: Creature[], lodged: boolean): Promise<void> {
    if (await keepPrices())
      await game.run({
        type: 'plan',
        who: who.map(({ id }) => id),
        from: game.state.day,
        to: null,
        care: { lodged },
      });
  }
</script>

<Dialog title="The bill" submit={keepPrices}>
  <table>
    <tbody>
      {#each items as { name, amount }, i (i)}<tr>
          <th scope="row">{name}</th><td>{gold(amount)}</td>
        </tr>{/each}
      <tr><th scope="row"><b>Owed now</b></th><td><b>{gold(owed)}</b></td></tr>
      <tr>
        <th scope="row">To come, on this plan</th><td>
          {ahead.current && feesText(game.state, ahead.current)}
        </td>
      </tr>
    </tbody>
  </table>
  <div class="fields">
    <Field label="Lodging, gp a day each" span="three" bind:value={lodging} />
    <Field label="Food, gp a day each" span="three" bind:value={food} />
  </div>
  <p class="wrap">
    <span class="muted grow">
      {lodgers.length > 0
        ? `Lodging today: ${namesOf(lodgers)}.`
        : 'Nobody is lodging in town, so these are not charged.'}
    </span>
    <button
      type="button"
      class="slim"
      disabled={living.every((one) => lodgers.includes(one))}
      onclick={() => lodge(living, true)}
    >
      All lodge from today
    </button>
    <button type="button" class="slim" disabled={lodgers.length === 0} onclick={() => lodge(lodgers, false)}>
      Nobody does
    </button>
  </p>
  {#snippet buttons()}
    <button type="button" disabled={owed === 0} onclick={() => game.run({ type: 'payBill' })}>
      Pay it all
    </button>
    <button class="primary push">{changed ? 'Save the prices' : 'Done'}</button>
  {/snippet}
</Dialog>
