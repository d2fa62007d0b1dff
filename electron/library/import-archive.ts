import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline as chain } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Refusal, refuse } from '@vigil/rules/base/refusal';
import * as z from 'zod';
import { codeOf } from '../faults/codes';
import { historyParts, listOfParts, partsOf, type Part } from '../storage/contents';
import { checked, Damaged, parsed } from '../storage/damage';
import { indexSchema, type Head, type Segment } from '../storage/format';
import { decodeHead, formatOf, type HeadFile } from '../storage/head';
import { assemble, type Loaded } from '../storage/loading';
import { entriesIn } from '../storage/logs';
import type { Places } from '../storage/places';
import { checksumOf, requireIntact, type Progress } from '../storage/sealed';

const LIMITS = { label: 1000, head: 50e6, file: 200e6, total: 4e9, blankLines: 10 };
/** A campaign has a dozen bytes or more for each object or array. Empty ones take twenty times their size to read. */
const DENSEST = { free: 200_000, bytesEach: 8 };
const NOT_AN_EXPORT = 'That file is not an exported Vigil campaign, or it is damaged or cut short.';

const labelSchema = z.object({ vigil: z.literal('campaign') });
/** `content` is null for a file of which the exporting computer had no sound copy. */
const fileSchema = z.object({ name: z.string(), content: z.looseObject({}).nullable() });
const FILE_OPENING = /^\{"name":"([^"]*)"/;

/** `readline` would hold a line of any length. `admit` sees each line's start as it grows, and may stop it there. */
async function* linesOf(
  chunks: AsyncIterable<Buffer>,
  admit: (start: string, length: number) => void,
): AsyncGenerator<string> {
  let parts: Buffer[] = [];
  let [length, total, blank, opened] = [0, 0, 0, 0];
  const grow = (part: Buffer): void => {
    parts.push(part);
    length += part.length;
    for (const bracket of Buffer.from('{['))
      for (let at = part.indexOf(bracket); at >= 0; at = part.indexOf(bracket, at + 1)) opened++;
    admit(Buffer.concat(parts, Math.min(length, 100)).toString(), length);
    if (opened > DENSEST.free + length / DENSEST.bytesEach) refuse(NOT_AN_EXPORT);
  };
  for await (let chunk of chunks) {
    total += chunk.length;
    if (total > LIMITS.total) refuse('That campaign unpacks to more than 4 GB, which is past Vigil’s limit.');
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10)) {
      grow(chunk.subarray(0, end));
      if (length > 0) yield Buffer.concat(parts).toString();
      else if (++blank > LIMITS.blankLines) refuse(NOT_AN_EXPORT);
      [parts, length, opened, chunk] = [[], 0, 0, chunk.subarray(end + 1)];
    }
    grow(chunk);
  }
  if (length > 0) yield Buffer.concat(parts).toString();
}

/** Runs a step of the import, and makes any damage that it meets a refusal which says where. */
async function reading<T>(what: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof Damaged)
      refuse(`That exported campaign cannot be imported: ${what} ${error.message}.`);
    throw error;
  }
}

/** Takes an export's lines in order, and keeps each file that the campaign names in `places.campaign`. */
class Unpacking {
  private labelled = false;
  private file?: HeadFile;
  private readonly awaited = new Map<string, Part>();
  private readonly lacking: Part[] = [];
  private segments = new Map<string, Segment>();

  constructor(private readonly places: Places) {}

  readonly admit = (start: string, length: number): void => {
    if (!this.labelled && length > LIMITS.label) refuse(NOT_AN_EXPORT);
    const limit = this.file ? LIMITS.file : LIMITS.head;
    if (length > limit)
      refuse(`That campaign holds a file of more than ${limit / 1e6} MB, which is past Vigil’s limit.`);
    if (this.file && length >= 100) this.partNamed(FILE_OPENING.exec(start)?.[1]);
  };

  private partNamed(name = ''): Part {
    return (
      this.awaited.get(name) ??
      refuse(
        'That exported campaign cannot be imported: it holds a file that is no part of it, or holds one twice.',
      )
    );
  }

  private expect(parts: Part[]): void {
    for (const part of parts) this.awaited.set(part.file, part);
  }

  async take(line: string): Promise<void> {
    if (!this.labelled) {
      const label = parsed(line);
      checked(labelSchema, label);
      formatOf(label);
      this.labelled = true;
    } else if (!this.file) {
      this.file = await reading('its main file', () => decodeHead(line));
      this.expect(partsOf(this.file.head, undefined));
    } else await this.takeFile(line, this.file.head);
  }

  private async takeFile(line: string, head: Head): Promise<void> {
    const { name, content } = checked(fileSchema, parsed(line));
    const part = this.partNamed(name);
    this.awaited.delete(name);
    if (!content) return void this.lacking.push(part);
    const text = JSON.stringify(content);
    await reading(`the file of ${part.holds}`, () => {
      requireIntact(part, text);
      const segment = this.segments.get(name);
      if (segment && checksumOf(part)) entriesIn(segment, text);
      if (name !== head.index) return;
      const index = checked(indexSchema, content);
      this.segments = new Map(index.segments.map((one) => [one.file, one]));
      this.expect(historyParts({ upgrades: [], index }));
    });
    await this.places.campaign.write(name, text);
  }

  async finish(): Promise<{ loaded: Loaded; lacking: Part[] }> {
    const file = this.file ?? refuse(NOT_AN_EXPORT);
    const missing = [...this.awaited.values()];
    // Format 1 left out a lost log file without a word, and its exports must still come in.
    const cut = missing.filter((part) => file.head.format > 1 || !this.segments.has(part.file));
    if (cut.length > 0) refuse(`That exported campaign is cut short: it lacks ${listOfParts(cut)}.`);
    const loaded = await reading('it', () => assemble(file, this.places));
    if (loaded.damaged.length > 0) refuse(NOT_AN_EXPORT);
    return { loaded, lacking: [...this.lacking, ...missing] };
  }
}

/** Unpacks an export's sealed files into `places.campaign`, checking each, and then checks the campaign as a whole. */
export async function unpackArchive(
  path: string,
  places: Places,
  progress?: Progress,
): Promise<{ loaded: Loaded; lacking: Part[] }> {
  const { size } = await stat(path);
  const source = createReadStream(path);
  const unpacking = new Unpacking(places);
  try {
    // A failure of either stream surfaces in this loop, so no write is left running behind it.
    for await (const line of linesOf(
      chain(source, createGunzip({ chunkSize: 1 << 18 }), () => {}),
      unpacking.admit,
    )) {
      await unpacking.take(line);
      progress?.(source.bytesRead / size);
    }
    return await unpacking.finish();
  } catch (error) {
    if (error instanceof Refusal || codeOf(error)?.match(/^E[A-Z]+$/)) throw error;
    return refuse(NOT_AN_EXPORT);
  } finally {
    source.destroy();
  }
}
