<script lang="ts">
  import { capitalised } from '@vigil/rules/base/phrases';
  import { useGame } from '../state/game.svelte';
  import Dropdown from '../ui/Dropdown.svelte';
  import DateField from '../widgets/DateField.svelte';
  import Mark from '../widgets/Mark.svelte';
  import { MARKS, type MarkId } from '../widgets/marks';

  const { shown, show }: { shown: number; show: (day: number) => void } = $props();
  const game = useGame();
</script>

<div class="line foot">
  <button class="slim" onclick={() => show(game.state.day)}>Today</button>
  <Dropdown label="Go to" class="slim">
    <DateField label="Go to the date" bind:day={() => shown, show} />
  </Dropdown>
  <span class="muted small clip grow">
    Drag across days to plan them, or use the arrows, Shift and Enter.
  </span>
  <Dropdown label="Marks" class="slim bare">
    <ul>
      {#each Object.keys(MARKS) as MarkId[] as mark (mark)}<li class="line">
          <Mark {mark} />{capitalised(MARKS[mark].name)}
        </li>{/each}
    </ul>
  </Dropdown>
</div>

<style>
  .foot {
    padding: var(--s2) var(--s5);
  }
  li {
    padding: var(--s1) var(--s3);
  }
</style>
