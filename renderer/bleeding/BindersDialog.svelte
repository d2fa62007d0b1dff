<script lang="ts">
  import type { Creature } from '@vigil/rules/character/schema';
  import { hasHad } from '@vigil/rules/combat/first-aid';
  import { bindingOutlook, healersFor } from '@vigil/rules/forecast/outlook';
  import { figure } from '@vigil/rules/log/phrases';
  import { untrack } from 'svelte';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import { useGame } from '../common/game.svelte';
  import { outlookText } from './peril-words';

  const { patients }: { patients: Creature[] } = $props();
  const game = useGame();
  const { state: campaign, rules } = game;

  const rows = $state(
    untrack(() => patients).map((patient, i) => {
      const healers = hasHad(campaign, patient, 'binding', rules) ? null : healersFor(campaign, patient);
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
      // The healers are shared out, the best first, and in a fight each has time for one. Waiving is the GM's to choose, never a default.
      return { patient, choices, by: healers?.[campaign.fight ? i : i % healers.length]?.id ?? 'nobody' };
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
