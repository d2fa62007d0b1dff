import { refuse } from '@vigil/rules/campaign/refusal';
import type { Reckoning } from '@vigil/rules/campaign/reckoning';
import { logEntryOf, type Entry } from '@vigil/rules/history/entry';
import { between, holds, sizeOf, tipOf, type Range } from '@vigil/rules/history/ranges';
import type { Query } from '@vigil/rules/history/schema';
import { ENDS_A_FIGHT, sieveFor, type Sieve } from '@vigil/rules/history/search';
import type { Page } from '@vigil/rules/ipc';
import { checked, segmentSchema, unlessDamaged, type Ledger, type Segment } from '../storage/format';
import { readSealed, type Places } from '../storage/places';

export const DAMAGED = 'Part of the log on the way there is damaged, so Vigil cannot go back past it.';

const SEGMENTS_CACHED = 6;
const PAGE = { entries: 50, ms: 15 };
const EVERYTHING: Sieve = { mayHold: () => true, passes: () => true };

/** A stretch of the log: its entries in rising order, or null where the file is damaged. */
interface Stretch {
  first: number;
  last: number;
  entries: Entry[] | null;
  size: number;
}

/** Reads a campaign's history, loading sealed segments only as they are needed. */
export class Chronicle {
  private readonly cache = new Map<string, Entry[]>();

  constructor(private readonly places: () => Places) {}

  private async entriesOf({ file }: Segment): Promise<Entry[] | null> {
    const entries =
      this.cache.get(file) ??
      (await readSealed(this.places(), file, (content) => checked(segmentSchema, content).entries).catch(
        unlessDamaged,
      ));
    if (!entries) return null;
    this.cache.delete(file);
    this.cache.set(file, entries);
    for (const oldest of [...this.cache.keys()].slice(0, -SEGMENTS_CACHED)) this.cache.delete(oldest);
    return entries;
  }

  async *stretches(
    ledger: Ledger,
    ranges: Range[],
    order: 'oldest' | 'newest',
    sieve = EVERYTHING,
  ): AsyncGenerator<Stretch> {
    const [lowest = Infinity, highest] = [ranges[0]?.[0], tipOf(ranges)];
    const unsealed = { first: ledger.entries[0]?.n ?? ledger.next, last: ledger.next - 1, file: null };
    const everything: (Segment | typeof unsealed)[] = [...ledger.segments, unsealed];
    const parts = everything.filter(({ first, last }) => last >= lowest && first <= highest);
    for (const part of order === 'oldest' ? parts : parts.reverse()) {
      if (part.file !== null && !sieve.mayHold(part)) continue;
      const wanted = between(ranges, part.first, part.last);
      if (wanted.length === 0) continue;
      const all = part.file !== null ? await this.entriesOf(part) : ledger.entries;
      const entries = all?.filter((entry) => holds(wanted, entry.n) && sieve.passes(entry)) ?? null;
      yield { first: part.first, last: part.last, entries, size: sizeOf(wanted) };
    }
  }

  /** Every entry of these ranges, a stretch at a time. A damaged one cannot be passed. */
  async *whole(ledger: Ledger, ranges: Range[], order: 'oldest' | 'newest'): AsyncGenerator<Entry[]> {
    let left = sizeOf(ranges);
    for await (const { entries } of this.stretches(ledger, ranges, order)) {
      left -= entries?.length ?? 0;
      if (entries) yield order === 'oldest' ? entries : entries.toReversed();
    }
    if (left > 0) refuse(DAMAGED);
  }

  async find(
    ledger: Ledger,
    ranges: Range[],
    order: 'oldest' | 'newest',
    sieve = EVERYTHING,
  ): Promise<Entry | undefined> {
    for await (const { entries } of this.stretches(ledger, ranges, order, sieve)) {
      if (entries?.length) return entries.at(order === 'oldest' ? 0 : -1);
    }
    return undefined;
  }

  async entry(ledger: Ledger, n: number): Promise<Entry> {
    return (await this.find(ledger, [[n, n]], 'oldest')) ?? refuse('That entry of the log cannot be read.');
  }

  /** The live entries that touch these days, oldest first. */
  async during(ledger: Ledger, from: number, to: number, reckoning: Reckoning): Promise<Entry[]> {
    const found: Entry[][] = [];
    for await (const { entries } of this.stretches(
      ledger,
      ledger.live,
      'oldest',
      sieveFor({ from, to }, reckoning),
    ))
      found.push(entries ?? []);
    return found.flat();
  }

  /** A page is cut short by time as well as by size, so that a long search shows what it has and holds nothing up. */
  async page(ledger: Ledger, query: Query, reckoning: Reckoning): Promise<Page> {
    const started = performance.now();
    let ranges = ledger.live;
    if (typeof query.fight === 'number') {
      const end = await this.find(ledger, between(ranges, query.fight, Infinity), 'oldest', ENDS_A_FIGHT);
      ranges = between(ranges, query.fight, end?.n ?? Infinity);
    }
    ranges = between(ranges, 0, (query.before ?? Infinity) - 1);

    const page: Page = { entries: [], before: null, unreadable: 0 };
    for await (const { entries, first, size } of this.stretches(
      ledger,
      ranges,
      'newest',
      sieveFor(query, reckoning),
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
