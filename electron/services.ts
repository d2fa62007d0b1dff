import { setTimeout as sleep } from 'node:timers/promises';
import { app } from 'electron';
import { CampaignManager } from './campaign/campaign-manager';
import { explain } from './faults/explain';
import { logFault } from './faults/fault-log';
import { answering, type Answering } from './ipc/answering';
import { importCampaign } from './ipc/library-handlers';
import { Library } from './library/library';
import type { Settings } from './storage/settings';
import { setMenu } from './windows/menu';
import type { Windows } from './windows/windows';

export interface Services {
  answer: Answering;
  openExported(path: string): Promise<void>;
  /** Done when all is safe on this computer. */
  shutDown(): Promise<unknown>;
  /** Gives the second folder and the checks a moment more. False if a drive has still not answered. */
  finishBackups(): Promise<boolean>;
}

const MS = { quietBeforeChecking: 1000, checkAllAfter: 15_000, retryEvery: 30_000, atQuit: 2000 };

/** Joins the campaigns to the windows, and reopens the last one. */
export function startServices(windows: Windows, settings: Settings): Services {
  const warn = (message: string): void => windows.tell({ type: 'trouble', message });
  let playedAt = -Infinity;
  async function pause(): Promise<void> {
    while (performance.now() - playedAt < MS.quietBeforeChecking) await sleep(MS.quietBeforeChecking / 4);
  }
  const library = new Library(app.getPath('userData'), () => settings.now.secondFolder, { warn, pause });
  const enableMenu = setMenu(windows, settings);
  const campaigns = new CampaignManager(library, settings, {
    changed(state) {
      playedAt = performance.now();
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

  if (settings.lost)
    warn(
      'Vigil’s settings were damaged, and have been reset. If you kept backups in a second folder, choose it again under Backups…',
    );

  async function checkAll(): Promise<void> {
    // It writes both copies, and so mends either.
    await settings.set({}).catch(() => {});
    const ids = (await library.idsHere()).filter((id) => id !== campaigns.openId);
    const readable: string[] = [];
    for (const id of ids)
      await library.maintenance.checkHere(id).then(
        () => readable.push(id),
        () => {},
      );
    for (const id of readable) await library.maintenance.checkSecondFolder(id);
  }
  setTimeout(() => void checkAll(), MS.checkAllAfter).unref();
  setInterval(() => library.maintenance.catchUp(), MS.retryEvery).unref();
  const parts = { campaigns, windows, settings };
  return {
    answer: answering(parts),
    openExported: (path) =>
      importCampaign(parts, path).then(
        (opened) => windows.tell({ type: 'opened', opened }),
        (error: unknown) => warn(explain(error, 'import that campaign')),
      ),
    shutDown: () => Promise.all([campaigns.shutDown(), settings.written()]),
    async finishBackups() {
      playedAt = -Infinity;
      library.maintenance.catchUp();
      await Promise.race([library.maintenance.idle(), sleep(MS.atQuit)]);
      return library.letGoOfDrives();
    },
  };
}
