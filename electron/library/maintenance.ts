import { Refusal, refuse } from '@vigil/rules/base/refusal';
import type { Copies, CopyStatus } from '@vigil/rules/ipc';
import pLimit, { type LimitFunction } from 'p-limit';
import { codeOf, unlessMissing } from '../faults/codes';
import { causeOf } from '../faults/explain';
import { backUp, backupsIn, keyOf, writeBackup, type BackupKind } from '../storage/backups';
import { listOfParts, partsOf, readIndex } from '../storage/contents';
import { FromTheFuture, unlessDamaged } from '../storage/damage';
import type { Folder } from '../storage/folder';
import { HEAD, SPARE_HEAD } from '../storage/format';
import { presentHead, readHead, type HeadFile } from '../storage/head';
import { onThisComputer, type Places } from '../storage/places';
import type { Progress } from '../storage/sealed';
import { shelfFilesOf, type Written } from '../storage/store';
import { checkBackups, checkParts, fetchMissingBackups, type Checked, type Pause } from './checking';
import { Findings } from './findings';
import { copyToSecondFolder } from './second-folder';
import { removeBackups, thinnedOut } from './thinning';

export interface Surroundings {
  /** Tells the GM, in a banner. */
  warn(message: string): void;
  pause: Pause;
}

/** The open campaign, whose head is in memory and may be rewritten at any moment. */
export interface InPlay {
  written: Written;
  places(): Places;
  /** Writes afresh any head that is damaged and, if asked, the shelves. Returns how many it mended. */
  mendFromMemory(shelves: boolean): Promise<number>;
}

/** Backs up, fills the second folder, and checks and mends every copy. The second folder holds up none of the rest. */
export class Maintenance {
  private readonly findings = new Findings();
  private readonly local = pLimit(1);
  private readonly jobs = new Map<string, { queue: LimitFunction; waiting?: Promise<boolean> }>();
  private readonly running = new Set<Promise<unknown>>();
  private readonly inPlay = new Map<string, InPlay>();
  /** Why the second folder last failed. The GM is told once, and not every two minutes. */
  private secondTrouble: string | null = null;
  /** The campaigns for which it failed. */
  private readonly behind = new Set<string>();

  constructor(
    private readonly placesOf: (id: string) => Places,
    private readonly surroundings: Surroundings,
  ) {}

  follow(id: string, campaign: InPlay | null): void {
    if (campaign) this.inPlay.set(id, campaign);
    else this.inPlay.delete(id);
  }

  private places(id: string): Places {
    return this.inPlay.get(id)?.places() ?? this.placesOf(id);
  }

  /** Runs after any job of the same name. One that has yet to start will do for this too. */
  private job(name: string, task: () => Promise<boolean>): Promise<boolean> {
    const job = this.jobs.get(name) ?? { queue: pLimit(1) };
    this.jobs.set(name, job);
    job.waiting ??= job.queue(() => {
      job.waiting = undefined;
      return task();
    });
    this.track(job.waiting);
    return job.waiting;
  }

  private track(work: Promise<unknown>): void {
    const settled = work.catch(() => {}).finally(() => this.running.delete(settled));
    this.running.add(settled);
  }

  async idle(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }

  /** Done once it is on this computer. The second folder follows in its own time. */
  async backUp(id: string, file: HeadFile, kind: BackupKind, progress?: Progress): Promise<void> {
    const places = this.places(id);
    const done = this.local(async () => {
      await backUp(file, kind, onThisComputer(places), progress);
      await removeBackups(thinnedOut(await backupsIn(places.backups)), places.backups);
    });
    this.track(done);
    try {
      await done;
    } catch (error) {
      // The second folder may be all that there is, so it gets this state straight from the campaign.
      void this.onSecondFolder(id, keyOf(file.head), (own) => writeBackup(file, kind, places, own));
      refuse(
        `Vigil could not back up on this computer because ${causeOf(error)}. The campaign itself is saved.`,
      );
    }
    void this.copyToSecondFolder(id);
  }

  /** Backs a campaign up as it stands, open or not, and so brings it to the second folder. */
  async backUpPresent(id: string): Promise<void> {
    const file = this.inPlay.get(id)?.written ?? (await presentHead(this.places(id).campaign));
    if (file) await this.backUp(id, file, 'routine');
    else void this.copyToSecondFolder(id);
  }

  /** False if there is no second folder, or it failed. It never throws. */
  private onSecondFolder(
    id: string,
    name: string,
    task: (own: Folder, places: Places) => Promise<void>,
  ): Promise<boolean> {
    const own = this.places(id).second?.own;
    if (!own) return Promise.resolve(false);
    const stillChosen = (): boolean => this.places(id).second?.own.path === own.path;
    return this.job(`${name} ${own.path}`, async () => {
      const places = this.places(id);
      try {
        if (!stillChosen()) return false;
        await task(own, places);
        this.secondTrouble = null;
        return true;
      } catch (error) {
        const cause =
          codeOf(error) === 'ENOENT' ? 'it is not there. Is its drive plugged in?' : `${causeOf(error)}.`;
        const problem = `Vigil could not back up to the second folder because ${cause}`;
        this.behind.add(id);
        if ((await this.findings.of(places, own)).problem !== problem)
          await this.findings.record(places, own, { problem });
        if (stillChosen() && problem !== this.secondTrouble)
          this.surroundings.warn(`${problem} The campaign itself is saved.`);
        this.secondTrouble = problem;
        return false;
      }
    });
  }

