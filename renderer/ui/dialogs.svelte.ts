import type { Component } from 'svelte';
import { notices } from './notices.svelte';

type Props = Record<string, unknown>;

class Dialogs {
  current = $state.raw<{ component: Component<Props>; props: Props } | null>(null);

  open<P extends Props>(component: Component<P>, props: NoInfer<P>): void {
    notices.clear();
    this.current = { component: component as Component<Props>, props };
  }

  close(): void {
    this.current = null;
  }
}

/** One dialog is open at a time. */
export const dialogs = new Dialogs();
