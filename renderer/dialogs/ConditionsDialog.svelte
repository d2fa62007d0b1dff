<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { capitalised } from '@vigil/rules/base/phrases';
  import { objection, unlessRefused } from '@vigil/rules/base/refusal';
  import type { ConditionTerms } from '@vigil/rules/model/condition-schema';
  import { termsWords } from '@vigil/rules/text/condition-words';
  import { dequal } from 'dequal';
  import { Draft } from '../state/draft';
  import { useGame } from '../state/game.svelte';
  import { mintId } from '../state/ids';
  import Dialog from '../ui/Dialog.svelte';
  import DraftBanner from '../ui/DraftBanner.svelte';
  import { notices } from '../ui/notices.svelte';
  import ConditionPicker from '../widgets/ConditionPicker.svelte';
  import { conditionForm, termsFrom, type ConditionForm } from './condition-form';
  import TermsFields from './TermsFields.svelte';

  const game = useGame();
  const BLANK = conditionForm({ name: '', kind: 'effect' });
  const kept = $derived(Object.entries(game.state.ownConditions));
  let edited = $state<string | null>(null);
  let untouched = $state.raw(BLANK);
  let form = $state(structuredClone(BLANK));
  const draft = new Draft<{ edited: string | null; form: ConditionForm }>(game.id, 'condition');
  let left = $state.raw(draft.read());
  const work = (): typeof left =>
    dequal($state.snapshot(form), untouched) ? null : { edited, form: $state.snapshot(form) };
  $effect(() => draft.keep(work() ?? left));
  const summary = $derived(unlessRefused(() => termsWords(termsFrom(form))));

  function startFrom(terms: ConditionTerms | null, id: string | null): void {
    left = work() ?? left;
    [edited, untouched] = [id, terms ? conditionForm(terms) : BLANK];
    form = structuredClone(untouched);
  }

  function resume(): void {
    if (left) [{ edited, form }, left, untouched] = [structuredClone(left), work(), BLANK];
  }

  async function submit(): Promise<false> {
    const problem = objection(() => termsFrom(form));
    if (problem) notices.complain(problem);
    if (
      problem ||
      !(await game.run({ type: 'keepCondition', id: edited ?? mintId('condition'), terms: termsFrom(form) }))
    )
      return false;
    notices.say(
      `Kept. Give it from the Effect menu, or type a name and “${form.name.trim().toLowerCase()}”.`,
    );
    untouched = $state.snapshot(form);
    startFrom(null, null);
    return false;
  }
</script>

<Dialog title="Your conditions" size="wide" {submit}>
  {#if kept.length > 0}
    <table>
      <tbody>
        {#each kept as [id, terms] (id)}
          <tr>
            <th scope="row">{terms.name}</th><td class="muted">{termsWords(terms)}</td>
            <td class="buttons">
              <button
                type="button"
                class="bare slim"
                aria-label="Edit {terms.name}"
                onclick={() => startFrom(terms, id)}
              >
                <Pencil />
              </button>
              <button
                type="button"
                class="bare slim"
                aria-label="Remove {terms.name}"
                onclick={() => game.run({ type: 'dropCondition', id })}
              >
                <X />
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if left}<DraftBanner
      text="You left {left.form.name || 'a condition'} unsaved."
      discard={() => (left = null)}
      {resume}
    />{/if}
  <TermsFields bind:form />
  {#snippet buttons()}
    <ConditionPicker label="Start from…" pick={(terms) => startFrom(terms, null)} />
    <span class="muted small grow" aria-live="polite">{capitalised(summary ?? '')}</span>
    {#if edited}<button type="button" onclick={() => startFrom(null, null)}>Cancel the edit</button>{/if}
    <button class="primary">{edited ? 'Save the changes' : 'Keep this condition'}</button>
  {/snippet}
</Dialog>
