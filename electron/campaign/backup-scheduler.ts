import { join } from 'node:path';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import { dequal } from 'dequal';
import pLimit, { type LimitFunction } from 'p-limit';
import { backUp } from '../storage/backups';
import { checkHead, PREVIOUS_HEAD, readChecked } from '../storage/format';
import type { Places } from '../storage/places';
import { mirrorHead, sweep, type Written } from '../storage/store';

export interface Watcher {
  changed?(state: Campaign): void;
  progress?(task: string, share: number): void;
  recovered?(message: string): void;
  trouble?(doing: string, error: unknown): void;
}

const AFTER = { mirror: 1500, newFiles: 3000, backup: 120_000 };

/** The spare head and the backups, kept up in quiet moments. No action depends on any of it to be safe. */
export class BackupScheduler {
  private readonly backups = pLimit(1);
  private mirrorTimer?: NodeJS.Timeout;
  private backupTimer?: NodeJS.Timeout;
  private backupDue = Infinity;
  private mirrored: Written | null = null;

  constructor(
    private readonly campaign: { written: Written; places(): Places },
    private readonly writes: LimitFunction,
    private readonly watcher: Watcher,
  ) {
    // Ahead of every write, so that no shelf is swept between being written and being named.
    void writes(() => this.tidy()).catch(() => {});
    this.backUpIn(AFTER.newFiles);
  }

  private async tidy(): Promise<void> {
    const { folder } = this.campaign.places();
    const { written } = this.campaign;
    const previous = await readChecked(join(folder, PREVIOUS_HEAD), checkHead);
    if (previous.mirror && previous.savedAt === written.head.savedAt) this.mirrored = written;
    await sweep(folder, [written.head, previous]);
  }

  private backUpIn(ms: number): void {
    if (Date.now() + ms >= this.backupDue) return;
    clearTimeout(this.backupTimer);
    this.backupDue = Date.now() + ms;
    this.backupTimer = setTimeout(() => void this.backUp().catch(this.report), ms).unref();
  }

  private readonly report = (error: unknown): void => this.watcher.trouble?.('make a backup', error);

  private mirror(): Promise<void> {
    const write = async (): Promise<void> => {
      const { written } = this.campaign;
      if (written !== this.mirrored) await mirrorHead(this.campaign.places().folder, written.head);
      this.mirrored = written;
    };
    // If it fails, the previous head is still there, one action behind.
    return this.writes(write).catch(() => {});
  }

  /** A new sealed file has no second copy until it is backed up, so that is done soon. */
  changed(before: Written): void {
    const sealed = !dequal(before.head.shelves, this.campaign.written.head.shelves);
    clearTimeout(this.mirrorTimer);
    this.mirrorTimer = setTimeout(() => void this.mirror(), AFTER.mirror).unref();
    this.backUpIn(sealed ? AFTER.newFiles : AFTER.backup);
  }

  private backUpOf(written: Written, landmark = false): Promise<void> {
    const progress = (share: number): void => this.watcher.progress?.('Backing up', share);
    return this.backups(() =>
      backUp(written, this.campaign.places(), { landmark, progress }).finally(() => progress(1)),
    );
  }

  backUp(): Promise<void> {
    clearTimeout(this.backupTimer);
    this.backupDue = Infinity;
    return this.backUpOf(this.campaign.written);
  }

  /** Keeps a state that the campaign has just left, without holding play up. */
  backUpAside(written: Written): void {
    this.backUpOf(written, true).catch(this.report);
  }

  async finish(): Promise<void> {
    clearTimeout(this.mirrorTimer);
    await this.mirror();
    await this.backUp().catch(this.report);
  }
}
