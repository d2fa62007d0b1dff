import type { Component } from 'svelte';
import { notices } from './notices.svelte';

type Props = Record<string, unknown>;

class Dialogs {
  current = $state.raw<{ component: Component<Props>; props: Props } | null>(null);
  /** The GM has typed into the one that is open. */
  typedIn = false;

  open<P extends Props>(component: Component<P>, props: NoInfer<P>): void {
    notices.clear();
    this.typedIn = false;
    this.current = { component: component as Component<Props>, props };
  }

  close(): void {
    [this.current, this.typedIn] = [null, false];
  }

  /** For whatever would act behind the open dialog, or take its place. */
  askToFinish(): void {
    notices.say('Finish or close this dialog first.');
  }
}

/** One dialog is open at a time. */
export const dialogs = new Dialogs();
