import type { Entry } from '@vigil/rules/history/entry';
import { tipOf } from '@vigil/rules/history/ranges';
import { checksum, type Text } from './checksum';
import { checked, Damaged, FromTheFuture, parsed, unlessDamaged } from './damage';
import { entriesFrom, withEntries } from './entries';
import type { Folder } from './folder';
import { HEAD, headSchema, SPARE_HEAD, type Head } from './format';
import { FORMAT, migrate } from './migrations';

/** A head opens with the checksum of all that follows. Format 1's had none. */
const OPENING = /^\{"sum":"([0-9a-f]{16})",/;

/** A head with the very text that it is saved as, which is what a backup copies. */
export interface HeadFile {
  head: Head;
  text: Text;
}

export function encodeHead(head: Head): HeadFile {
  const { entries, ...rest } = head;
  const body = withEntries(rest, entries as object[]).subarray(1);
  return { head, text: Buffer.concat([Buffer.from(`{"sum":"${checksum(body)}",`), body]) };
}

export function formatOf(content: unknown): number {
  const format = (content as Partial<Head> | null)?.format;
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1)
    throw new Damaged('is of the wrong shape');
  if (format > FORMAT) throw new FromTheFuture();
  return format;
}

export function decodeHead(text: string): HeadFile {
  const [opening = '', sum] = OPENING.exec(text) ?? [];
  const content = parsed(text);
  // Before the format is believed: one changed digit must not pass for a newer Vigil's work.
  if (sum && sum !== checksum(text.slice(opening.length))) throw new Damaged('is garbled');
  const format = formatOf(content);
  if (format > 1 && !sum) throw new Damaged('is garbled');
  return { head: checked(headSchema, migrate('head', content, format)), text };
}

export async function readHead(folder: Folder, name: string): Promise<HeadFile> {
  return decodeHead(await folder.read(name));
}

/** The latest that can be read of a campaign's two heads. */
export async function presentHead(campaign: Folder): Promise<HeadFile | undefined> {
  return (
    (await readHead(campaign, HEAD).catch(unlessDamaged)) ??
    readHead(campaign, SPARE_HEAD).catch(unlessDamaged)
  );
}

/** The newest live entry, unless it has been sealed. */
export function lastEntryOf({ entries, live, format }: Head): Entry | undefined {
  const stored = entries.filter((entry) => (entry as Partial<Entry> | null)?.n === tipOf(live.rest));
  return entriesFrom(stored, format)[0];
}
