import type { Campaign } from '@vigil/rules/model/campaign-schema';
import type { LimitFunction } from 'p-limit';
import type { InPlay, Maintenance } from '../library/maintenance';
import { keyOf, type BackupKind } from '../storage/backups';
import { unlessDamaged } from '../storage/damage';
import { HEAD, SPARE_HEAD } from '../storage/format';
import { readHead } from '../storage/head';
import { savedAgain } from '../storage/lineage';
import type { Places } from '../storage/places';
import { requireIntact, type NewFiles } from '../storage/sealed';
import {
  encodeCampaign,
  mirrorHead,
  shelfFilesOf,
  sweep,
  writeCampaign,
  type Written,
} from '../storage/store';

export interface Watcher {
  changed?(state: Campaign): void;
  progress?(task: string, share: number): void;
  recovered?(message: string): void;
  trouble?(doing: string, error: unknown): void;
}

const AFTER = { mirror: 1500, newFiles: 3000, check: 5000, backup: 120_000 };

/** The open campaign's spare head, backups and checks, kept up in quiet moments. No action waits on any of it. */
export class BackupScheduler implements InPlay {
  private readonly timers = new Map<keyof typeof AFTER, NodeJS.Timeout>();
  private mirrored: Written | null = null;
  private finished = false;

  constructor(
    private readonly campaign: { id: string; written: Written; unsaved: NewFiles; places(): Places },
    private readonly writes: LimitFunction,
    private readonly maintenance: Maintenance,
    private readonly watcher: Watcher,
  ) {
    maintenance.follow(campaign.id, this);
    // Ahead of every write, so that no shelf is swept between being written and being named.
    void writes(() => this.tidy()).catch(() => {});
    this.schedule('mirror', () => this.mirror());
    this.schedule('newFiles', () => this.backUp());
    this.schedule('check', () => maintenance.check(campaign.id));
  }

  get written(): Written {
    return this.campaign.written;
  }

  places(): Places {
    return this.campaign.places();
  }

  /** Unless it is due already. Timers run on elapsed time, whatever is done to the clock. */
  private schedule(what: keyof typeof AFTER, task: () => Promise<void>): void {
    if (this.timers.has(what)) return;
    const run = (): void => {
      this.timers.delete(what);
      task().catch(this.report);
    };
    this.timers.set(what, setTimeout(run, AFTER[what]).unref());
  }

  private cancel(...those: (keyof typeof AFTER)[]): void {
    for (const what of those) {
      clearTimeout(this.timers.get(what));
      this.timers.delete(what);
    }
  }

  private readonly report = (error: unknown): void => this.watcher.trouble?.('make a backup', error);

  private async tidy(): Promise<void> {
    const { campaign } = this.places();
    const { head } = this.written;
    const spare = (await readHead(campaign, SPARE_HEAD).catch(unlessDamaged))?.head;
    if (spare?.mirror && keyOf(spare) === keyOf(head)) this.mirrored = this.written;
    await sweep(campaign, spare ? [head, spare] : [head]);
  }

  private mirror(): Promise<void> {
    const write = async (): Promise<void> => {
      const { written } = this;
      if (written !== this.mirrored) await mirrorHead(this.places().campaign, written.head);
      this.mirrored = written;
    };
    // If it fails, the spare head is still there, one action behind.
    return this.writes(write).catch(() => {});
  }

  changed(): void {
    const { files } = this.written;
    for (const [name, text] of files) this.campaign.unsaved.set(name, text);
    this.cancel('mirror');
    this.schedule('mirror', () => this.mirror());
    this.schedule(files.size > 0 ? 'newFiles' : 'backup', () => this.backUp());
  }

  mendFromMemory(shelves: boolean): Promise<number> {
    return this.writes(async () => {
      if (this.finished) return 0;
      const { campaign } = this.places();
      const { saved, head, text } = this.written;
      const isSound = (name: string): Promise<unknown> => readHead(campaign, name).catch(unlessDamaged);
      const damaged = [shelves, !(await isSound(HEAD)), !(await isSound(SPARE_HEAD))].filter(Boolean).length;
      if (damaged === 0) return 0;
      await campaign.make();
      await campaign.write(HEAD, text);
      if (shelves) {
        this.campaign.written = await writeCampaign(
          campaign,
          encodeCampaign(saved, savedAgain(head.lineage)),
        );
        this.changed();
      }
      await mirrorHead(campaign, this.written.head);
      return damaged;
    });
  }

  private backUpOf(written: Written, kind: BackupKind): Promise<void> {
    const progress = (share: number): void => this.watcher.progress?.('Backing up', share);
    return this.maintenance.backUp(this.campaign.id, written, kind, progress).finally(() => progress(1));
  }

  async backUp(): Promise<void> {
    this.cancel('newFiles', 'backup');
    const names = [...this.campaign.unsaved.keys()];
    await this.backUpOf(this.written, 'routine').finally(() =>
      names.forEach((name) => this.campaign.unsaved.delete(name)),
    );
  }

  /** Keeps a state that the campaign has just left, without holding play up. */
  backUpAside(written: Written): void {
    this.backUpOf(written, 'left').catch(this.report);
  }

  async finish(): Promise<void> {
    if (this.finished) return;
    const { campaign } = this.places();
    const isSound = (file: string): Promise<unknown> =>
      campaign.read(file).then((text) => requireIntact({ file }, text));
    // This is the last chance to write from memory a file that has no sound copy.
    const shelvesLost = await Promise.all(shelfFilesOf(this.written.head).map(isSound)).then(
      () => false,
      () => true,
    );
    await this.mendFromMemory(shelvesLost).catch(() => {});
    this.finished = true;
    this.cancel('mirror', 'check');
    await this.mirror();
    await this.backUp().catch(this.report);
    this.maintenance.follow(this.campaign.id, null);
    void this.maintenance.check(this.campaign.id);
  }
}
