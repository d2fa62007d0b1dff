import { refuse } from '@vigil/rules/base/refusal';
import { IMPORT_LIMITS } from '@vigil/rules/import/fields/limits';
// Its Node entry makes a `require` of its own, which collides with the one that the build adds.
import { Unzip, UnzipInflate } from 'fflate/browser';

export type Parts = Record<string, Buffer>;

/** Pictures, charts and macros are never unpacked. */
const WANTED =
  /^(?:mimetype|content\.xml|\[Content_Types\]\.xml|(?:.*\/)?_rels\/.*|xl\/(?:worksheets\/)?[^/]*\.xml)$/;

/** Deflate packs a thousand bytes into one at best, so this overshoots the limit by little. */
const SLICE = 4096;

/** The bytes are counted as they come, since a zip file can misstate its sizes. */
export function unpack(bytes: Uint8Array): Parts {
  const parts: Parts = {};
  let unpacked = 0;
  const requireRoom = (more: number): void => {
    if (unpacked + more > IMPORT_LIMITS.unpacked)
      refuse(
        `That workbook unpacks to more than ${IMPORT_LIMITS.unpacked / 1_000_000} MB. Save the sheet that you want by itself, or as CSV.`,
      );
  };
  const zip = new Unzip((file) => {
    if (!WANTED.test(file.name)) return;
    requireRoom(file.originalSize ?? 0);
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      requireRoom(chunk.length);
      unpacked += chunk.length;
      chunks.push(chunk);
      if (last) parts[file.name] = Buffer.concat(chunks);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE)
    zip.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  return parts;
}
