import { FIRST_DAY } from '@vigil/rules/commands/new-campaign';
import type { Entry } from '@vigil/rules/history/entry';
import { alongLine, joined, tipOf, upTo, type Range } from '@vigil/rules/history/ranges';
import { unlessDamaged } from './damage';
import type { Head, History, Segment } from './format';
import { liveByPatches } from './format-1-line';
import { decodeLog, segmentOf, type Log } from './logs';
import type { Json } from './migrations';
import { foldersOf, type Places } from './places';
import { readSealed, sealedName } from './sealed';

interface Found extends Pick<Log, 'previous' | 'line'> {
  segment: Segment;
  endedAt: number;
}

/** Every log file that can be read. After a restore, some belong to a line of play that was left. */
async function findLogs(places: Places): Promise<Found[]> {
  const names = new Set<string>();
  for await (const folder of foldersOf(places))
    for (const name of await folder.names().catch(() => [])) names.add(name);
  const found: Found[] = [];
  for (const file of names) {
    if (!file.startsWith('log-') || !sealedName.safeParse(file).success) continue;
    const log = await readSealed(places, { file }, decodeLog).catch(unlessDamaged);
    if (log)
      found.push({
        segment: segmentOf(file, log.entries),
        previous: log.previous,
        line: log.line,
        endedAt: log.entries.at(-1)?.at ?? 0,
      });
  }
  return found;
}

/** Each file names the one before it. Where it does not, or that one is lost, the nearest earlier file comes next. */
function chainOf(logs: Found[], lastLog: string | null, before: number): Found[] {
  const byName = new Map(logs.map((log) => [log.segment.file, log]));
  const nearestFirst = logs.toSorted((a, b) => b.segment.last - a.segment.last || b.endedAt - a.endedAt);
  const chain: Found[] = [];
  let [named, first]: [string | null | undefined, number] = [lastLog, before];
  for (;;) {
    const log: Found | undefined = [byName.get(named ?? '') ?? [], nearestFirst]
      .flat()
      .find(({ segment }) => segment.last < first);
    if (!log) return chain.reverse();
    chain.push(log);
    [named, first] = [log.previous, log.segment.first];
  }
}

/** A place in the index for each stretch that has no file, so that it is known to be lost and is mended if it turns up. */
function gapsIn(chain: Found[], lastLog: string | null, before: number): Segment[] {
  const starts = [
    ...chain.map(({ segment, previous }) => ({ first: segment.first, previous })),
    { first: before, previous: lastLog },
  ];
  return starts.flatMap(({ first: next, previous }, i) => {
    const earlier = chain[i - 1]?.segment;
    const first = (earlier?.last ?? 0) + 1;
    const file = previous ?? `log-${String(first).padStart(16, '0')}.json`;
    const firstDay = earlier?.lastDay ?? FIRST_DAY;
    return first < next
      ? { file, first, last: next - 1, firstDay, lastDay: chain[i]?.segment.firstDay ?? firstDay, words: '' }
      : [];
  });
}

function liveByLines(chain: Found[]): Range[] {
  let live: Range[] = [];
  for (const { line } of chain) {
    if (!line) continue;
    // If the file before was lost too, its entries are taken to be live. They can be neither shown nor passed.
    const lost: Range[] = tipOf(live) < line.after ? [[tipOf(live) + 1, line.after]] : [];
    live = alongLine(joined(live, lost), line);
  }
  return live;
}

/** The index and the live ranges, as the log files give them. `state` is the head's, in the head's format. */
export async function rebuildIndex(
  places: Places,
  head: Head,
  unsealed: Entry[],
  state: Json,
): Promise<Pick<History, 'index' | 'live' | 'floor'>> {
  const { shared, rest } = head.live;
  const before = unsealed[0]?.n ?? head.next;
  const chain = before > 1 ? chainOf(await findLogs(places), head.lastLog, before) : [];
  const found = chain.map(({ segment }) => segment);
  const gaps = gapsIn(chain, head.lastLog, before);
  const index = { segments: [...found, ...gaps].sort((a, b) => a.first - b.first), live: liveByLines(chain) };
  const older =
    head.format === 1 && shared > 0
      ? await liveByPatches(places, found, unsealed, state, rest)
      : { live: index.live.slice(0, shared), proven: true };
  const live = upTo(older.live, (rest[0]?.[0] ?? Infinity) - 1);
  // Which of a lost file's entries were live is not known, so undo must not pass it even if it turns up.
  const unsure = older.proven ? (gaps.at(-1)?.last ?? 0) : Math.max(tipOf(live), gaps.at(-1)?.last ?? 0);
  return { index, live: joined(live, rest), floor: Math.max(head.floor, unsure) };
}
