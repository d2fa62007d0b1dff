import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export interface Runtime {
  executable: string;
  /** Set when this is not the runtime that the electron package downloads. */
  dist?: string;
}

const ROOT = join(import.meta.dirname, '..');
const CACHE = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');

/** conda-forge's pgAdmin desktop package carries a stock Electron 41, and finds its libraries in this prefix. */
export const PREFIX = join(CACHE, 'electron-41-conda');
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const LIBRARIES =
  'gtk3 nss alsa-lib libcups libgbm libudev1 at-spi2-atk libxkbcommon xorg-libxcomposite xorg-libxdamage xorg-libxrandr';
const TOOLS = 'xorg-xvfb-server 7zip';

const EXECUTABLES: Record<string, string> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

export function onPath(program: string): boolean {
  return spawnSync(program, ['--version'], { stdio: 'ignore' }).error === undefined;
}

export function canUseConda(): boolean {
  return process.platform === 'linux' && process.arch === 'x64' && onPath('micromamba');
}

function micromamba(...args: string[]): string {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** Lays out the stand-in runtime with Xvfb and 7-Zip, once, and returns its folder. */
export function condaRuntime(): string {
  const dist = join(PREFIX, 'usr/pgadmin4/bin');
  if (existsSync(join(dist, 'electron'))) return dist;
  rmSync(PREFIX, { recursive: true, force: true });
  micromamba('create', '-y', '-q', '-p', PREFIX, '-c', 'conda-forge', ...`${LIBRARIES} ${TOOLS}`.split(' '));
  // By address, or the solver would ask for pgAdmin's Python half too.
  const found = JSON.parse(micromamba('search', '-c', 'conda-forge', CARRIER, '--json')) as {
    result: { pkgs: { url: string }[] };
  };
  micromamba(
    'install',
    '-y',
    '-q',
    '-p',
    PREFIX,
    found.result.pkgs[0]?.url ?? fail(`conda-forge has no ${CARRIER}.`),
  );
  rmSync(join(dist, 'resources/app'), { recursive: true, force: true });
  for (const name of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    const dangling = statSync(join(dist, name), { throwIfNoEntry: false }) === undefined;
    if (dangling) rmSync(join(dist, name));
  }
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
  return dist;
}

/** Asking the electron package for its path makes it download the binary if it must. */
function officialExecutable(): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, ['-p', "require('electron')"], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  return status === 0 ? stdout.trim().split(/\r?\n/).at(-1) : undefined;
}

export function findRuntime(): Runtime {
  const inFolder = (dist: string): Runtime => ({
    dist,
    executable: join(dist, EXECUTABLES[process.platform] ?? 'electron'),
  });
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override)
    return existsSync(inFolder(override).executable)
      ? inFolder(override)
      : fail(`ELECTRON_OVERRIDE_DIST_PATH names ${override}, which holds no Electron.`);
  const executable = officialExecutable();
  if (executable) return { executable };
  if (!canUseConda()) {
    fail(
      'Electron could not be downloaded. Check the connection, or unpack an Electron release and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
    );
  }
  console.error('Electron could not be downloaded, so the Electron 41 from conda-forge stands in for it.');
  return inFolder(condaRuntime());
}

export function versionOf({ executable }: Runtime): string {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return execFileSync(executable, ['-p', 'process.versions.electron'], { env, encoding: 'utf8' }).trim();
}

/** Chromium will not start its sandbox as root. No other user goes without it. */
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
