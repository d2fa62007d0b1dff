<script lang="ts">
  import type { RuleSet } from '@vigil/rules/model/rule-set';
  import { unusedRuleSetName } from '@vigil/rules/rules/rule-sets/built-in';
  import { sectionsOf } from '@vigil/rules/text/sentences/document';
  import { untrack } from 'svelte';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import RuleWords from '../widgets/RuleWords.svelte';

  const { document: given }: { document: RuleSet } = $props();
  const game = useGame();
  const document = untrack(() => ({ ...given, name: unusedRuleSetName(game.state, given.name) }));
  const sections = sectionsOf(document).filter(({ sentences }) => sentences.some(({ idle }) => !idle));

  function keep(use: boolean): Promise<boolean> {
    return game.run({ type: 'keepRuleSet', id: mintId('rules'), document, use });
  }
</script>

<Dialog title="Import {document.name}" submit={() => keep(true)}>
  {#if document.name !== given.name}<p class="banner">
      There is already a rule set called {given.name}, so this one has another name.
    </p>{/if}
  <p class="muted">{document.summary} {document.credit}</p>
  {#each sections as { topic, title, sentences } (topic)}<section>
      <h3>{title}</h3>
      <RuleWords {sentences} />
    </section>{/each}
  {#snippet buttons()}
    <button type="button" onclick={async () => (await keep(false)) && dialogs.close()}>
      Keep it for later
    </button>
    <button class="primary">Keep and use it</button>
  {/snippet}
</Dialog>
