import { basename, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import filenamify from 'filenamify';

export const FILE_KINDS = {
  campaign: { name: 'Vigil campaign', extensions: ['vigil'] },
  csv: { name: 'Spreadsheet', extensions: ['csv'] },
  markdown: { name: 'Markdown', extensions: ['md'] },
  rules: { name: 'Vigil rule set', extensions: ['json'] },
  pdf: { name: 'PDF', extensions: ['pdf'] },
  importable: {
    name: 'Tables, stat lines, calendars and rule sets',
    extensions: ['xlsx', 'xlsm', 'ods', 'csv', 'tsv', 'txt', 'md', 'json'],
  },
} satisfies Record<string, FileFilter>;

export async function chooseFile(window: BrowserWindow, kind: FileFilter): Promise<string | null> {
  const filters = [kind, { name: 'All files', extensions: ['*'] }];
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: app.getPath('documents'),
    filters,
    properties: ['openFile'],
  });
  return filePaths[0] ?? null;
}

export async function chooseFolder(window: BrowserWindow): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: app.getPath('documents'),
    properties: ['openDirectory', 'createDirectory'],
  });
  return filePaths[0] ?? null;
}

/** Asks where, and writes there. Returns the file's name, or null if the GM cancels. */
export async function saveAs(
  window: BrowserWindow,
  title: string,
  kind: FileFilter,
  write: (path: string) => Promise<void>,
): Promise<string | null> {
  const defaultPath = join(
    app.getPath('documents'),
    filenamify(`${title}.${kind.extensions[0]}`, { replacement: '-' }),
  );
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters: [kind],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  await write(filePath);
  return basename(filePath);
}
