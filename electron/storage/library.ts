import { randomBytes } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '@vigil/rules/base/fields';
import { refuse } from '@vigil/rules/base/refusal';
import type { Backup, Listing } from '@vigil/rules/ipc';
import { unpackArchive } from './archive';
import { backUpLocally, copySealedFiles, type Progress } from './backups';
import { renamePatiently, syncFolder } from './durable-file';
import { HEAD, PREVIOUS_HEAD, unlessDamaged, type Saved } from './format';
import { describe, describeBackup } from './listing';
import { assemble, type Loaded } from './loading';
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

  /** Where a deleted campaign goes if the system has no trash. */
  private graveOf(id: string): string {
    return join(this.root, 'deleted', id);
  }

  async list(): Promise<Listing[]> {
    const present = await this.idsIn(join(this.root, 'campaigns'));
    const elsewhere = await Promise.all(
      [this.graveOf(''), ...this.backupRoots()].map((root) => this.idsIn(root).catch(() => [])),
    );
    const listing = async (id: string): Promise<Listing> =>
      present.includes(id)
        ? describe(id, this.placesOf(id), true)
        : {
            ...(await describe(id, { ...this.placesOf(id), folder: this.graveOf(id) }, false)),
            condition: 'deleted',
          };
    const listings = await Promise.all([...new Set([...present, ...elsewhere.flat()])].map(listing));
    return listings.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  }

  /** Removes what a crash left of a campaign that was being made. Only for when none is. */
  async sweepUnfinished(): Promise<void> {
    const campaigns = join(this.root, 'campaigns');
    for (const name of await namesIn(campaigns))
      if (name.startsWith('.campaign-')) await rm(join(campaigns, name), { recursive: true, force: true });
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

  /** Backs up the latest that can be read of what is there now. */
  private async keepPresent(places: Places): Promise<void> {
    const read = (name: string): Promise<Loaded | undefined> =>
      load(join(places.folder, name), places).catch(unlessDamaged);
    const present = (await read(HEAD)) ?? (await read(PREVIOUS_HEAD));
    if (present) await backUpLocally(present, places, { landmark: true });
  }

  /** True if it went to the system's trash. Either way it can be brought back from the list. */
  async delete(id: string, trash: (path: string) => Promise<void>): Promise<boolean> {
    const places = this.placesOf(id);
    try {
      // Without a fresh backup, the list could not bring it back whole from the trash.
      await this.keepPresent(places);
      await trash(places.folder);
      return true;
    } catch {
      await mkdir(this.graveOf(''), { recursive: true });
      await renamePatiently(places.folder, this.graveOf(id));
      return false;
    }
  }

  async backups(id: string): Promise<Backup[]> {
    const places = this.placesOf(id);
    const backups = new Map<number, Backup>();
    for (const { path, folder, savedAt, landmark } of await backupsIn(places.backups)) {
      const about = backups.has(savedAt) ? null : await describeBackup(path, places);
      if (about) backups.set(savedAt, { savedAt, about, landmark, second: folder !== places.backups[0] });
    }
    return [...backups.values()];
  }

  /** The campaign must be closed. What it holds now is backed up first. Returns what the backup had lost, if anything. */
  async restore(id: string, savedAt: number): Promise<string | null> {
    const places = this.placesOf(id);
    if (!(await this.has(id)) && (await this.idsIn(this.graveOf(''))).includes(id)) {
      await renamePatiently(this.graveOf(id), places.folder);
      return null;
    }
    let loaded;
    for (const backup of await backupsIn(places.backups)) {
      if (backup.savedAt === savedAt) loaded ??= await load(backup.path, places).catch(unlessDamaged);
    }
    if (!loaded) refuse('That backup cannot be read.');
    // Before the present is backed up, since that may thin this backup out.
    await copySealedFiles(sealedFilesOf(loaded), places.backups, places.folder);
    await this.keepPresent(places);
    const sound = await load(join(places.folder, HEAD), places).catch(unlessDamaged);
    if (!sound) await setAside(places.folder, HEAD);
    await install(loaded, places);
    return loaded.losses.join(' ') || null;
  }
}
