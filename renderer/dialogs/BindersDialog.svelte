<script lang="ts">
  import { figure } from '@vigil/rules/base/phrases';
  import { proposeBindings } from '@vigil/rules/forecast/binders';
  import { bindingOutlook } from '@vigil/rules/forecast/outlook';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { outlookText } from '@vigil/rules/text/peril-words';
  import { untrack } from 'svelte';
  import { useGame } from '../state/game.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { patients }: { patients: Creature[] } = $props();
  const game = useGame();
  const { state: campaign } = game;

  const rows = $state(
    proposeBindings(
      campaign,
      untrack(() => patients),
    ).map(({ patient, healers, by }) => {
      const choice = (healer: Creature | null): [string, string] => [
        healer?.id ?? 'waived',
        [
          healer?.name ?? 'Waive the healer and the check',
          outlookText(bindingOutlook(campaign, patient, healer)),
        ]
          .filter(Boolean)
          .join(': '),
      ];
      const choices: [string, string][] = healers
        ? [...healers.map(choice), choice(null), ['nobody', 'Nobody']]
        : [['nobody', 'Already bound this round']];
      return { patient, choices, by: by?.id ?? 'nobody' };
    }),
  );
  const bindings = $derived(
    rows.flatMap(({ patient, by }) =>
      by === 'nobody' ? [] : { who: patient.id, by: by === 'waived' ? null : by },
    ),
  );
</script>

<Dialog title="Who binds?" size="narrow" submit={() => game.run({ type: 'bind', bindings })}>
  <p class="muted">
    A binding restores 1d3 on a Healing check, so it takes someone who is up and has the proficiency.
  </p>
  {#each rows as row (row.patient.id)}
    <Choice
      label="{row.patient.name}, at {figure(row.patient.hp)}"
      choices={row.choices}
      bind:value={row.by}
    />
  {/each}
  {#snippet buttons()}<button class="primary" disabled={bindings.length === 0}>Bind</button>{/snippet}
</Dialog>
