import { resolve } from 'node:path';
import { app, Menu, nativeTheme } from 'electron';
import { Desk } from './campaign/desk';
import { logFault } from './fault-log';
import { explain } from './faults';
import type { Parts } from './ipc/handlers';
import { importCampaign } from './ipc/library-handlers';
import { listen } from './ipc/listen';
import { lockDown, secureSession } from './security';
import { Library } from './storage/library';
import { Settings } from './storage/settings';
import { setMenu } from './windows/menu';
import { Windows } from './windows/windows';

async function start(): Promise<Parts> {
  const root = app.getPath('userData');
  const settings = await Settings.open(root);
  const windows = new Windows(settings);
  let menuIsForCampaign: boolean | null = null;
  const refreshMenu = (): void => {
    if (!app.isReady() || menuIsForCampaign === (desk.state !== null)) return;
    menuIsForCampaign = desk.state !== null;
    setMenu(windows, settings, menuIsForCampaign);
  };
  const desk = new Desk(new Library(root, () => settings.now.secondFolder), settings, {
    changed(state) {
      windows.follow(state);
      refreshMenu();
    },
    progress: (task, share) => windows.tell({ type: 'progress', task, share }),
    recovered: (message) => windows.tell({ type: 'trouble', message }),
    trouble(doing, error) {
      logFault(doing, error);
      windows.tell({ type: 'trouble', message: explain(error, doing) });
    },
  });
  // The campaign loads while Chromium starts.
  desk.reopenLast();

  await app.whenReady();
  nativeTheme.themeSource = settings.now.theme;
  app.setAboutPanelOptions({
    applicationName: 'Vigil',
    applicationVersion: app.getVersion(),
    credits: 'Initiative, bleeding and convalescence for AD&D 2nd edition.',
  });
  secureSession();
  listen({ desk, windows, settings });
  refreshMenu();
  windows.showGm();
  return { desk, windows, settings };
}

function run(): void {
  lockDown();
  // Spares Electron building a default menu that would be replaced at once.
  Menu.setApplicationMenu(null);
  process.on('uncaughtException', (error) => logFault('Uncaught', error));
  process.on('unhandledRejection', (error) => logFault('Unhandled', error));
  const started = start();

  const openExported = async (path: string): Promise<void> => {
    const parts = await started;
    parts.windows.showGm();
    await importCampaign(parts, path).then(
      (opened) => parts.windows.tell({ type: 'opened', opened }),
      (error: unknown) =>
        parts.windows.tell({ type: 'trouble', message: explain(error, 'import that campaign') }),
    );
  };
  const openArguments = (argv: string[], folder: string): void => {
    for (const file of argv.filter((argument) => /^(?!-).*\.vigil$/i.test(argument)))
      void openExported(resolve(folder, file));
  };
  openArguments(process.argv.slice(1), process.cwd());
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void openExported(path);
  });
  app.on('second-instance', (_, argv, folder) => {
    void started.then(({ windows }) => windows.showGm());
    openArguments(argv.slice(1), folder);
  });
  app.on('activate', () => void started.then(({ windows }) => windows.showGm()));
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit());

  // Every action is already on disk. This only waits for a write in flight, the spare head and a backup.
  app.once('will-quit', (event) => {
    event.preventDefault();
    void started
      .then(({ desk, settings }) => Promise.all([desk.putAway(), settings.written()]))
      .finally(() => app.exit());
  });
}

// Two instances writing one campaign would corrupt it.
if (app.requestSingleInstanceLock()) run();
else app.quit();
