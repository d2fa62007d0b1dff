// The least that any Electron app must do for one action: an IPC call, a durable write and a change to the page.
import { open, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { app, BrowserWindow, ipcMain } from 'electron';

ipcMain.handle('act', async (_, count) => {
  const folder = app.getPath('userData');
  const file = await open(join(folder, 'count.tmp'), 'w');
  await file.writeFile(JSON.stringify({ count }));
  await file.sync();
  await file.close();
  await rename(join(folder, 'count.tmp'), join(folder, 'count.json'));
  if (process.platform === 'win32') return count;
  const directory = await open(folder, 'r');
  await directory.sync();
  await directory.close();
  return count;
});

app.whenReady().then(() => {
  const webPreferences = { preload: join(import.meta.dirname, 'preload.cjs'), sandbox: true };
  return new BrowserWindow({ width: 1440, height: 900, webPreferences }).loadFile(
    join(import.meta.dirname, 'index.html'),
  );
});
