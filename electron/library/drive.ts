import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Gate } from '../storage/folder';

const PATIENCE_MS = { usual: 15_000, atQuit: 200 };

function silence(): Error {
  return Object.assign(new Error('The second folder does not answer'), { code: 'ETIMEDOUT' });
}

/**
 * Lets one operation at a time onto a drive that may hang. Node has only four threads for files, and one that hangs
 * never comes back, so this keeps the other three for play. While one is overdue, the rest fail at once.
 */
export class Drive {
  private readonly queue = pLimit(1);
  private running: Promise<unknown> = Promise.resolve();
  private overdue = false;

  private start<T>(operation: () => Promise<T>): Promise<T> {
    if (this.overdue) return Promise.reject(silence());
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.overdue = true;
        reject(silence());
      }, PATIENCE_MS.usual).unref();
      this.running = operation()
        .finally(() => {
          clearTimeout(timer);
          this.overdue = false;
        })
        .then(resolve, reject);
    });
  }

  readonly gate: Gate = (operation) => this.queue(() => this.start(operation));

  /** Starts nothing that is waiting. False if the operation under way does not come back. */
  close(): Promise<boolean> {
    this.queue.clearQueue();
    return Promise.race([this.running.then(() => true), sleep(PATIENCE_MS.atQuit, false)]);
  }
}
