import { LIMITS } from '@vigil/rules/base/limits';
import { refuse } from '@vigil/rules/base/refusal';
import type { Opened, Replies } from '@vigil/rules/ipc';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import pLimit from 'p-limit';
import { explain } from '../faults/explain';
import type { Library } from '../library/library';
import type { Progress } from '../storage/sealed';
import type { Settings } from '../storage/settings';
import type { Watcher } from './backup-scheduler';
import { OpenCampaign } from './open-campaign';

/** Holds the one campaign that is open, and sees that no campaign is ever open twice. */
export class CampaignManager {
  private readonly queue = pLimit(1);
  private current: OpenCampaign | null = null;
  private problem: string | null = null;

  constructor(
    readonly library: Library,
    private readonly settings: Settings,
    private readonly watcher: Watcher & { changed(state: Campaign | null): void },
  ) {}

  get campaign(): OpenCampaign {
    return this.current ?? refuse('No campaign is open.');
  }

  get openId(): string | null {
    return this.current?.id ?? null;
  }

  get state(): Campaign | null {
    return this.current?.saved.state ?? null;
  }

  private async load(id: string, watcher: Watcher): Promise<OpenCampaign> {
    if (!(await this.library.has(id))) refuse('That campaign is no longer here.');
    return OpenCampaign.open(id, this.library, watcher);
  }

  private async switchTo(id: string | null): Promise<void> {
    if (id === this.openId) return;
    const [last, next] = [this.current, id === null ? null : await this.load(id, this.watcher)];
    this.current = next;
    this.watcher.changed(this.state);
    await last?.close();
    // The campaign is open whether or not this can be written.
    if (this.settings.now.lastCampaign !== id) await this.settings.set({ lastCampaign: id }).catch(() => {});
  }

  reopenLast(): void {
    this.queue(() => this.switchTo(this.settings.now.lastCampaign)).catch(
      (error: unknown) => (this.problem = explain(error)),
    );
  }

  /** What a window shows when it loads, at launch or after a crash. */
  resume(): Promise<Replies['resume']> {
    return this.queue(async () => {
      const opened = (await this.current?.opened()) ?? null;
      const { problem } = this;
      this.problem = null;
      return { opened, problem };
    });
  }

  open(id: string): Promise<Opened> {
    return this.queue(() => this.switchTo(id).then(() => this.campaign.opened()));
  }

  close(): Promise<void> {
    return this.queue(() => this.switchTo(null));
  }

  /** For quitting: the campaign stays the one to reopen. */
  shutDown(): Promise<void> {
    return this.queue(() => this.current?.close());
  }

  /** Lends a campaign, opening it for the while if it is not the open one. */
  borrow<T>(id: string, use: (campaign: OpenCampaign) => Promise<T>): Promise<T> {
    if (this.current?.id === id) return use(this.current);
    return this.queue(async () => {
      if (this.current?.id === id) return use(this.current);
      const campaign = await this.load(id, { trouble: this.watcher.trouble });
      const { recovery } = await campaign.opened();
      if (recovery) this.watcher.recovered?.(recovery);
      return use(campaign).finally(() => campaign.close());
    });
  }

  async rename(id: string, name: string): Promise<void> {
    await this.borrow(id, (campaign) => campaign.rename(name));
  }

  async duplicate(id: string, progress: Progress): Promise<void> {
    const [copy, name] = await this.borrow(
      id,
      async (campaign) =>
        [
          await this.library.duplicate(campaign.saved, campaign.places(), progress),
          campaign.saved.state.name,
        ] as const,
    );
    await this.rename(copy, `${name.slice(0, LIMITS.name - 7)} (copy)`);
  }

  /** Runs a task on a campaign's files while it is closed. If the task fails, the campaign opens again. */
  whileClosed<T>(id: string, task: () => Promise<T>): Promise<T> {
    return this.queue(async () => {
      const wasOpen = this.current?.id === id;
      if (wasOpen) await this.switchTo(null);
      return task().catch(async (error: unknown) => {
        if (wasOpen) await this.switchTo(id);
        throw error;
      });
    });
  }
}
