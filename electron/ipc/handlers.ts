import { refuse } from '@vigil/rules/base/refusal';
import type { Method, Params, Replies } from '@vigil/rules/ipc';
import type { BrowserWindow } from 'electron';
import type { CampaignManager } from '../campaign/campaign-manager';
import type { Progress } from '../storage/sealed';
import type { Settings } from '../storage/settings';
import type { Windows } from '../windows/windows';

export type Handlers = {
  [M in Method]: (
    params: Params<M>,
    bytes: unknown,
  ) => Replies[M] extends null ? Promise<void> : Promise<Replies[M]>;
};

/** The parts of the main process that requests work on. */
export interface Parts {
  campaigns: CampaignManager;
  windows: Windows;
  settings: Settings;
}

export function gmWindow({ gm }: Windows): BrowserWindow {
  return gm ?? refuse('The window has been closed.');
}

/** Shows how a long task is going, and takes that down however it ends. */
export function withProgress<T>(
  windows: Windows,
  task: string,
  work: (progress: Progress) => Promise<T>,
): Promise<T> {
  const progress: Progress = (share) => windows.tell({ type: 'progress', task, share });
  return work(progress).finally(() => progress(1));
}
