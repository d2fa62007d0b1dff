<script lang="ts">
  import { stemOf, verbForms } from '@vigil/rules/command-line/completion';
  import { resembling } from '@vigil/rules/command-line/names';
  import { MENU, type MenuAction, type MenuEntry } from '@vigil/rules/menu';
  import { isOpening } from '@vigil/rules/rules/combat/surprise';
  import { traitsOf } from '@vigil/rules/rules/near-death/traits';
  import { COMMON_OPTIONS, OPTION_WORDS } from '@vigil/rules/text/option-words';
  import { tick } from 'svelte';
  import AdvanceDialog from '../calendar/AdvanceDialog.svelte';
  import CalendarDialog from '../calendar/CalendarDialog.svelte';
  import PhysiciansDialog from '../calendar/PhysiciansDialog.svelte';
  import WhatIfDialog from '../calendar/WhatIfDialog.svelte';
  import SheetDialog from '../dialogs/SheetDialog.svelte';
  import SurpriseDialog from '../initiative/SurpriseDialog.svelte';
  import { useGame } from '../state/game.svelte';
  import { usePerform } from '../state/perform';
  import { bringIn } from '../state/troops';
  import Combobox from '../ui/Combobox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import { keyName } from '../ui/key-names';

  interface Item {
    label: string;
    hint: string;
    act: () => unknown;
  }

  const perform = usePerform();
  const game = useGame();
  const { state: campaign } = game;
  let typed = $state('');

  function startLine(line: string): void {
    if (game.line) game.unrun.push(game.line);
    game.line = line;
    document.querySelector<HTMLElement>('footer [role=combobox]')?.focus();
  }

  const items: Item[] = [
    ...(Object.entries(MENU) as [MenuAction, MenuEntry][])
      .filter(([action]) => action !== 'palette')
      .map(([action, { label, keys = '' }]) => ({
        label,
        hint: keyName(keys),
        act: () => perform(action),
      })),
    ...(isOpening(campaign)
      ? [{ label: 'Surprise…', hint: '', act: () => dialogs.open(SurpriseDialog, {}) }]
      : []),
    { label: 'Advance many days…', hint: '', act: () => dialogs.open(AdvanceDialog, {}) },
    { label: 'Search or correct the log', hint: '', act: () => perform('history') },
    { label: 'What if…', hint: '', act: () => dialogs.open(WhatIfDialog, {}) },
    { label: 'Physicians…', hint: '', act: () => dialogs.open(PhysiciansDialog, {}) },
    { label: 'Change the calendar or date…', hint: '', act: () => dialogs.open(CalendarDialog, {}) },
    ...(['round', 'fight', 'day'] as const).map((startOf) => ({
      label: `Go back to the start of the ${startOf}`,
      hint: '',
      act: () => game.change('goBack', { startOf }),
    })),
    ...[...traitsOf(game.rules).options, ...COMMON_OPTIONS].flatMap((option) => {
      const { label, choices } = OPTION_WORDS[option];
      const others = choices
        ? Object.entries(choices)
        : [[!campaign.options[option], campaign.options[option] ? 'off' : 'on'] as const];
      return others.map(([value, name]) => ({
        label: `${label}: ${name}`,
        hint: 'option',
        act: () => game.run({ type: 'setOptions', options: { [option]: value } }),
      }));
    }),
    ...verbForms(campaign).map(([form, does]) => ({
      label: does.startsWith('Initiative') ? `Situation: ${form}` : does,
      hint: form,
      act: () => startLine(stemOf(form)),
    })),
    ...Object.values(campaign.prepared).map(({ name, troops }) => ({
      label: `Start ${name}`,
      hint: 'prepared fight',
      act: () => bringIn(game, name, troops),
    })),
    ...campaign.party.map((who) => ({
      label: `Edit ${campaign.creatures[who]?.name}`,
      hint: 'sheet',
      act: () => dialogs.open(SheetDialog, { who }),
    })),
    ...Object.values(campaign.bestiary).map(({ name }) => ({
      label: `Add ${name}`,
      hint: 'bestiary',
      act: () => startLine(`1x ${name}`),
    })),
  ];
  const found = $derived(
    (typed.trim()
      ? resembling(typed, items, ({ label, hint }) => `${label} ${hint}`).map(({ item }) => item)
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
</script>

<Dialog title="Every command" submit={() => choose(found[chosen])}>
  <Combobox
    id="palette"
    label="Command"
    listLabel="Commands"
    placeholder="Type part of its name"
    options={found}
    pick={(i) => choose(found[i])}
    bind:value={typed}
    bind:chosen
  />
  {#if found.length === 0}<p class="muted">No command has that name.</p>{/if}
</Dialog>