  /** Tries the second folder again for whatever it has missed. */
  catchUp(): void {
    for (const id of this.behind) this.track(this.checkSecondFolder(id));
    this.behind.clear();
  }

  private copyToSecondFolder(id: string): Promise<boolean> {
    return this.onSecondFolder(id, 'copy', (own, places) => copyToSecondFolder(places, own));
  }

  /** Records what a check found, and tells the GM of any loss that he has not heard of. */
  private async report(id: string, folder: Folder, where: string, checked: Checked): Promise<void> {
    const places = this.places(id);
    const told = await this.findings.lost(places);
    const lost = checked.lost.filter(({ rebuildable }) => !rebuildable);
    await this.findings.record(places, folder, {
      mended: (await this.findings.of(places, folder)).mended + checked.mended,
      backups: checked.backups ?? [],
      lost: lost.map(({ file }) => file),
      ...(lost.length > 0
        ? { problem: `Damaged, with no sound copy: ${listOfParts(lost)}.` }
        : { problem: null, wholeAt: Date.now() }),
    });
    const news = lost.filter(({ file }) => !told.has(file));
    if (news.length === 0) return;
    const name = String((await presentHead(places.campaign))?.head.state.name ?? 'a campaign');
    this.surroundings.warn(
      `Vigil found damage in ${where} of “${name}”, and has no sound copy of ${listOfParts(news)}.`,
    );
  }

  private async checkOpenCampaign(id: string, open: InPlay): Promise<void> {
    const { head, saved } = open.written;
    const places = open.places();
    await places.campaign.make();
    const { mended, lost } = await checkParts(
      partsOf(head, saved.history.index),
      places.campaign,
      places,
      this.surroundings.pause,
    );
    const inMemory = new Set(shelfFilesOf(head));
    const rewritten = await open.mendFromMemory(lost.some(({ file }) => inMemory.has(file)));
    await this.report(id, places.campaign, 'the files', {
      mended: mended + rewritten,
      lost: lost.filter(({ file }) => !inMemory.has(file)),
    });
  }

  /** Its heads are only read: it may be opened at any moment, and opening mends them. */
  private async checkClosedCampaign(id: string): Promise<void> {
    const places = this.places(id);
    const { campaign } = places;
    const [file, spare] = [
      await readHead(campaign, HEAD).catch(unlessDamaged),
      await readHead(campaign, SPARE_HEAD).catch(unlessDamaged),
    ];
    const parts = file ? partsOf(file.head, await readIndex(places, file.head)) : [];
    const checked = await checkParts(parts, campaign, places, this.surroundings.pause).catch(unlessMissing);
    // Opened, restored or deleted meanwhile, so what was found is of another campaign than is there now.
    const now = await readHead(campaign, HEAD).catch(unlessDamaged);
    if (!checked || this.inPlay.has(id) || now?.text !== file?.text || (await campaign.names()).length === 0)
      return;
    if (file && (spare || checked.lost.length > 0)) return this.report(id, campaign, 'the files', checked);
    await this.findings.record(places, campaign, {
      problem: `Its ${file ? 'spare head' : 'main file'} needs mending, which opening it will do.`,
    });
  }

  /** A check that cannot be made must not leave the last one's good news standing. */
  private async orSayWhyNot(id: string, folder: Folder, check: () => Promise<void>): Promise<void> {
    try {
      await check();
    } catch (error) {
      if (error instanceof FromTheFuture) throw error;
      const problem =
        error instanceof Refusal ? error.message : `Vigil could not check it because ${causeOf(error)}.`;
      await this.findings.record(this.places(id), folder, { problem });
    }
  }

  /** The campaign and its backups on this computer. */
  async checkHere(id: string): Promise<void> {
    await this.job(`check ${id}`, async () => {
      const [open, places] = [this.inPlay.get(id), this.places(id)];
      await this.orSayWhyNot(id, places.campaign, () =>
        open ? this.checkOpenCampaign(id, open) : this.checkClosedCampaign(id),
      );
      await this.orSayWhyNot(id, places.backups, async () => {
        const earlier = await this.findings.of(places, places.backups);
        const checked = await checkBackups(places.backups, earlier.backups, places, this.surroundings.pause);
        if (checked.backups.length === 0 || !open) await this.backUpPresent(id);
        await this.report(id, places.backups, 'the backups', checked);
      });
      return true;
    });
  }

  async checkSecondFolder(id: string): Promise<void> {
    if (!(await this.copyToSecondFolder(id))) return;
    await this.onSecondFolder(id, 'check', async (own, places) => {
      const checked = await checkBackups(own, [], places, this.surroundings.pause);
      await fetchMissingBackups(own, places);
      if (checked.backups.length > 0 || checked.lost.length > 0)
        await this.report(id, own, 'the second folder’s backups', checked);
    });
  }

  /** Every place, in the background. What it finds is told, and what it cannot read holds nothing else up. */
  check(id: string): Promise<void> {
    // A campaign from a newer Vigil is left alone.
    const done = this.checkHere(id).then(
      () => this.checkSecondFolder(id),
      () => {},
    );
    this.track(done);
    return done;
  }

  async copies(id: string): Promise<Copies> {
    const places = this.places(id);
    const of = async (folder: Folder): Promise<CopyStatus> => {
      const { wholeAt, mended, problem } = await this.findings.of(places, folder);
      return { wholeAt, mended, problem };
    };
    return {
      campaign: await of(places.campaign),
      backups: await of(places.backups),
      second: places.second && (await of(places.second.own)),
    };
  }
}
