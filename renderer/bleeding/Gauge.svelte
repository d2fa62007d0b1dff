<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import { figure } from '@vigil/rules/base/phrases';

  interface Props {
    label: string;
    /** It runs down from `from` to `to`, which is death. */
    from: number;
    to: number;
    at: number;
    marks?: { at: number; name: string }[];
  }

  const { label, from, to, at, marks = [] }: Props = $props();
  const place = (value: number): string => `${Math.min(1, Math.max(0, (from - value) / (from - to))) * 100}%`;
</script>

<div
  class="gauge line"
  role="img"
  aria-label="{label}: {figure(at)}, from {figure(from)}; death at {figure(to)}"
>
  <span class="eyebrow label">{label}</span>
  <span class="muted end">{figure(from)}</span>
  <span class="track grow" style:--steps={from - to}>
    <span class="lost" style:width={place(at)}></span>
    {#each marks as mark, i (i)}<span class="mark muted" style:left={place(mark.at)}>
        {mark.name}
      </span>{/each}
    <b class="now" style:left={place(at)}>{figure(at)}</b>
  </span>
  <Skull /><span class="end">{figure(to)}</span>
</div>

<style>
  .gauge {
    height: var(--s6);
    white-space: nowrap;
  }
  .gauge:has(.mark) {
    margin-bottom: var(--s3);
  }
  .label {
    width: 2.6em;
  }
  .end {
    min-width: 1.8em;
  }
  .track {
    position: relative;
    height: calc(var(--s2) + var(--s1));
    margin-inline: var(--s3);
    background: linear-gradient(to right, var(--edge) calc(100% - 2px), transparent 0) left /
      calc(100% / var(--steps)) 100%;
  }
  .lost {
    position: absolute;
    height: 100%;
    background: var(--state);
  }
  .now {
    position: absolute;
    top: 50%;
    padding-inline: calc(var(--s2) + var(--s1));
    border-radius: var(--radius-lg);
    outline: 2px solid var(--panel);
    background: var(--state);
    color: var(--ground);
    translate: -50% -50%;
  }
  .mark {
    position: absolute;
    top: 100%;
    padding: calc(var(--s2) + var(--s1)) 0 0 var(--s2);
    border-left: 1px solid var(--muted);
    font-size: var(--text-xs);
    line-height: 1;
  }
</style>
