<script lang="ts">
  import { figure } from '@vigil/rules/base/phrases';
  import type { Creature } from '@vigil/rules/model/creature-schema';
  import { careName } from '@vigil/rules/text/campaign-words';
  import { change } from '@vigil/rules/text/line';
  import { careMarks, MARKS } from '../widgets/marks';
  import type { Timeline } from '../widgets/timeline';

  const {
    timeline,
    creature,
    days,
    row,
  }: { timeline: Timeline; creature: Creature; days: number[]; row: number } = $props();

  /** A cell is one element and plain strings, since a chart redraws hundreds at every change. */
  function cellOf(day: number): { day: number; hp: string; marks: string; told: string; looks: string } {
    const record = timeline.recordOf(creature.id, day);
    const happenings = timeline.happeningsOf(creature, day);
    const care = record ? careMarks(record) : [];
    const resting = record?.dead || (care.join() === 'rest' && record?.from === record?.maxHp);
    const mark = happenings.at(-1)?.mark;
    const shown = [...(resting ? [] : care), ...(mark ? [mark] : [])];
    return {
      day,
      hp: !record ? '' : record.dead ? '†' : figure(record.hp),
      marks: String.fromCodePoint(...shown.map((one) => MARKS[one].glyph)),
      told: [
        record && (record.dead ? 'dead' : `${careName(record)}: ${change(record)}`),
        ...happenings.map(({ text }) => text),
      ]
        .filter(Boolean)
        .join('\n'),
      looks: [
        `marks-${MARKS[shown.at(-1) ?? 'rest'].tone}`,
        day < timeline.state.day && 'past',
        resting && 'resting',
        record && record.hp <= 0 && !record.dead && 'blood',
      ]
        .filter(Boolean)
        .join(' '),
    };
  }
</script>

{#each days.map(cellOf) as { day, hp, marks, told, looks } (day)}
  <div
    id="cell-{row}-{day}"
    role="gridcell"
    class={looks}
    data-day={day}
    data-marks={marks}
    data-tip={told}
    aria-label={told || 'No record'}
  >
    {hp}
  </div>
{/each}

<style>
  div {
    flex: none;
    width: var(--day);
    font-weight: 550;
    text-align: center;
    white-space: nowrap;
    cursor: cell;
  }
  div::before {
    display: block;
    height: var(--text-lg);
    padding-top: calc(var(--s2) + var(--s1));
    box-sizing: border-box;
    color: var(--ink);
    font: 400 calc(var(--day) / 3.25) / 1 Lucide;
    content: attr(data-marks);
  }
  .marks-quiet::before {
    color: var(--muted);
  }
  .marks-mending::before {
    color: var(--green);
  }
  .marks-warning::before {
    color: var(--amber);
  }
  .marks-blood::before {
    color: var(--blood);
  }
  .past {
    background: var(--past);
  }
  div:hover {
    background: var(--hover);
  }
  .resting {
    color: var(--muted);
    font-weight: 400;
  }
</style>
