import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { canUseConda, condaRuntime, fail, onPath, PREFIX } from './runtime';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

function findXvfb(): string {
  if (onPath('Xvfb')) return 'Xvfb';
  if (!canUseConda())
    fail('There is no display, and no Xvfb to make one. Install Xvfb (on Debian, the xvfb package).');
  condaRuntime();
  return join(PREFIX, 'bin/Xvfb');
}

/** Starts a virtual screen if there is no real one. Returns what stops it. */
export async function ensureDisplay(): Promise<() => void> {
  if (hasDisplay()) return () => {};
  const xvfb = spawn(
    findXvfb(),
    ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'],
    { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] },
  );
  const died = once(xvfb, 'exit').then(() => null);
  const number = await Promise.race([once(xvfb.stdio[3] as Readable, 'data').then(String), died]);
  process.env.DISPLAY = `:${number?.trim() ?? fail('Xvfb would not start.')}`;
  return () => void xvfb.kill();
}
