/** Runs tasks one at a time, in the order given. One that fails does not stop the next. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(task);
    this.last = result.catch(() => {});
    return result;
  }
}
