import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

export const FROZEN_RULES = ['redemption', 'deaths-door', 'minus-ten', 'dead-at-zero'];

/**
 * Lays out in `folder` a campaign as Vigil 0.1.0 (427cf0b) left it: `data/` with its backups, `Vigil backups/`, and
 * `exported.vigil`. It has sealed files, corrections, a fight in mid-round with effects running, a redo stack and a
 * waiting roll. The rest of what is returned is what that version showed and did. These files never change.
 */
export function thaw(rules: string, folder: string) {
  const frozen = JSON.parse(
    brotliDecompressSync(readFileSync(join(import.meta.dirname, 'format-1', `${rules}.json.br`))).toString(),
  );
  for (const [name, text] of Object.entries(frozen.files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  writeFileSync(join(folder, 'exported.vigil'), Buffer.from(frozen.exported, 'base64'));
  return { ...frozen, root: join(folder, 'data'), second: folder, exported: join(folder, 'exported.vigil') };
}
