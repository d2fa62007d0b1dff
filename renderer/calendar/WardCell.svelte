<script lang="ts">
  import type { Creature } from '@vigil/rules/character/schema';
  import { careName } from '@vigil/rules/log/campaign-words';
  import { change } from '@vigil/rules/log/line';
  import { figure } from '@vigil/rules/log/phrases';
  import type { Almanac } from './almanac';
  import Mark from './Mark.svelte';
  import { careMarks } from './marks';

  const { almanac, creature, day, id }: { almanac: Almanac; creature: Creature; day: number; id: string } =
    $props();
  const record = $derived(almanac.recordOf(creature.id, day));
  const happenings = $derived(almanac.happeningsOf(creature, day));
  const told = $derived(
    [
      record && (record.dead ? 'dead' : `${careName(record)}: ${change(record)}`),
      ...happenings.map(({ text }) => text),
    ]
      .filter(Boolean)
      .join('\n'),
  );
  const care = $derived(record ? careMarks(record) : []);
  const resting = $derived(record?.dead || (care.join() === 'rest' && record?.from === record?.maxHp));
  const marks = $derived([...(resting ? [] : care), ...happenings.slice(-1).map(({ mark }) => mark)]);
</script>

<div
  {id}
  role="gridcell"
  class={[{ past: day < almanac.state.day, resting }]}
  data-day={day}
  data-tip={told}
  aria-label={told || 'No record'}
>
  <span>
    {#each marks as mark (mark)}<Mark {mark} />{/each}
  </span>
  {#if record}<b class={{ blood: record.hp <= 0 && !record.dead }}>
      {record.dead ? '†' : figure(record.hp)}
    </b>{/if}
</div>

<style>
  div {
    --icon: calc(var(--day) / 3.25);
    flex: none;
    display: grid;
    grid-template-rows: var(--text-lg) auto;
    place-items: start center;
    width: var(--day);
    cursor: cell;
  }
  .past {
    background: var(--past);
  }
  div:hover {
    background: var(--hover);
  }
  span {
    display: flex;
    align-self: end;
  }
  b {
    font-weight: 550;
  }
  .resting b {
    color: var(--muted);
    font-weight: 400;
  }
</style>
