import { join } from 'node:path';
import { app } from 'electron';

export function faultLogPath(): string {
  return join(app.getPath('userData'), 'logs', 'vigil.log');
}

/** The logger is loaded by the first fault, so that a launch with none never pays for it. */
export async function logFault(doing: string, error: unknown): Promise<void> {
  const { default: log } = await import('electron-log/node');
  log.transports.file.resolvePathFn = faultLogPath;
  log.error(doing, error);
}
