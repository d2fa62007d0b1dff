<script lang="ts">
  import { isOpening } from '@vigil/rules/combat/initiative';
  import { stemOf, VERB_FORMS } from '@vigil/rules/command-line/completion';
  import { resembling } from '@vigil/rules/command-line/names';
  import { MENU, type MenuAction, type MenuEntry } from '@vigil/rules/menu';
  import { COMMON_OPTIONS, OPTION_WORDS } from '@vigil/rules/reference/option-words';
  import { tick } from 'svelte';
  import AdvanceDialog from '../calendar/AdvanceDialog.svelte';
  import CalendarDialog from '../calendar/CalendarDialog.svelte';
  import PhysiciansDialog from '../calendar/PhysiciansDialog.svelte';
  import WhatIfDialog from '../calendar/WhatIfDialog.svelte';
  import Dialog from '../common/Dialog.svelte';
  import { dialogs } from '../common/dialogs.svelte';
  import { useGame } from '../common/game.svelte';
  import { keyName } from '../common/key-names';
  import { bringIn } from '../initiative/troops';
  import SurpriseDialog from '../initiative/SurpriseDialog.svelte';
  import SheetDialog from '../party/SheetDialog.svelte';

  interface Item {
    name: string;
    hint: string;
    act: () => unknown;
  }

  const { perform }: { perform: (action: MenuAction) => void } = $props();
  const game = useGame();
  const { state: campaign } = game;
  let typed = $state('');

  function startLine(line: string): void {
    game.line = line;
    document.querySelector<HTMLElement>('footer [role=combobox]')?.focus();
  }

  const items: Item[] = [
    ...(Object.entries(MENU) as [MenuAction, MenuEntry][])
      .filter(([action]) => action !== 'palette')
      .map(([action, { label, keys = '' }]) => ({
        name: label,
        hint: keyName(keys),
        act: () => perform(action),
      })),
    ...(isOpening(campaign)
      ? [{ name: 'Surprise…', hint: '', act: () => dialogs.open(SurpriseDialog, {}) }]
      : []),
    { name: 'Advance many days…', hint: '', act: () => dialogs.open(AdvanceDialog, {}) },
    { name: 'Search or correct the log', hint: '', act: () => perform('history') },
    { name: 'What if…', hint: '', act: () => dialogs.open(WhatIfDialog, {}) },
    { name: 'Physicians…', hint: '', act: () => dialogs.open(PhysiciansDialog, {}) },
    { name: 'Change the calendar or date…', hint: '', act: () => dialogs.open(CalendarDialog, {}) },
    ...(['round', 'fight', 'day'] as const).map((startOf) => ({
      name: `Go back to the start of the ${startOf}`,
      hint: '',
      act: () => game.change('goBack', { startOf }),
    })),
    ...[...game.rules.options, ...COMMON_OPTIONS].flatMap((option) => {
      const { label, choices } = OPTION_WORDS[option];
      const others = choices
        ? Object.entries(choices)
        : [[!campaign.options[option], campaign.options[option] ? 'off' : 'on'] as const];
      return others.map(([value, name]) => ({
        name: `${label}: ${name}`,
        hint: 'option',
        act: () => game.run({ type: 'setOptions', options: { [option]: value } }),
      }));
    }),
    ...VERB_FORMS.map(([form, does]) => ({
      name: does.startsWith('Initiative') ? `Situation: ${form}` : does,
      hint: form,
      act: () => startLine(stemOf(form)),
    })),
    ...Object.values(campaign.prepared).map(({ name, troops }) => ({
      name: `Start ${name}`,
      hint: 'prepared fight',
      act: () => bringIn(game, name, troops),
    })),
    ...campaign.party.map((who) => ({
      name: `Edit ${campaign.creatures[who]?.name}`,
      hint: 'sheet',
      act: () => dialogs.open(SheetDialog, { who }),
    })),
    ...Object.values(campaign.bestiary).map(({ name }) => ({
      name: `Add ${name}`,
      hint: 'bestiary',
      act: () => startLine(`1x ${name}`),
    })),
  ];
  const found = $derived(
    (typed.trim()
      ? resembling(typed, items, ({ name, hint }) => `${name} ${hint}`).map(({ item }) => item)
      : items
    ).slice(0, 60),
  );
  let chosen = $derived(found && 0);

  async function choose(item: Item | undefined): Promise<false> {
    if (!item) return false;
    dialogs.close();
    await tick();
    item.act();
    return false;
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    chosen = (chosen + by + found.length) % found.length;
    document.getElementById(`palette-${chosen}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog title="Every command" submit={() => choose(found[chosen])}>
  <input
    role="combobox"
    aria-label="Command"
    aria-expanded="true"
    aria-controls="palette"
    aria-activedescendant={found.length > 0 ? `palette-${chosen}` : undefined}
    placeholder="Type part of its name"
    bind:value={typed}
    {onkeydown}
  />
  <div id="palette" role="listbox" aria-label="Commands" tabindex="-1">
    {#each found as item, i (item)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the input takes the keys) -->
      <div
        id="palette-{i}"
        class="line"
        role="option"
        tabindex="-1"
        aria-selected={i === chosen}
        onclick={() => choose(item)}
      >
        <span class="clip">{item.name}</span><span class="muted small push clip">{item.hint}</span>
      </div>
    {/each}
  </div>
  {#if found.length === 0}<p class="muted">No command has that name.</p>{/if}
</Dialog>

<style>
  #palette {
    max-height: 50vh;
    overflow: auto;
  }
</style>
