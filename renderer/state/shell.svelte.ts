import type { Opened } from '@vigil/rules/ipc';
import { dialogs } from '../ui/dialogs.svelte';
import { notices } from '../ui/notices.svelte';
import { ask } from './bridge';
import { Game } from './game.svelte';

/** Which campaign the window shows, if any. */
class Shell {
  game = $state.raw<Game | null>(null);
  /** News of damage or recovery. It stays until the GM has read it. */
  warning = $state<string | null>(null);

  show(opened: Opened | null | undefined): void {
    if (!opened) return;
    dialogs.close();
    this.warning = opened.recovery;
    if (opened.news) notices.say(opened.news);
    this.game = new Game(opened);
  }

  async leave(): Promise<void> {
    if ((await ask('close', {})) === undefined) return;
    dialogs.close();
    this.game = null;
  }
}

export const shell = new Shell();
