import type { Opened } from '@vigil/rules/ipc';
import { dialogs } from '../ui/dialogs.svelte';
import { notices } from '../ui/notices.svelte';
import { ask } from './bridge';
import { Game } from './game.svelte';

/** Which campaign the window shows, if any. */
class Shell {
  game = $state.raw<Game | null>(null);
  /** News of damage or recovery. Each stays until the GM has read it. */
  warnings = $state.raw<string[]>([]);

  warn(message: string | null | undefined): void {
    if (message && !this.warnings.includes(message)) this.warnings = [...this.warnings, message];
  }

  show(opened: Opened | null | undefined): void {
    if (!opened) return;
    dialogs.close();
    this.warn(opened.recovery);
    if (opened.news) notices.say(opened.news);
    this.game = new Game(opened);
  }

  async leave(): Promise<void> {
    // A text is saved as it loses the focus, and that must come before the campaign closes.
    (document.activeElement as HTMLElement | null)?.blur();
    await this.game?.settled();
    if ((await ask('close', {})) === undefined) return;
    dialogs.close();
    this.game = null;
  }
}

export const shell = new Shell();
