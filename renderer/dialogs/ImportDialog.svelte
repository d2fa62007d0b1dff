<script lang="ts">
  import { counted, figure, listOf } from '@vigil/rules/base/phrases';
  import { dateName, dateSystemFor } from '@vigil/rules/calendar/date-system';
  import type { Command } from '@vigil/rules/commands/commands';
  import type { refusalOf } from '@vigil/rules/commands/trial';
  import { filledIn } from '@vigil/rules/import/fill-in';
  import type { Imported } from '@vigil/rules/import/imported';
  import { ABILITIES, ABILITY_NAMES } from '@vigil/rules/model/abilities';
  import { levelsText } from '@vigil/rules/model/classes';
  import { newCreature } from '@vigil/rules/model/creature';
  import type { NewSheet } from '@vigil/rules/model/creature-schema';
  import type { Monster, Troop } from '@vigil/rules/model/fight-schema';
  import { formatScore } from '@vigil/rules/rules/character/scores';
  import { untrack } from 'svelte';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import TextTable from '../ui/TextTable.svelte';
  import { asText } from '../ui/typed';

  const props: { imported: Exclude<Imported, { kind: 'rules' }> } = $props();
  const imported = untrack(() => props.imported);
  const game = useGame();
  const { state: campaign } = game;
  const SHOWN = 100;
  let twice = $state(false);

  // The commands and their schemas would slow the launch, so they are loaded only now.
  let trial = $state.raw<typeof refusalOf>();
  const loaded = import('../state/without-eval')
    .then(() => import('@vigil/rules/commands/trial'))
    .then((module) => void (trial = module.refusalOf));

  const keyOf = ({ name }: { name: string }): string => name.toLowerCase();
  const inParty = new Set(campaign.party.flatMap((id) => campaign.creatures[id] ?? []).map(keyOf));
  const inBestiary = new Map(Object.entries(campaign.bestiary).map(([id, monster]) => [keyOf(monster), id]));
  const sheets = imported.kind === 'party' ? imported.characters : [];
  const printed: Troop[] = imported.kind === 'statlines' ? imported.troops : [];
  const troops = printed.map((troop) => ({
    ...troop,
    monster: filledIn(troop.monster, campaign.bestiary[inBestiary.get(keyOf(troop.monster)) ?? '']),
  }));
  const filled = troops.flatMap(({ monster }, i) =>
    monster.thac0 !== printed[i]?.monster.thac0 || monster.size !== printed[i].monster.size
      ? monster.name
      : [],
  );
  const sizeless = troops.flatMap(({ monster }) => (monster.size ? [] : monster.name));
  const monsters =
    imported.kind === 'bestiary'
      ? imported.monsters
      : [...new Map(troops.map(({ monster }) => [keyOf(monster), monster])).values()];
  const known = sheets.filter((sheet) => inParty.has(keyOf(sheet))).map(({ name }) => name);
  const replaced = monsters.filter((monster) => inBestiary.has(keyOf(monster))).map(({ name }) => name);

  const enrolling = (some: NewSheet[]): Command => ({
    type: 'addCharacters',
    characters: some.map((sheet) => ({ id: mintId('pc'), sheet })),
  });
  // Each is tried alone in an empty party, so that one bad row does not cost the rest.
  const faults = $derived(sheets.map((sheet) => trial?.({ ...campaign, party: [] }, enrolling([sheet]))));
  const sound = $derived(sheets.filter((_, i) => !faults[i]));
  const joining = $derived(sound.filter((sheet) => twice || !inParty.has(keyOf(sheet))));
  const leftOut = $derived([
    ...imported.leftOut,
    ...sheets.flatMap(({ name }, i) => (faults[i] ? `${name} is left out. ${faults[i]}` : [])),
  ]);

  const MONSTER_HEADINGS = ['Name', 'HD', 'AC', 'THAC0', 'Attacks', 'Damage', 'Notes'];
  const monsterRow = ({ name, hitDice, ac, thac0, attacks, damage, notes }: Monster): string[] => [
    name,
    hitDice,
    asText(ac),
    asText(thac0),
    attacks,
    damage,
    notes,
  ];

  function table(): [title: string, headings: string[], rows: string[][]] {
    if (imported.kind === 'bestiary')
      return [counted(monsters.length, 'monster'), MONSTER_HEADINGS, monsters.map(monsterRow)];
    if (imported.kind === 'statlines') {
      return [
        counted(troops.length, 'stat line'),
        ['How many', 'Hp', ...MONSTER_HEADINGS],
        troops.map(({ count, hp, monster }) => [
          `${count}`,
          hp.join(', ') || 'rolled',
          ...monsterRow(monster),
        ]),
      ];
    }
    if (imported.kind === 'calendar') {
      const { name, months } = imported.today.calendar;
      const rows = months.map((month) => [
        month.name,
        `${month.days}`,
        [
          month.festival && 'festival',
          month.outsideWeek && 'outside the week',
          (month.leapRule || month.leapDays.length > 0) && 'leaps',
        ]
          .filter(Boolean)
          .join(', '),
      ]);
      return [name, ['Month', 'Days', 'Notes'], rows];
    }
    const rows = sound
      .map((sheet) => newCreature('new-one', sheet))
      .map((one) => [
        one.name,
        `${one.race} ${one.className} (${one.group})`.trim(),
        levelsText(one),
        `${figure(one.hp)}/${one.maxHp}`,
        ...ABILITIES.map((ability) => formatScore(one, ability, one[ability])),
      ]);
    return [
      counted(sound.length, 'character'),
      ['Name', 'Class', 'Level', 'Hp', ...ABILITIES.map((ability) => ABILITY_NAMES[ability])],
      rows,
    ];
  }
  const [title, headings, rows] = $derived(table());

  const keeping: Command = {
    type: 'keepMonsters',
    monsters: monsters.map((monster) => ({
      id: inBestiary.get(keyOf(monster)) ?? mintId('monster'),
      monster,
    })),
  };
  const command = $derived.by((): Command | null => {
    if (imported.kind === 'bestiary') return keeping;
    if (imported.kind === 'calendar') return { type: 'setToday', today: imported.today };
    if (imported.kind === 'party') return joining.length > 0 ? enrolling(joining) : null;
    return { type: 'addMonsters', troops: troops.map((troop) => ({ ...troop, id: mintId('troop') })) };
  });
  const refusal = $derived(command && trial?.(game.state, command));
  const keepingRefusal = $derived(imported.kind === 'statlines' ? trial?.(game.state, keeping) : null);

  async function submit(): Promise<boolean> {
    await loaded;
    if (!command || refusal) return false;
    if (imported.kind !== 'bestiary')
      game.view = imported.kind === 'statlines' ? 'initiative' : imported.kind;
    return game.run(command);
  }
