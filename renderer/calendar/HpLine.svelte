<script lang="ts">
  import type { DayRecord } from '@vigil/rules/model/care';

  /** The line of his hit points over these days, as the top edge of a band that is green where he is in bed. */
  const { records, left, width }: { records: (DayRecord | undefined)[]; left: number; width: number } =
    $props();

  function band(inBed: boolean): string {
    const level = (hp: number, maxHp: number): number => 1 - Math.max(0, hp / maxHp);
    const stretch = (day: DayRecord | undefined, i: number): string =>
      !day || day.dead || (day.activity === 'bed') !== inBed
        ? ''
        : `M${i} 1V${level(day.from, day.maxHp)}L${i + 1} ${level(day.hp, day.maxHp)}V1Z`;
    return records.map(stretch).join('');
  }
</script>

<svg
  aria-hidden="true"
  viewBox="0 0 {records.length} 1"
  preserveAspectRatio="none"
  style:margin-left="{left}px"
  style:width="{records.length * width}px"
>
  <path d={band(false)} /><path class="bed" d={band(true)} />
</svg>

<style>
  svg {
    position: absolute;
    bottom: 0;
    left: var(--label);
    height: var(--s4);
    fill: var(--edge);
    fill-opacity: 0.3;
    pointer-events: none;
  }
  .bed {
    fill: var(--green);
    fill-opacity: 0.4;
  }
</style>
