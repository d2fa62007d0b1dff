import { app } from 'electron';
import { Desk } from './campaign/desk';
import { logFault } from './fault-log';
import { explain } from './faults';
import { answering, type Answering } from './ipc/answering';
import { importCampaign } from './ipc/library-handlers';
import { Library } from './storage/library';
import type { Settings } from './storage/settings';
import { setMenu } from './windows/menu';
import type { Windows } from './windows/windows';

export interface Household {
  answer: Answering;
  openExported(path: string): Promise<void>;
  putAway(): Promise<unknown>;
}

/** Joins the campaigns to the windows, and reopens the last one. */
export function setUpHousehold(windows: Windows, settings: Settings): Household {
  const warn = (message: string): void => windows.tell({ type: 'trouble', message });
  const library = new Library(app.getPath('userData'), () => settings.now.secondFolder);
  const enableMenu = setMenu(windows, settings);
  const desk = new Desk(library, settings, {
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
  desk.reopenLast();

  const parts = { desk, windows, settings };
  return {
    answer: answering(parts),
    openExported: (path) =>
      importCampaign(parts, path).then(
        (opened) => windows.tell({ type: 'opened', opened }),
        (error: unknown) => warn(explain(error, 'import that campaign')),
      ),
    putAway: () => Promise.all([desk.putAway(), settings.written()]),
  };
}
