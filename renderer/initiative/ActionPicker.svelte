<script lang="ts">
  import { capitalised, signed } from '@vigil/rules/base/phrases';
  import { resembling } from '@vigil/rules/command-line/names';
  import {
    ATTACK_RATES,
    ITEM_IDS,
    ITEMS,
    SITUATION_IDS,
    SITUATIONS,
    SIZE_IDS,
    SIZES,
    WEAPONS,
    type AttackRate,
  } from '@vigil/rules/model/actions';
  import { CURES, FIXED_CURES } from '@vigil/rules/model/cures';
  import type { Action, Band } from '@vigil/rules/model/fight-schema';
  import { partyOf } from '@vigil/rules/model/roster';
  import { casting, SPELL_NAMES, spellOf } from '@vigil/rules/rules/character/spellcasting';
  import { untrack } from 'svelte';
  import { useGame } from '../state/game.svelte';
  import Choice from '../ui/Choice.svelte';
  import Field from '../ui/Field.svelte';
  import NumberPad from '../ui/NumberPad.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { numberTyped } from '../ui/typed';

  const { band, who }: { band: Band; who: string[] } = $props();
  const game = useGame();
  const TABS = ['weapon', 'spell', 'aid', 'other', 'situation'] as const;
  const TAB_OF = {
    weapon: 'weapon',
    spell: 'spell',
    bind: 'aid',
    spirits: 'aid',
    cure: 'aid',
    item: 'other',
    natural: 'other',
    other: 'other',
  } as const;
  const was = untrack(() => band.action);
  const patients = partyOf(game.state)
    .filter(({ death }) => !death)
    .toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp);

  let tab = $state<(typeof TABS)[number]>(was ? TAB_OF[was.kind] : 'weapon');
  let plus = $state(was?.kind === 'weapon' ? was.plus : 0);
  let rate = $state<AttackRate>(was?.kind === 'weapon' ? was.rate : '1');
  let name = $state(was?.kind === 'spell' ? was.name : '');
  let figure = $state('1');
  let patient = $state(patients[0]?.id ?? '');

  const spells = $derived.by(() => {
    const caster = game.state.creatures[who[0] ?? ''];
    const typed = name.trim() && !(was?.kind === 'spell' && name === was.name);
    const fits = typed ? resembling(name, SPELL_NAMES, (one) => one).map(({ item }) => item) : SPELL_NAMES;
    return fits.flatMap((one) => (caster && spellOf(caster, one)) ?? []);
  });

  const declare = (action: Action | null): unknown => game.run({ type: 'declare', who, action });
  const cast = (time: number, rounds: number): unknown =>
    declare({ kind: 'spell', name: name || 'a spell', time, rounds });
</script>

<div class="stack picker">
  <div class="wrap" data-stay>
    {#each TABS as one (one)}<button class="slim" aria-pressed={tab === one} onclick={() => (tab = one)}>
        {capitalised(one)}
      </button>{/each}
  </div>
  {#if tab === 'weapon'}
    <div class="fields">
      <Choice
        label="Magical plus"
        span="three"
        choices={[0, 1, 2, 3, 4, 5].map((n) => [n, n ? `+${n}` : 'None'] as const)}
        bind:value={plus}
      />
      <Choice
        label="Attacks a round"
        span="three"
        choices={ATTACK_RATES.map((one) => [one, one] as const)}
        bind:value={rate}
      />
    </div>
    <div class="list weapons">
      {#each WEAPONS as weapon (weapon.name)}
        <button class="item slim" onclick={() => declare({ kind: 'weapon', ...weapon, plus, rate })}>
          {weapon.name}<small>{weapon.speed}</small>
        </button>
      {/each}
    </div>
  {:else if tab === 'spell'}
    <Field label="Spell" placeholder="a spell" bind:value={name} />
    <div class="list weapons spells">
      {#each spells as spell (spell.name)}
        <button class="item slim" onclick={() => declare(casting(spell))}>
          <span class="clip">{spell.name}</span><small>
            {spell.rounds ? `${spell.rounds}r` : spell.time}
          </small>
        </button>
      {/each}
    </div>
    <fieldset><legend>Casting time</legend><NumberPad upTo={9} pick={(time) => cast(time, 0)} /></fieldset>
    <div class="line">
      <Stepper label="Rounds" bind:value={figure} /><button onclick={() => cast(0, numberTyped(figure))}>
        Cast for that many rounds
      </button>
    </div>
  {:else if tab === 'aid'}
    <Choice
      label="Patient"
      choices={patients.map(({ id, name }) => [id, name] as const)}
      bind:value={patient}
    />
    <div class="list">
      <button class="item" onclick={() => declare({ kind: 'bind', patient })}>
        Bind wounds<small>+0</small>
      </button>
      {#if game.rules.spirits}<button class="item" onclick={() => declare({ kind: 'spirits', patient })}>
          Spirits<small>{signed(ITEMS.potion)}</small>
        </button>{/if}
      {#each FIXED_CURES as cure (cure)}
        {const { name, speed } = $derived(CURES[cure])}
        <button class="item" onclick={() => declare({ kind: 'cure', patient, remedy: { cure } })}>
          {name}<small>{speed === null ? 'end' : signed(speed)}</small>
        </button>
      {/each}
      <button
        class="item"
        onclick={() =>
          declare({
            kind: 'cure',
            patient,
            remedy: { cure: 'hands', level: game.state.creatures[who[0] ?? '']?.level || 1 },
          })}
      >
        {CURES.hands.name}<small>{signed(CURES.hands.speed)}</small>
      </button>
    </div>
  {:else if tab === 'other'}
    <div class="list">
      {#each ITEM_IDS as item (item)}<button class="item" onclick={() => declare({ kind: 'item', item })}>
          {item}<small>{signed(ITEMS[item])}</small>
        </button>{/each}
      {#each SIZE_IDS as size (size)}
        <button class="item" onclick={() => declare({ kind: 'natural', size })}>
          natural attack, {SIZES[size].name}<small>{signed(SIZES[size].speed)}</small>
        </button>
      {/each}
      <button class="item" onclick={() => declare(null)}>nothing</button>
    </div>
    <div class="line">
      <input class="grow" aria-label="Another action" placeholder="Anything else" bind:value={name} />
      <Stepper label="Modifier" min={-20} bind:value={figure} />
      <button
        onclick={() =>
          declare({ kind: 'other', name: name || 'something else', modifier: numberTyped(figure) })}
      >
        Declare
      </button>
    </div>
  {:else}
    <div class="list" data-stay>
      {#each SITUATION_IDS as situation (situation)}
        {const on = $derived(band.situations.includes(situation))}
        <button
          class="item"
          aria-pressed={on}
          onclick={() => game.run({ type: 'setSituation', who, situation, on: !on })}
        >
          {situation}
          {signed(SITUATIONS[situation])}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .picker {
    width: 440px;
    gap: var(--s3);
  }
  .list {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s1) var(--s3);
  }
  .weapons {
    max-height: 220px;
    overflow: auto;
  }
  .spells {
    max-height: 9em;
  }
</style>
