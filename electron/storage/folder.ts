import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, unlessMissing } from '../faults/codes';
import type { Text } from './checksum';
import { Damaged } from './damage';
import { readText, renamePatiently, writeText } from './durable-file';

/** Runs one operation on a drive. */
export type Gate = <T>(operation: () => Promise<T>) => Promise<T>;

const UNREADABLE: Record<string, string> = {
  ENOENT: 'is missing',
  EISDIR: 'is empty, cut short or garbled',
  EIO: 'cannot be read from the disk',
};

/** A folder of a campaign's files, on this computer or on a drive that may be slow or gone. */
export class Folder {
  constructor(
    readonly path: string,
    private readonly gate: Gate = (operation) => operation(),
    private readonly parent?: Folder,
  ) {}

  child(name: string): Folder {
    return new Folder(join(this.path, name), this.gate, this);
  }

  /** Makes it and its parents, but never the outermost: an unplugged drive's path must not be made on this one. */
  async make(): Promise<void> {
    if (!this.parent) return;
    await this.parent.make();
    await this.gate(() => mkdir(this.path)).catch((error: unknown) =>
      codeOf(error) === 'EEXIST' ? null : Promise.reject(error),
    );
  }

  async names(): Promise<string[]> {
    return (await this.gate(() => readdir(this.path)).catch(unlessMissing)) ?? [];
  }

  read(name: string): Promise<string> {
    return this.gate(() => readText(join(this.path, name))).catch((error: unknown) => {
      const damage = UNREADABLE[codeOf(error) ?? ''];
      throw damage ? new Damaged(damage) : error;
    });
  }

  /** What the file held moves to `keepAs`. */
  write(name: string, text: Text, keepAs?: string): Promise<void> {
    return this.gate(() => writeText(join(this.path, name), text, keepAs && join(this.path, keepAs)));
  }

  remove(name: string): Promise<void> {
    return this.gate(() => rm(join(this.path, name), { force: true }));
  }

  /** Moves a damaged file to a name that nothing writes to, and returns that. */
  async setAside(name: string): Promise<string> {
    const taken = new Set(await this.names());
    let count = 1;
    while (taken.has(`damaged-${count}-${name}`)) count++;
    const aside = `damaged-${count}-${name}`;
    await this.gate(() => renamePatiently(join(this.path, name), join(this.path, aside))).catch(
      unlessMissing,
    );
    return aside;
  }
}
