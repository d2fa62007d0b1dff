import { randomBytes } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '@vigil/rules/campaign/fields';
import { refuse } from '@vigil/rules/campaign/refusal';
import type { Backup, Listing } from '@vigil/rules/ipc';
import { unpackArchive } from './archive';
import { backUp, copySealedFiles, type Progress } from './backups';
import { renamePatiently, syncFolder } from './durable-file';
import { HEAD, unlessDamaged, type Saved } from './format';
import { describe, describeBackup } from './listing';
import { assemble } from './loading';
import { backupsIn, namesIn, type Places } from './places';
import { install, load, setAside } from './recovery';
import { sealedFilesOf, writeCampaign, type Written } from './store';

/** All the campaigns on this computer. Folders are named by id, so a campaign's name is never part of a path. */
export class Library {
  constructor(
    private readonly root: string,
    private readonly secondFolder: () => string | null = () => null,
  ) {}

  private backupRoots(): string[] {
    const second = this.secondFolder();
    return [join(this.root, 'backups'), ...(second ? [join(second, 'Vigil backups')] : [])];
  }

  placesOf(id: string): Places {
    return {
      folder: join(this.root, 'campaigns', id),
      backups: this.backupRoots().map((root) => join(root, id)),
    };
  }

  private async idsIn(folder: string): Promise<string[]> {
    return (await namesIn(folder)).filter((name) => newId.safeParse(name).success);
  }

  async has(id: string): Promise<boolean> {
    return (await this.idsIn(join(this.root, 'campaigns'))).includes(id);
  }

  async list(): Promise<Listing[]> {
    const present = await this.idsIn(join(this.root, 'campaigns'));
    const backedUp = await Promise.all(this.backupRoots().map((root) => this.idsIn(root).catch(() => [])));
    const ids = [...new Set([...present, ...backedUp.flat()])];
    const listings = await Promise.all(
      ids.map((id) => describe(id, this.placesOf(id), present.includes(id))),
    );
    return listings.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  }

  /** A new campaign is made aside and moved into place whole, so a failure leaves nothing half made. */
  private async add(fill: (folder: string) => Promise<unknown>): Promise<string> {
    const id = `campaign-${randomBytes(8).toString('hex')}`;
    const [campaigns, staging] = [join(this.root, 'campaigns'), join(this.root, 'campaigns', `.${id}`)];
    await mkdir(staging, { recursive: true });
    try {
      await fill(staging);
      await renamePatiently(staging, join(campaigns, id));
      await syncFolder(campaigns);
    } finally {
      await rm(staging, { recursive: true, force: true });
    }
    return id;
  }

  create(saved: Saved): Promise<string> {
    return this.add((folder) => writeCampaign(folder, saved, null));
  }

  duplicate(id: string, written: Written, progress?: Progress): Promise<string> {
    const places = this.placesOf(id);
    return this.add(async (folder) => {
      await copySealedFiles(sealedFilesOf(written), [places.folder, ...places.backups], folder, progress);
      await writeCampaign(folder, written.saved, written);
    });
  }

  /** Always under a new id, so it can never overwrite another. */
  import(path: string, progress?: Progress): Promise<string> {
    return this.add(async (folder) => {
      const places = { folder, backups: [] };
      const loaded = await assemble(await unpackArchive(path, folder, progress), places).catch(unlessDamaged);
      if (!loaded || loaded.damaged.length > 0) refuse('That exported campaign is damaged.');
      await install(loaded, places).catch((error: unknown) =>
        error instanceof RangeError
          ? refuse('That file is nested too deeply to be a campaign.')
          : Promise.reject(error),
      );
    });
  }

  /** Backs up what is there now, if it can be read. False if it cannot. */
  private async keepPresent(places: Places): Promise<boolean> {
    const present = await load(join(places.folder, HEAD), places).catch(unlessDamaged);
    if (present) await backUp(present, { ...places, backups: places.backups.slice(0, 1) });
    return present !== undefined;
  }

  /** True if it went to the system's trash. Its backups stay either way, so it can be brought back from the list. */
  async delete(id: string, trash: (path: string) => Promise<void>): Promise<boolean> {
    const places = this.placesOf(id);
    await this.keepPresent(places).catch(() => {});
    try {
      await trash(places.folder);
      return true;
    } catch {
      await mkdir(join(this.root, 'deleted'), { recursive: true });
      await renamePatiently(places.folder, join(this.root, 'deleted', `${id}-${Date.now()}`));
      return false;
    }
  }

  async backups(id: string): Promise<Backup[]> {
    const places = this.placesOf(id);
    const backups = new Map<number, Backup>();
    for (const { path, folder, savedAt } of await backupsIn(places.backups)) {
      const about = backups.has(savedAt) ? null : await describeBackup(path, places);
      if (about) backups.set(savedAt, { savedAt, about, second: folder !== places.backups[0] });
    }
    return [...backups.values()];
  }

  /** The campaign must be closed. What it holds now is backed up first. */
  async restore(id: string, savedAt: number): Promise<void> {
    const places = this.placesOf(id);
    let loaded;
    for (const backup of await backupsIn(places.backups)) {
      if (backup.savedAt === savedAt) loaded ??= await load(backup.path, places).catch(unlessDamaged);
    }
    if (!loaded) refuse('That backup cannot be read.');
    // Before the present is backed up, since that may thin this backup out.
    await copySealedFiles(sealedFilesOf(loaded), places.backups, places.folder);
    if (!(await this.keepPresent(places))) await setAside(places.folder, HEAD);
    await install(loaded, places);
  }
}
