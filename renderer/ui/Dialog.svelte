<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { dialogs } from './dialogs.svelte';
  import { notices } from './notices.svelte';

  interface Props {
    title: string;
    size?: 'narrow' | 'usual' | 'wide';
    children: Snippet;
    buttons?: Snippet;
    /** Resolves to true if the dialog has done its work and may close. */
    submit?: () => Promise<boolean> | boolean;
  }

  const { title, size = 'usual', children, buttons, submit }: Props = $props();
  const id = $props.id();
  const own = dialogs.current;
  let busy = false;

  function close(): void {
    if (dialogs.current === own) dialogs.close();
  }

  function show(dialog: HTMLDialogElement): () => void {
    const before = document.activeElement as HTMLElement | null;
    dialog.showModal();
    const wanted = '.body :is(input:not([type=radio]:not(:checked)), textarea), footer .primary:enabled';
    const first = dialog.querySelector<HTMLElement>(wanted) ?? dialog.querySelector<HTMLElement>('.body');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    return () =>
      queueMicrotask(() => !dialogs.current && document.activeElement === document.body && before?.focus());
  }

  function onkeydown({ key, target, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (key === 'Enter' && (target === currentTarget || target instanceof HTMLSelectElement))
      currentTarget.closest('form')?.requestSubmit();
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      if (await submit?.()) close();
    } finally {
      busy = false;
    }
  }
</script>

<dialog class={size} aria-labelledby={id} oncancel={close} onclose={close} {@attach show}>
  <form novalidate {onsubmit} oninput={() => (dialogs.typedIn = true)}>
    <header class="line">
      <h2 {id} class="clip">{title}</h2>
      <button type="button" class="bare push" aria-label="Close" onclick={close}><X /></button>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_static_element_interactions (it scrolls, so the keyboard must reach it) -->
    <div class="body stack" tabindex="0" {onkeydown}>{@render children()}</div>
    {#if buttons}<footer class="wrap">{@render buttons()}</footer>{/if}
    <!-- Below the buttons, which would otherwise move under the pointer as it comes and goes. -->
    {#if notices.current}
      {const { text, complaint } = $derived(notices.current)}
      <p class={['banner', complaint ? 'blood' : 'news']} role={complaint ? 'alert' : 'status'}>{text}</p>
    {/if}
  </form>
</dialog>

<style>
  dialog {
    width: 640px;
    max-width: calc(100vw - var(--s7));
    max-height: none;
    margin: 6vh auto auto;
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: var(--radius-lg);
    background: var(--ground);
    color: inherit;
    box-shadow: var(--shadow);
  }
  @media (prefers-reduced-motion: no-preference) {
    dialog {
      transition: translate var(--brief);
      @starting-style {
        translate: 0 var(--s3);
      }
    }
  }
  dialog::backdrop {
    background: var(--backdrop);
  }
  .narrow {
    width: 460px;
  }
  .wide {
    width: 960px;
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: 88vh;
  }
  header {
    padding: var(--s4) var(--s4) var(--s3) var(--s6);
  }
  .body {
    position: relative;
    padding: var(--s2) var(--s6) var(--s6);
    overflow: auto;
  }
  .banner {
    margin: 0 var(--s6) var(--s4);
  }
  .news {
    background: var(--hover);
  }
  .body:focus-visible {
    outline-color: var(--rule);
  }
  footer {
    justify-content: end;
    padding: var(--s4) var(--s6);
    border-top: 1px solid var(--rule);
  }
</style>
