<script lang="ts">
  import type { Creature } from '@vigil/rules/character/schema';
  import { careName } from '@vigil/rules/log/campaign-words';
  import { change } from '@vigil/rules/log/line';
  import { figure } from '@vigil/rules/log/phrases';
  import type { Almanac } from './almanac';
  import Mark from './Mark.svelte';
  import { careMarks } from './marks';

  const {
    almanac,
    creature,
    day,
    id,
    left,
  }: { almanac: Almanac; creature: Creature; day: number; id: string; left: number } = $props();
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

  /** Each cell draws its own stretch of the line of hit points, as the top edge of a shaded band. */
  const level = (hp: number): string => `${100 - Math.max(0, hp / (record?.maxHp ?? 1)) * 100}%`;
</script>

<div
  {id}
  role="gridcell"
  class={[record?.activity, { past: day < almanac.state.day, resting }]}
  data-day={day}
  data-tip={told}
  aria-label={told || 'No record'}
  style:translate="{left}px"
>
  {#if record && !record.dead}<i style:--from={level(record.from)} style:--to={level(record.hp)}></i>{/if}
  <span>
    {#each marks as mark (mark)}<Mark {mark} />{/each}
  </span>
  {#if record}<b class={{ blood: record.hp <= 0 && !record.dead }}>
      {record.dead ? '†' : figure(record.hp)}
    </b>{/if}
</div>

<style>
  div {
    --icon: var(--text-md);
    position: absolute;
    inset-block: 0;
    left: var(--label);
    display: grid;
    grid-template-rows: var(--text-lg) auto;
    place-items: start center;
    width: var(--day);
    cursor: cell;
    contain: strict;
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
  i {
    position: absolute;
    inset: auto 0 0;
    height: var(--s4);
    background: var(--edge);
    clip-path: polygon(0 var(--from), 100% var(--to), 100% 100%, 0 100%);
    opacity: 0.4;
  }
  .bed i {
    background: var(--green);
  }
  .resting i {
    opacity: 0.15;
  }
</style>
