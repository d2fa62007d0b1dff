import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'electron-builder';
import { findRuntime, PREFIX, versionOf } from './runtime';

const runtime = findRuntime();

if (runtime.dist) {
  // With Electron's own download out of reach, so are the tools for AppImage and deb.
  const sevenZip = join(PREFIX, 'bin/7za');
  if (existsSync(sevenZip)) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= sevenZip;
  const config = { electronDist: runtime.dist, electronVersion: versionOf(runtime) };
  await build({ config, publish: 'never', ...(process.platform === 'linux' && { linux: ['tar.gz'] }) });
} else {
  await build({ publish: 'never' });
}
