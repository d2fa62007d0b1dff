import { app } from 'electron';
import { CampaignManager } from './campaign/campaign-manager';
import { explain } from './faults/explain';
import { logFault } from './faults/fault-log';
import { answering, type Answering } from './ipc/answering';
import { importCampaign } from './ipc/library-handlers';
import { Library } from './storage/library';
import type { Settings } from './storage/settings';
import { setMenu } from './windows/menu';
import type { Windows } from './windows/windows';

export interface Services {
  answer: Answering;
  openExported(path: string): Promise<void>;
  shutDown(): Promise<unknown>;
}

/** Joins the campaigns to the windows, and reopens the last one. */
export function startServices(windows: Windows, settings: Settings): Services {
  const warn = (message: string): void => windows.tell({ type: 'trouble', message });
  const library = new Library(app.getPath('userData'), () => settings.now.secondFolder);
  const enableMenu = setMenu(windows, settings);
  const campaigns = new CampaignManager(library, settings, {
    changed(state) {
      windows.follow(state);
      enableMenu(state !== null);
    },
    progress: (task, share) => windows.tell({ type: 'progress', task, share }),
    recovered: warn,
    trouble(doing, error) {
      void logFault(doing, error);
      warn(explain(error, doing));
    },
  });
  library.sweepUnfinished().catch(() => {});
  campaigns.reopenLast();

  const parts = { campaigns, windows, settings };
  return {
    answer: answering(parts),
    openExported: (path) =>
      importCampaign(parts, path).then(
        (opened) => windows.tell({ type: 'opened', opened }),
        (error: unknown) => warn(explain(error, 'import that campaign')),
      ),
    shutDown: () => Promise.all([campaigns.shutDown(), settings.written()]),
  };
}
