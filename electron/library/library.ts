import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { newId } from '@vigil/rules/base/fields';
import { refuse } from '@vigil/rules/base/refusal';
import type { Backup, Listing } from '@vigil/rules/ipc';
import pLimit from 'p-limit';
import { backupsIn } from '../storage/backups';
import { historyParts, partsOf, readIndex, type Part } from '../storage/contents';
import { renamePatiently, syncFolder } from '../storage/durable-file';
import { Folder } from '../storage/folder';
import type { Saved } from '../storage/format';
import { presentHead, type HeadFile } from '../storage/head';
import { install } from '../storage/install';
import { FIRST_SAVE } from '../storage/lineage';
import { onThisComputer, secondFoldersOf, type Places } from '../storage/places';
import { copySealed, type Progress } from '../storage/sealed';
import { encodeCampaign, mirrorHead, writeCampaign, type Written } from '../storage/store';
import { checkParts } from './checking';
import { Drive } from './drive';
import { unpackArchive } from './import-archive';
import { describe, describeBackups, describeElsewhere } from './listing';
import { Maintenance, type Surroundings } from './maintenance';
import { fetchBackup, restoreInto } from './restoring';
import { computerName, SECOND_FOLDER_NAME } from './second-folder';

const QUIETLY: Surroundings = { warn() {}, pause: async () => {} };

async function idsIn(folder: Folder): Promise<string[]> {
  return (await folder.names()).filter((name) => newId.safeParse(name).success);
}

/** All the campaigns on this computer. Folders are named by id, so a campaign's name is never part of a path. */
export class Library {
  readonly computer: string;
  readonly maintenance: Maintenance;
  private readonly campaigns: Folder;
  private readonly backupRoot: Folder;
  /** Where a deleted campaign goes if the system has no trash. */
  private readonly deleted: Folder;
  private readonly drives = new Map<string, Drive>();

  constructor(
    root: string,
    private readonly secondFolder: () => string | null = () => null,
    surroundings = QUIETLY,
  ) {
    this.computer = computerName(root);
    this.maintenance = new Maintenance((id) => this.placesOf(id), surroundings);
    this.campaigns = new Folder(root).child('campaigns');
    this.deleted = new Folder(root).child('deleted');
    // A backup and a check may both want to write one file.
    this.backupRoot = new Folder(root, pLimit(1)).child('backups');
  }

  private secondRoot(chosen = this.secondFolder()): Folder | null {
    if (!chosen) return null;
    const drive = this.drives.get(chosen) ?? new Drive();
    this.drives.set(chosen, drive);
    return new Folder(chosen, drive.gate).child(SECOND_FOLDER_NAME);
  }

  /** For quitting. False if one has an operation that has still not come back. */
  async letGoOfDrives(): Promise<boolean> {
    return (await Promise.all([...this.drives.values()].map((drive) => drive.close()))).every(Boolean);
  }

  placesOf(id: string): Places {
    const everyone = this.secondRoot()?.child(id);
    return {
      campaign: this.campaigns.child(id),
      backups: this.backupRoot.child(id),
      second: everyone ? { everyone, own: everyone.child(this.computer) } : null,
    };
  }

  ids(): Promise<string[]> {
    return idsIn(this.campaigns);
  }

  async has(id: string): Promise<boolean> {
    return (await this.ids()).includes(id);
  }

  /** The deleted too. */
  async idsHere(): Promise<string[]> {
    const gone = await Promise.all(
      [this.deleted, this.backupRoot].map((root) => idsIn(root).catch(() => [])),
    );
    return [...new Set([...(await this.ids()), ...gone.flat()])];
  }

  /** It never touches the second folder. */
  async list(): Promise<Listing[]> {
    const present = await this.ids();
    const listing = (id: string): Promise<Listing> => {
      const places = onThisComputer(this.placesOf(id));
      return present.includes(id)
        ? describe(id, places, true)
        : describe(id, { ...places, campaign: this.deleted.child(id) }, false);
    };
    return (await Promise.all((await this.idsHere()).map(listing))).sort(
      (a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0),
    );
  }

  async idsInSecondFolder(chosen = this.secondFolder()): Promise<string[]> {
    const root = this.secondRoot(chosen);
    return root ? idsIn(root) : [];
  }

  /** The campaigns that only the second folder has. */
  async listElsewhere(): Promise<Listing[]> {
    const here = await this.idsHere();
    const ids = (await this.idsInSecondFolder()).filter((id) => !here.includes(id));
    return Promise.all(ids.map((id) => describeElsewhere(id, this.placesOf(id))));
  }

  /** Removes what a crash left of a campaign that was being made. Only for when none is. */
  async sweepUnfinished(): Promise<void> {
    for (const name of await this.campaigns.names())
      if (name.startsWith('.campaign-'))
        await rm(this.campaigns.child(name).path, { recursive: true, force: true });
  }

