<script lang="ts">
  import { verbForms } from '@vigil/rules/command-line/completion';
  import { MENU, type MenuEntry } from '@vigil/rules/menu';
  import { shell } from '../state/shell.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { keyName } from '../ui/key-names';

  const KEYS = [
    ['↑ ↓', 'Select; with Shift, select more'],
    [keyName('Alt+↑ ↓'), 'Move the selection within its tie'],
    ['Tab', 'Complete the line'],
    ['Esc', 'Clear the line or the selection, or cancel a roll'],
    ...(Object.values(MENU) as MenuEntry[]).flatMap(({ keys, label }) =>
      keys ? [[keyName(keys), label.replace('…', '')]] : [],
    ),
  ];
  const LINES = [
    ['7', 'Damage to the selection; also 2d6, 7 fire, 7/2'],
    ['+7', 'Healing; also +2d4+2'],
    ['kin 17', 'The same, to whoever has that name'],
    ['gn3 5', 'To Gnoll 3; gn1-4 is a range, and gn* all of them'],
    ['gn1-4, kin 12 fire save gn2', 'Several targets, halved for those who saved'],
    [
      'gn* 6d6 fire vs spell',
      'One roll of damage, and a save for half from each; add “none” if a save negates it',
    ],
    ['6x gob', 'Six goblins, or 2d4x gob to roll how many; add hidden or ally if they are'],
    ['1x war dog joins', 'A beast joins the party, by its Hit Dice'],
    ['2x cultist 9', 'Monsters by name and hit points alone'],
    ...verbForms(shell.game?.state ?? { ownConditions: {} }),
  ];
</script>

{#snippet list(title: string, rows: string[][])}
  <section>
    <h3>{title}</h3>
    <dl>
      {#each rows as [keys, does], i (i)}<dt><kbd>{keys}</kbd></dt>
        <dd>{does}</dd>{/each}
    </dl>
  </section>
{/snippet}

<Dialog title="Keys and typed commands" size="wide">
  <div class="columns">
    {@render list('Keys', KEYS)}
    {@render list('Type anywhere, then Enter', LINES)}
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: var(--s6);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--s2) var(--s4);
    margin-top: var(--s3);
  }
</style>
