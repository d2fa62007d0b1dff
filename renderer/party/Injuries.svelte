<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { capitalised } from '@vigil/rules/base/phrases';
  import type { Creature, Injury } from '@vigil/rules/model/creature-schema';
  import { BODY_PARTS, LOSS_TABLE } from '@vigil/rules/model/injury-tables';
  import { injuryName } from '@vigil/rules/text/step-lines';
  import { useGame } from '../state/game.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import BodyFigure from '../widgets/BodyFigure.svelte';

  const { creature }: { creature: Creature } = $props();
  const game = useGame();
  const LOSABLE = BODY_PARTS.filter((part) => LOSS_TABLE.some(([, result]) => result === part));
  const set = (injuries: Injury[]): unknown =>
    game.run({ type: 'overrule', who: creature.id, changes: { injuries } });
</script>

<section class="stack" aria-label="Scars and losses">
  <BodyFigure injuries={creature.injuries} />
  <ul>
    {#each creature.injuries as injury, i (i)}
      <li class="line">
        <span class="grow">{capitalised(injuryName(injury))}</span>
        <button
          class="bare slim"
          aria-label="Remove {injuryName(injury)}"
          onclick={() => set(creature.injuries.toSpliced(i, 1))}
        >
          <X />
        </button>
      </li>
    {/each}
  </ul>
  <Dropdown label="Add a scar or loss" class="slim">
    <div class="kinds">
      {#each [['scar', BODY_PARTS], ['lost', LOSABLE]] as const as [kind, parts] (kind)}
        <div>
          {#each parts as part (part)}
            <button class="item slim" onclick={() => set([...creature.injuries, { kind, part }])}>
              {capitalised(injuryName({ kind, part }))}
            </button>
          {/each}
        </div>
      {/each}
    </div>
  </Dropdown>
</section>

<style>
  section {
    justify-items: center;
    gap: var(--s3);
  }
  ul {
    width: 100%;
  }
  .kinds {
    display: flex;
  }
</style>