  /** A new campaign is made aside and moved into place whole, so a failure leaves nothing half made. */
  private async add(fill: (folder: Folder) => Promise<Written>): Promise<string> {
    const id = `campaign-${randomBytes(8).toString('hex')}`;
    const staging = this.campaigns.child(`.${id}`);
    await staging.make();
    try {
      await mirrorHead(staging, (await fill(staging)).head);
      await renamePatiently(staging.path, this.campaigns.child(id).path);
      await syncFolder(this.campaigns.path);
    } finally {
      await rm(staging.path, { recursive: true, force: true });
    }
    return id;
  }

  create(saved: Saved): Promise<string> {
    return this.add((folder) => writeCampaign(folder, encodeCampaign(saved, FIRST_SAVE)));
  }

  duplicate(saved: Saved, from: Places, progress?: Progress): Promise<string> {
    return this.add(async (folder) => {
      await copySealed(historyParts(saved.history), from, folder, progress);
      return writeCampaign(folder, encodeCampaign(saved, FIRST_SAVE));
    });
  }

  /** Always under a new id, so it can never overwrite another. `lacking` is what the export was made without. */
  async import(path: string, progress?: Progress): Promise<{ id: string; lacking: Part[] }> {
    let lacking: Part[] = [];
    const id = await this.add(async (folder) => {
      const places = { campaign: folder, backups: folder, second: null };
      const unpacked = await unpackArchive(path, places, progress);
      lacking = unpacked.lacking;
      return install(unpacked.loaded, places, FIRST_SAVE).catch((error: unknown) =>
        error instanceof RangeError
          ? refuse('That file is nested too deeply to be a campaign.')
          : Promise.reject(error),
      );
    });
    return { id, lacking };
  }

  /** Backs up the latest that can be read of what is there now, to be kept for good. */
  private async keepPresent(id: string): Promise<HeadFile | undefined> {
    const present = await presentHead(this.placesOf(id).campaign);
    if (present) await this.maintenance.backUp(id, present, 'left');
    return present;
  }

  /** True if it went to the system's trash. Either way it can be brought back from the list. */
  async delete(id: string, trash: (path: string) => Promise<void>): Promise<boolean> {
    const places = onThisComputer(this.placesOf(id));
    const { path } = places.campaign;
    try {
      // Without a fresh and sound backup, the list could not bring it back whole from the trash.
      const { head } = (await this.keepPresent(id)) ?? refuse('It has no head to back up.');
      await checkParts(partsOf(head, await readIndex(places, head)), places.backups, places, QUIETLY.pause);
      await trash(path);
      return true;
    } catch {
      await this.deleted.make();
      await renamePatiently(path, this.deleted.child(id).path);
      return false;
    }
  }

  /** True if it lay in `deleted/`, and is now back as it was. */
  private async undelete(id: string): Promise<boolean> {
    if ((await this.has(id)) || !(await idsIn(this.deleted)).includes(id)) return false;
    await this.campaigns.make();
    await renamePatiently(this.deleted.child(id).path, this.campaigns.child(id).path);
    return true;
  }

  async backups(id: string): Promise<Backup[]> {
    const places = onThisComputer(this.placesOf(id));
    return describeBackups(await backupsIn(places.backups).catch(() => []), places);
  }

  /** Those that only the second folder has. */
  async secondBackups(id: string): Promise<Backup[]> {
    const places = this.placesOf(id);
    const here = new Set((await this.backups(id)).map(({ key }) => key));
    const there = (await Promise.all((await secondFoldersOf(places)).map(backupsIn))).flat();
    return describeBackups(
      there.filter(({ key }) => !here.has(key)),
      places,
    );
  }

  /**
   * Restores a backup or, with no key, a campaign that is not here as it last was. What it holds now is backed up
   * first. `whileClosed` runs the part for which it must be closed. Returns what the backup had lost, if anything.
   */
  async restore(
    id: string,
    key: string | null,
    {
      whileClosed = (task) => task(),
      progress,
    }: { whileClosed?: <T>(task: () => Promise<T>) => Promise<T>; progress?: Progress } = {},
  ): Promise<string | null> {
    if (key === null && (await whileClosed(async () => (await this.undelete(id)) || this.has(id))))
      return null;
    const loaded = await fetchBackup(key, this.placesOf(id), progress);
    await whileClosed(async () => {
      await this.undelete(id);
      const written = await restoreInto(loaded, await this.keepPresent(id), this.placesOf(id), progress);
      await mirrorHead(this.placesOf(id).campaign, written.head).catch(() => {});
      await this.maintenance.backUp(id, written, 'routine').catch(() => {});
    });
    return loaded.losses.join(' ') || null;
  }
}
