import { createReadStream, createWriteStream } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline as chain } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { Refusal, refuse } from '@vigil/rules/base/refusal';
import * as z from 'zod';
import { codeOf } from '../faults/codes';
import type { Progress } from './backups';
import { renamePatiently, TEMPORARY, writeDurably } from './durable-file';
import {
  checked,
  checkHead,
  Damaged,
  requireKnownFormat,
  sealedName,
  SHELVES,
  unlessDamaged,
  type Head,
} from './format';
import { readSealed, type Places } from './places';
import { sealedFilesOf, type Written } from './store';

// An exported campaign is gzipped lines of JSON: a label, the head, and then each sealed file.

const LIMITS = { label: 1000, line: 200e6, total: 4e9 };
const labelSchema = z.object({ vigil: z.literal('campaign') });
const fileSchema = z.object({ name: sealedName, content: z.looseObject({}) });

/** Sealed files never change, so play goes on while this runs. */
export async function exportArchive(
  written: Written,
  places: Places,
  path: string,
  progress?: Progress,
): Promise<void> {
  const names = sealedFilesOf(written);
  // The shelves are in memory, so damage to their files cannot spoil an export.
  const { head, saved, index } = written;
  const shelves = new Map<string, unknown>([
    [head.shelves.index, index],
    ...SHELVES.map((shelf) => [head.shelves[shelf], saved.state[shelf]] as const),
  ]);
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ vigil: 'campaign', format: written.head.format })}\n${JSON.stringify(written.head)}\n`;
    for (const [i, name] of names.entries()) {
      const content =
        shelves.get(name) ?? (await readSealed(places, name, (unchecked) => unchecked).catch(unlessDamaged));
      if (content) yield `${JSON.stringify({ name, content })}\n`;
      progress?.((i + 1) / names.length);
    }
  }
  try {
    await pipeline(lines, createGzip({ level: 3 }), createWriteStream(path + TEMPORARY, { flush: true }));
    await renamePatiently(path + TEMPORARY, path);
  } finally {
    await rm(path + TEMPORARY, { force: true });
  }
}

/** `readline` would hold a line of any length. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<unknown> {
  let parts: Buffer[] = [];
  let [length, total, longest] = [0, 0, LIMITS.label];
  for await (let chunk of chunks) {
    total += chunk.length;
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10)) {
      yield JSON.parse(Buffer.concat([...parts, chunk.subarray(0, end)]).toString());
      [parts, length, longest, chunk] = [[], 0, LIMITS.line, chunk.subarray(end + 1)];
    }
    parts.push(chunk);
    length += chunk.length;
    if (length > longest) throw new Damaged();
    if (total > LIMITS.total) refuse('That campaign unpacks to more than 4 GB, which is past Vigil’s limit.');
  }
}

/** Unpacks the sealed files into `folder`, and returns the head. */
export async function unpackArchive(path: string, folder: string, progress?: Progress): Promise<Head> {
  const { size } = await stat(path);
  const source = createReadStream(path);
  // A failure of either stream surfaces in the loop below, so no write is left running behind it.
  const lines = linesOf(chain(source, createGunzip({ chunkSize: 1 << 18 }), () => {}));
  try {
    const label: unknown = (await lines.next()).value;
    checked(labelSchema, label);
    requireKnownFormat(label);
    const head = checkHead((await lines.next()).value);
    for await (const line of lines) {
      const { name, content } = checked(fileSchema, line);
      await writeDurably(join(folder, name), JSON.stringify(content));
      progress?.(source.bytesRead / size);
    }
    return head;
  } catch (error) {
    if (error instanceof Refusal || codeOf(error)?.match(/^E[A-Z]+$/)) throw error;
    return refuse('That file is not an exported Vigil campaign, or it is damaged or cut short.');
  } finally {
    source.destroy();
  }
}
