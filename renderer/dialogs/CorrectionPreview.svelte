<script lang="ts">
  import { counted } from '@vigil/rules/base/phrases';
  import { REASONS } from '@vigil/rules/dice/dice';
  import type { Preview } from '@vigil/rules/ipc';
  import Check from '../ui/Check.svelte';
  import { faceTyped } from '../ui/typed';
  import Lines from '../widgets/Lines.svelte';

  interface Props {
    preview: Preview;
    setFace: (id: string, face: number) => void;
    leaveUnaided: boolean;
  }

  let { preview, setFace, leaveUnaided = $bindable() }: Props = $props();
  const SHOWN = 40;
</script>

{#if preview.dice.length > 0}
  <fieldset>
    <legend>Dice</legend>
    {#each preview.dice.slice(0, SHOWN) as { id, name, reason, sides, face, fresh } (id)}
      <label class="line die">
        <input
          class="figure"
          inputmode="numeric"
          value={face}
          oninput={(event) => setFace(id, faceTyped(event.currentTarget.value, sides))}
        />
        <span>{name}: {REASONS[reason]}, d{sides}</span>
        {#if fresh}<span class="warning small">newly needed; type over it to use a real die</span>{/if}
      </label>
    {/each}
    {#if preview.dice.length > SHOWN}<p class="muted">And {preview.dice.length - SHOWN} more.</p>{/if}
  </fieldset>
{/if}
<section aria-label="What changes">
  <h3 class="eyebrow">What changes</h3>
  <Lines
    lines={preview.changes.length > 0
      ? preview.changes
      : [{ text: 'Everyone ends up as they are now.', tone: 'quiet' }]}
  />
</section>
{#if preview.added.length > 0}
  <section aria-label="Added so that the days can pass">
    <h3 class="eyebrow">Added so that the days can pass</h3>
    <Lines lines={preview.added.map((text) => ({ text }))} />
    <Check label="Nobody helps the bleeding: run the rounds instead" bind:checked={leaveUnaided} />
  </section>
{/if}
{#if preview.dropped.length > 0}
  <section aria-label="What no longer applies">
    <h3 class="eyebrow">What no longer applies</h3>
    <Lines
      lines={preview.dropped.map(({ action, reason }) => ({ text: action, sums: [reason], tone: 'warning' }))}
    />
  </section>
{/if}
<p class="muted small">{counted(preview.replayed, 'later action')} replayed with the dice that they had.</p>

<style>
  .die {
    margin-bottom: var(--s1);
  }
  h3 {
    margin-bottom: var(--s2);
  }
</style>
