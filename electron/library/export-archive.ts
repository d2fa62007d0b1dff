import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { partsOf, type Part } from '../storage/contents';
import { renamePatiently, TEMPORARY } from '../storage/durable-file';
import type { Saved } from '../storage/format';
import { FIRST_SAVE } from '../storage/lineage';
import type { Places } from '../storage/places';
import { soundText, type Progress } from '../storage/sealed';
import { encodeCampaign } from '../storage/store';

// An exported campaign is gzipped lines of JSON: a label, the head, the index, and then each other sealed file.

/** Sealed files never change, so play goes on while this runs. Returns what the export lacks. */
export async function exportArchive(
  saved: Saved,
  places: Places,
  path: string,
  progress?: Progress,
): Promise<Part[]> {
  // The shelves come from memory, so damage to their files cannot spoil an export.
  const {
    head,
    text,
    files,
    saved: { history },
  } = encodeCampaign(saved, FIRST_SAVE);
  const from = { ...places, memory: new Map([...(places.memory ?? []), ...files]) };
  const parts = partsOf(head, history.index);
  const lacking: Part[] = [];
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ vigil: 'campaign', format: head.format })}\n${text.toString()}\n`;
    for (const [i, part] of parts.entries()) {
      const content = await soundText(from, part);
      if (!content) lacking.push(part);
      yield `{"name":"${part.file}","content":${content ?? null}}\n`;
      progress?.((i + 1) / parts.length);
    }
  }
  try {
    await pipeline(lines, createGzip({ level: 3 }), createWriteStream(path + TEMPORARY, { flush: true }));
    await renamePatiently(path + TEMPORARY, path);
  } finally {
    await rm(path + TEMPORARY, { force: true });
  }
  return lacking;
}
