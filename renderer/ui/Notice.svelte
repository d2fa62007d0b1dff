<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { dialogs } from './dialogs.svelte';
  import { notices } from './notices.svelte';

  // An open dialog shows the notice itself.
  const notice = $derived(dialogs.current ? null : notices.current);
</script>

<div class="notices">
  {#if notices.progress}
    <label class="notice line">
      {notices.progress.task}…<progress value={notices.progress.share}></progress>
    </label>
  {/if}
  <div role="status">
    {#if notice && !notice.complaint}<p class="notice">{notice.text}</p>{/if}
  </div>
  {#if notice?.complaint}
    <div class="notice complaint line">
      <p role="alert">{notice.text}</p>
      <button class="bare slim" aria-label="Dismiss" onclick={() => notices.clear()}><X /></button>
    </div>
  {/if}
</div>

<style>
  .notices {
    position: fixed;
    bottom: 64px;
    left: 50%;
    z-index: 7;
    display: grid;
    justify-items: center;
    gap: var(--s2);
    width: min(620px, 90vw);
    translate: -50%;
    pointer-events: none;
  }
  .notice {
    padding: var(--s3) var(--s5);
    border: 1px solid var(--edge);
    border-radius: var(--radius-lg);
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .complaint {
    padding-right: var(--s3);
    border-color: var(--blood);
    background: var(--blood-wash);
  }
  button {
    pointer-events: auto;
  }
  progress {
    accent-color: var(--ink);
  }
</style>
