<script lang="ts">
  import type { Injury } from '@vigil/rules/model/creature-schema';
  import { BODY_PARTS, type BodyPart } from '@vigil/rules/model/injury-tables';
  import { injuryName } from '@vigil/rules/text/step-lines';

  const { injuries }: { injuries: Injury[] } = $props();

  // He faces us, so the shapes are those of his right side, and his left is their mirror.
  const SHAPES: Record<string, { d: string; scarAt: [number, number]; takes?: string }> = {
    torso: { d: 'M54 40h12l2 5 13 5-4 28-2 14 3 18H42l3-18-2-14-4-28 13-5Z', scarAt: [60, 72] },
    head: { d: 'M60 5c9 0 13 7 13 15s-5 18-13 18-13-10-13-18S51 5 60 5Z', scarAt: [61, 12] },
    arm: { d: 'M37 51c-6 2-8 7-9 14l-4 20-6 25 7 2 9-25 6-17Z', scarAt: [30, 78], takes: 'hand' },
    leg: { d: 'M42 112h17l-2 40-2 14-1 30h-8l-3-28 1-16Z', scarAt: [50, 142], takes: 'foot' },
    hand: { d: 'm17 112 8 2 1 8-3-2-2 10-6-1-1-8Z', scarAt: [20, 121] },
    foot: { d: 'M46 198h8l1 10H38c0-4 7-5 8-10Z', scarAt: [48, 204] },
    eye: { d: 'M51 21q3.5-4 7 0-3.5 3-7 0Z', scarAt: [54, 21] },
    ear: { d: 'M46 18c-4-2-5 7 1 10Z', scarAt: [45, 22] },
  };

  const nameOf = (part: BodyPart): string => part.replace(/^(left|right) /, '');
  const sideOf = (part: BodyPart): string => part.split(' ')[0] ?? '';

  function isLost(part: BodyPart): boolean {
    const takesIt = (other: BodyPart): boolean =>
      other === part || (sideOf(other) === sideOf(part) && SHAPES[nameOf(other)]?.takes === nameOf(part));
    return injuries.some((injury) => injury.kind === 'lost' && takesIt(injury.part));
  }
</script>

<svg
  viewBox="0 0 120 212"
  role="img"
  aria-label="The body: {injuries.map(injuryName).join(', ') || 'unmarked'}"
>
  {#each BODY_PARTS as part (part)}
    {const shape = $derived(SHAPES[nameOf(part)])}
    <g transform={sideOf(part) === 'left' ? 'matrix(-1 0 0 1 120 0)' : undefined}>
      <path d={shape?.d} class={{ lost: isLost(part), eye: nameOf(part) === 'eye' }} />
      {#each injuries.filter((injury) => injury.kind === 'scar' && injury.part === part).slice(0, 3), i (i)}
        <path
          class="scar"
          transform="translate({shape?.scarAt[0]} {(shape?.scarAt[1] ?? 0) + i * 9})"
          d="M-7 4 7-4M-5 0l2 4M-1-2l2 4M3-4l2 4"
        />
      {/each}
    </g>
  {/each}
  <text x="4" y="46">R</text><text x="108" y="46">L</text>
</svg>

<style>
  svg {
    width: 100%;
    max-width: 132px;
  }
  path {
    fill: var(--hover);
    stroke: var(--edge);
    stroke-linejoin: round;
  }
  .eye {
    fill: var(--edge);
  }
  .lost {
    fill: var(--blood-wash);
    stroke: var(--blood);
    stroke-dasharray: 2 2;
  }
  .scar {
    fill: none;
    stroke: var(--blood);
    stroke-linecap: round;
    stroke-width: 1.5;
  }
  text {
    fill: var(--muted);
    font-size: var(--text-xs);
  }
</style>
