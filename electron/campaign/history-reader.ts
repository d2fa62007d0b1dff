import { refuse } from '@vigil/rules/base/refusal';
import type { DateSystem } from '@vigil/rules/calendar/schema';
import { logEntryOf, type Entry } from '@vigil/rules/history/entry';
import { between, holds, sizeOf, tipOf, type Range } from '@vigil/rules/history/ranges';
import type { Query } from '@vigil/rules/history/schema';
import { ENDS_A_FIGHT, filterFor, type EntryFilter } from '@vigil/rules/history/search';
import type { Page } from '@vigil/rules/ipc';
import { checked, parsed, unlessDamaged } from '../storage/damage';
import { lastStateSchema, type History, type Segment, type Upgrade } from '../storage/format';
import { entriesIn } from '../storage/logs';
import type { Places } from '../storage/places';
import { readSealed } from '../storage/sealed';

export const DAMAGED = 'Part of the log on the way there is damaged, so Vigil cannot go back past it.';

const SEGMENTS_CACHED = 6;
const PAGE = { entries: 50, ms: 15 };
const EVERYTHING: EntryFilter = { mayHold: () => true, passes: () => true };

/** A state of any format, and the live ranges that lead to it. */
export interface StateOnLine {
  state: object;
  live: Range[];
}

/** A stretch of the log: its entries in rising order, or null where the file is damaged. */
interface Stretch {
  first: number;
  last: number;
  entries: Entry[] | null;
  size: number;
}

/** Reads a campaign's history, loading sealed segments only as they are needed. */
export class HistoryReader {
  private readonly cache = new Map<string, Entry[]>();

  /** For each older format, the last state that was worked out in it, so that undoing one by one stays quick. */
  readonly oldStates = new Map<string, StateOnLine>();

  constructor(private readonly places: () => Places) {}

  private async entriesOf(segment: Segment): Promise<Entry[] | null> {
    const { file } = segment;
    const entries =
      this.cache.get(file) ??
      (await readSealed(this.places(), segment, (text) => entriesIn(segment, text)).catch(unlessDamaged));
    if (!entries) return null;
    this.cache.delete(file);
    this.cache.set(file, entries);
    for (const oldest of [...this.cache.keys()].slice(0, -SEGMENTS_CACHED)) this.cache.delete(oldest);
    return entries;
  }

  async oldState({ file }: Upgrade): Promise<StateOnLine> {
    const read = (text: string): StateOnLine => checked(lastStateSchema, parsed(text));
    return (
      this.oldStates.get(file) ??
      (await readSealed(this.places(), { file }, read).catch(unlessDamaged)) ??
      refuse(DAMAGED)
    );
  }

  async *stretches(
    history: History,
    ranges: Range[],
    order: 'oldest' | 'newest',
    filter = EVERYTHING,
  ): AsyncGenerator<Stretch> {
    const [lowest = Infinity, highest] = [ranges[0]?.[0], tipOf(ranges)];
    const unsealed = { first: history.entries[0]?.n ?? history.next, last: history.next - 1, file: null };
    const everything: (Segment | typeof unsealed)[] = [...history.index.segments, unsealed];
    const parts = everything.filter(({ first, last }) => last >= lowest && first <= highest);
    for (const part of order === 'oldest' ? parts : parts.reverse()) {
      if (part.file !== null && !filter.mayHold(part)) continue;
      const wanted = between(ranges, part.first, part.last);
      if (wanted.length === 0) continue;
      const all = part.file !== null ? await this.entriesOf(part) : history.entries;
      const entries = all?.filter((entry) => holds(wanted, entry.n) && filter.passes(entry)) ?? null;
      yield { first: part.first, last: part.last, entries, size: sizeOf(wanted) };
    }
  }

  /** Every entry of these ranges, a stretch at a time. A damaged one cannot be passed. */
  async *whole(history: History, ranges: Range[], order: 'oldest' | 'newest'): AsyncGenerator<Entry[]> {
    let left = sizeOf(ranges);
    for await (const { entries } of this.stretches(history, ranges, order)) {
      left -= entries?.length ?? 0;
      if (entries) yield order === 'oldest' ? entries : entries.toReversed();
    }
    if (left > 0) refuse(DAMAGED);
  }

  async find(
    history: History,
    ranges: Range[],
    order: 'oldest' | 'newest',
    filter = EVERYTHING,
  ): Promise<Entry | undefined> {
    for await (const { entries } of this.stretches(history, ranges, order, filter)) {
      if (entries?.length) return entries.at(order === 'oldest' ? 0 : -1);
    }
    return undefined;
  }

  async entry(history: History, n: number): Promise<Entry> {
    return (await this.find(history, [[n, n]], 'oldest')) ?? refuse('That entry of the log cannot be read.');
  }

  /** The live entries that touch these days, oldest first. */
  async during(history: History, from: number, to: number, dateSystem: DateSystem): Promise<Entry[]> {
    const found: Entry[][] = [];
    for await (const { entries } of this.stretches(
      history,
      history.live,
      'oldest',
      filterFor({ from, to }, dateSystem),
    ))
      found.push(entries ?? []);
    return found.flat();
  }

  /** A page is cut short by time as well as by size, so that a long search shows what it has and holds nothing up. */
  async page(history: History, query: Query, dateSystem: DateSystem): Promise<Page> {
    const started = performance.now();
    let ranges = history.live;
    if (typeof query.fight === 'number') {
      const end = await this.find(history, between(ranges, query.fight, Infinity), 'oldest', ENDS_A_FIGHT);
      ranges = between(ranges, query.fight, end?.n ?? Infinity);
    }
    ranges = between(ranges, 0, (query.before ?? Infinity) - 1);

    const page: Page = { entries: [], before: null, unreadable: 0 };
    for await (const { entries, first, size } of this.stretches(
      history,
      ranges,
      'newest',
      filterFor(query, dateSystem),
    )) {
      const taken = entries?.slice(page.entries.length - PAGE.entries).reverse() ?? [];
      page.entries.push(...taken.map(logEntryOf));
      if (!entries) page.unreadable += size;
      const full = page.entries.length === PAGE.entries;
      if (!full && performance.now() - started < PAGE.ms) continue;
      const before = full ? (taken.at(-1)?.n ?? first) : first;
      return { ...page, before: before > (ranges[0]?.[0] ?? 0) ? before : null };
    }
    return page;
  }
}
