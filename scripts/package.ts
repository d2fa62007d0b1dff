import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'electron-builder';
import { findRuntime, PREFIX, versionOf } from './runtime';

const runtime = findRuntime();

if (runtime.dist) {
  // With Electron's own download out of reach, so are the tools for AppImage and deb.
  const sevenZip = join(PREFIX, 'bin/7za');
  if (existsSync(sevenZip)) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= sevenZip;
  // The tightest setting takes two minutes, and this package is not for release.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  // electron-builder takes Electron's own welcome app out of a download, but not out of a folder.
  const afterExtract = ({ appOutDir }: { appOutDir: string }): void =>
    rmSync(join(appOutDir, 'resources/default_app.asar'), { force: true });
  const config = { afterExtract, electronDist: runtime.dist, electronVersion: versionOf(runtime) };
  await build({ config, publish: 'never', ...(process.platform === 'linux' && { linux: ['tar.gz'] }) });
} else {
  await build({ publish: 'never' });
}
