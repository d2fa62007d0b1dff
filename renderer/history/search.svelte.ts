import type { LogEntry } from '@vigil/rules/history/entry';
import type { Query } from '@vigil/rules/history/schema';
import { ask } from '../state/bridge';

const PAGE = 40;
const KEPT = 400;

/** One search of the log, read a page at a time from the newest entry back. */
export class Search {
  entries = $state.raw<LogEntry[]>([]);
  unreadable = $state(0);
  busy = $state(false);
  finished = $state(false);
  /** The newest entries have been let go, to keep a long scroll light. */
  trimmed = $state(false);
  private before: number | undefined;
  private dropped = false;

  constructor(private readonly query: Query) {}

  async more(): Promise<void> {
    if (this.busy || this.finished) return;
    this.busy = true;
    for (let found = 0; found < PAGE && !this.finished && !this.dropped;) {
      const page = await ask('history', { ...this.query, before: this.before });
      const entries = [...this.entries, ...(page?.entries ?? [])];
      found += page?.entries.length ?? 0;
      this.trimmed ||= entries.length > KEPT;
      this.entries = entries.slice(-KEPT);
      this.unreadable += page?.unreadable ?? 0;
      this.before = page?.before ?? undefined;
      this.finished = this.before === undefined;
    }
    this.busy = false;
  }

  drop(): void {
    this.dropped = true;
  }
}
