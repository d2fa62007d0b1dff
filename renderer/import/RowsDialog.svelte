<script lang="ts">
  import { listOf, withCommas } from '@vigil/rules/base/phrases';
  import { refusalOf } from '@vigil/rules/commands/trial';
  import type { RowKind } from '@vigil/rules/import/fields/columns';
  import type { Draft } from '@vigil/rules/import/fields/draft';
  import { CODE_PAGES, type CodePage, type Opening, type Wishes } from '@vigil/rules/import/imported';
  import type { Clash } from '@vigil/rules/import/review/verdict';
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { useGame } from '../state/game.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { notices } from '../ui/notices.svelte';
  import Columns from './Columns.svelte';
  import LeftOut from './LeftOut.svelte';
  import { Preview } from './preview.svelte';
  import Rows from './Rows.svelte';

  type Props = {
    draft: Draft;
    opening: Omit<Opening, 'found'>;
    reopen: (wishes: Partial<Wishes>) => Promise<Opening | null | undefined>;
  };

  const props: Props = $props();
  const game = useGame();
  let opening = $state.raw(untrack(() => props.opening));
  let preview = $state.raw(untrack(() => new Preview(props.draft, game.state)));

  const CLASHES: [Clash, string][] = [
    ['both', 'Keep both'],
    ['update', 'Update the bestiary’s'],
    ['keep', 'Keep only the bestiary’s'],
  ];
  const codePages = Object.entries(CODE_PAGES) as [CodePage, string][];

  const { kind } = $derived(preview.draft);
  const coming = $derived(preview.verdicts.filter(({ fate }) => fate === 'in').length);
  const title = $derived.by(() => {
    const { length } = preview.verdicts;
    const noun = { party: 'character', bestiary: 'monster', statlines: 'stat line' }[kind];
    const of = coming === length ? '' : `${withCommas(coming)} of `;
    return `Import ${of}${withCommas(length)} ${noun}${length === 1 ? '' : 's'}`;
  });
  const sizeless = $derived(
    preview.verdicts.flatMap(({ fate, monster }) =>
      fate === 'in' && monster && !monster.size ? monster.name : [],
    ),
  );
  const clashing = $derived(preview.verdicts.some(({ clashes }) => clashes));

  // Trying thousands of monsters would slow each key, so it waits for a pause.
  let refusal = $state<string | null>(null);
  $effect(() => {
    void preview.verdicts;
    const pause = setTimeout(() => {
      const command = preview.command();
      refusal = command && refusalOf(game.state, command);
    }, 300);
    return () => clearTimeout(pause);
  });

  /** The sheets that the GM has left, each as he left it. */
  const visited = new SvelteMap<string | null, Preview>();

  async function readAgain(wishes: Partial<Wishes>): Promise<Draft | null> {
    notices.clear();
    const { sheet, codePage } = opening;
    // Shown at once, and put back if the file cannot be read that way.
    const before = opening;
    opening = { ...opening, ...wishes };
    const next = await props.reopen({
      ...(sheet !== null && { sheet }),
      ...(codePage && { codePage }),
      ...wishes,
    });
    opening = next ?? before;
    return next && 'rows' in next.found ? next.found : null;
  }

  async function respell(codePage: CodePage): Promise<void> {
    const draft = await readAgain({ codePage, kind: preview.foundAs });
    if (draft) preview.respell(draft);
  }

  async function readAs(kind: RowKind): Promise<void> {
    const draft = await readAgain({ kind });
    if (!draft) return;
    const next = new Preview(draft, game.state);
    next.inherit(preview);
    preview = next;
  }

  async function turnTo(sheet: string): Promise<void> {
    visited.set(opening.sheet, preview);
    const left = visited.get(sheet);
    if (left) {
      notices.clear();
      [opening, preview] = [{ ...opening, sheet }, left];
      return;
    }
    let draft = await readAgain({ sheet });
    if (draft?.kind === 'bestiary' && preview.foundAs === 'statlines')
      draft = (await readAgain({ kind: 'statlines' })) ?? draft;
    if (draft) preview = new Preview(draft, game.state);
  }

  async function submit(): Promise<boolean> {
    const command = preview.command();
    if (!command || refusal) return false;
    if (kind !== 'bestiary') game.view = kind === 'party' ? 'party' : 'initiative';
    return game.run(command);
  }

  /** The dialog would give the focus to the first row's tick. */
  function focused(button: HTMLElement): void {
    queueMicrotask(() => button.focus());
  }
</script>

<Dialog {title} size="wide" {submit}>
  {#if opening.sheets.length > 1 || opening.codePage || clashing}
    <div class="fields">
      {#if opening.sheets.length > 1}
        <Choice
          label="Sheet"
          span="two"
          choices={opening.sheets.map(
            (name) => [name, opening.hidden.includes(name) ? `${name} (hidden)` : name] as const,
          )}
          bind:value={() => opening.sheet ?? '', turnTo}
        />
      {/if}
      {#if opening.codePage}
        <Choice
          label="It is not Unicode, so its code page is taken to be"
          span="two"
          choices={codePages}
          bind:value={() => opening.codePage ?? 'windows-1252', respell}
        />
      {/if}
      {#if clashing}
        <Choice
          label="Where the bestiary has the name already"
          span="two"
          choices={CLASHES}
          bind:value={preview.clash}
        />
      {/if}
    </div>
  {/if}
  {#if refusal}<p class="banner blood" role="alert">{refusal}</p>{/if}
  <LeftOut sentences={preview.notes} />
  {#key preview}
    {#if preview.draft.columns.some(({ place }) => place)}
      <Columns {preview} {readAs} />
    {/if}
    <Rows {preview} />
  {/key}
  {#if kind === 'statlines' && sizeless.length > 0}
    <p class="small muted">
      No size is given for {listOf(sizeless.slice(0, 12))}, so nothing is added to initiative until an action
      is declared.
    </p>
  {/if}
  {#snippet buttons()}
    {#if preview.foundAs === 'statlines'}
      <button type="button" onclick={() => preview.sendTo(kind === 'bestiary' ? 'statlines' : 'bestiary')}>
        {kind === 'bestiary' ? 'To a fight instead…' : 'To the bestiary instead…'}
      </button>
    {/if}
    <button class="primary" disabled={coming === 0 || !!refusal} {@attach focused}>
      {#if kind === 'statlines'}{game.state.fight ? 'Add to the fight' : 'Start the fight'}
      {:else}{preview.foundAs === 'statlines' ? 'Add to the bestiary' : 'Import'}{/if}
    </button>
  {/snippet}
</Dialog>
