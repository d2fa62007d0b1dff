import { resolve } from 'node:path';
import { app, ipcMain, Menu, nativeTheme, session } from 'electron';
import { logFault } from './faults/fault-log';
import type { Services } from './services';
import { Settings } from './storage/settings';
import { isFromGm, lockDown, secureSession } from './windows/security';
import { Windows } from './windows/windows';

async function start(): Promise<Services & { windows: Windows }> {
  const [settings] = await Promise.all([Settings.open(app.getPath('userData')), app.whenReady()]);
  if (settings.now.theme !== 'system') nativeTheme.themeSource = settings.now.theme;
  secureSession();
  const windows = new Windows(settings);
  windows.showGm();
  // The rules and the campaign load while Chromium starts the window's process.
  const { startServices } = await import('./services');
  return { windows, ...startServices(windows, settings) };
}

/** Every action is already on disk. This waits for a write in flight, the spare head and a backup. */
async function finish({ shutDown, finishBackups }: Services): Promise<void> {
  // Unsaved drafts are in the page's storage, which Chromium writes lazily.
  session.defaultSession.flushStorageData();
  await shutDown();
  app.releaseSingleInstanceLock();
  // An ordinary exit waits for every file operation, and one on a hung drive never ends.
  if (!(await finishBackups())) process.kill(process.pid, 'SIGKILL');
}

function run(): void {
  lockDown();
  // Spares Electron building a default menu that would be replaced at once.
  Menu.setApplicationMenu(null);
  app.setAboutPanelOptions({
    applicationName: 'Vigil',
    applicationVersion: app.getVersion(),
    credits: 'Initiative, bleeding and convalescence for AD&D 2nd edition.',
  });
  process.on('uncaughtException', (error) => void logFault('Uncaught', error));
  process.on('unhandledRejection', (error) => void logFault('Unhandled', error));

  const started = start();
  ipcMain.handle('request', async (...message) => (await started).answer(...message));

  const comeForward = async (files: string[]): Promise<void> => {
    const { windows, openExported } = await started;
    windows.showGm();
    for (const file of files) await openExported(file);
  };
  const exportedIn = (argv: string[], folder: string): string[] =>
    argv
      .slice(1)
      .flatMap((argument) => (/^(?!-).*\.vigil$/i.test(argument) ? resolve(folder, argument) : []));
  const given = exportedIn(process.argv, process.cwd());
  if (given.length > 0) void comeForward(given);
  ipcMain.on('dropped', async (event, path: unknown) => {
    if (isFromGm(event, (await started).windows.gm?.webContents) && typeof path === 'string')
      await comeForward([path]);
  });
  app.on('second-instance', (_, argv, folder) => void comeForward(exportedIn(argv, folder)));
  app.on('activate', () => void comeForward([]));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void comeForward([path]);
  });
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit());

  // A second quit must wait for the first, or it would cut the last write short.
  let finishing: Promise<void> | undefined;
  app.on('will-quit', (event) => {
    event.preventDefault();
    finishing ??= started.then(finish).finally(() => app.exit());
  });
}

// Two instances writing one campaign would corrupt it.
if (app.requestSingleInstanceLock()) run();
else app.quit();