</script>

<Dialog title="Import {title}" size={imported.kind === 'calendar' ? 'usual' : 'wide'} {submit}>
  {#if imported.kind === 'calendar'}
    <p>
      Today will be <b>{dateName(dateSystemFor(imported.today, 0), 0, 'full')}</b>. Nobody’s recovery moves.
    </p>
  {/if}
  {#if leftOut.length > 0}
    <ul class="banner" aria-label="Left out">
      {#each leftOut as sentence, i (i)}<li>{sentence}</li>{/each}
    </ul>
  {/if}
  {#if filled.length > 0}<p class="muted">
      The bestiary supplies the missing THAC0 or size for {listOf(filled.slice(0, 12))}.
    </p>{/if}
  {#if sizeless.length > 0}<p class="muted">
      No size is given for {listOf(sizeless.slice(0, 12))}, so nothing is added to initiative until an action
      is declared.
    </p>{/if}
  {#if known.length > 0}
    <div class="banner">
      <Check
        label="Already in the party, and left out unless you tick this: {listOf(known)}"
        bind:checked={twice}
      />
    </div>
  {/if}
  {#if replaced.length > 0}
    <p class="muted">
      In the bestiary, {replaced.length > 12 ? `${replaced.length} of these` : listOf(replaced)} would replace what
      is there under the same name.
    </p>
  {/if}
  {#each new Set([refusal, keepingRefusal]) as reason (reason)}
    {#if reason}<p class="banner blood" role="alert">{reason}</p>{/if}
  {/each}
  <TextTable {headings} rows={rows.slice(0, SHOWN).map((row) => row.map((cell) => cell.slice(0, 120)))} />
  {#if rows.length > SHOWN}<p class="muted">And {rows.length - SHOWN} more.</p>{/if}
  {#snippet buttons()}
    {#if imported.kind === 'statlines'}
      <button
        type="button"
        disabled={!!keepingRefusal}
        onclick={async () => (await game.run(keeping)) && dialogs.close()}
      >
        Add to the bestiary
      </button>
      <button class="primary" disabled={!!refusal}>
        {campaign.fight ? 'Add to the fight' : 'Start the fight'}
      </button>
    {:else}
      <button class="primary" disabled={!command || !!refusal}>Import</button>
    {/if}
  {/snippet}
</Dialog>
