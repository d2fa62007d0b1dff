import { join } from 'node:path';
import { app } from 'electron';
import log from 'electron-log/node';

export function faultLogPath(): string {
  return join(app.getPath('userData'), 'logs', 'vigil.log');
}

log.transports.file.resolvePathFn = faultLogPath;

export function logFault(doing: string, error: unknown): void {
  log.error(doing, error);
}
