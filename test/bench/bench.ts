import { rmSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { ensureDisplay } from '../../scripts/display';
import { findRuntime, versionOf } from '../../scripts/runtime';
import { App } from '../e2e/app';
import { age } from './age';
import { features } from './features';
import { freezes } from './freezes';
import { healing } from './healing';
import { play } from './play';
import { rolling } from './rolling';
import { median, memoryOf, repeated, timed } from './stopwatch';

class Floor extends App {
  override arguments() {
    return [join(import.meta.dirname, 'floor/main.js'), ...super.arguments().slice(1)];
  }
}

const PARTS = { play, rolling, age, features, healing, freezes };
const wanted = process.argv.slice(2);
const runtime = findRuntime();
process.env.VIGIL_ELECTRON = runtime.executable;
const stopDisplay = await ensureDisplay();
console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, ${process.platform}, Electron ${versionOf(runtime)}`,
);

const bare = new Floor();
const times = [];
/** Measured again before each group of figures, and pooled, since the machine's speed drifts. */
async function floor() {
  await bare.launch();
  times.push(...(await repeated(160, () => timed(bare.page, () => bare.press('Space')))).slice(10));
  const memory = await memoryOf(bare);
  await bare.electron.close();
  return { action: median(times), memory, arguments: bare.arguments() };
}

try {
  for (const [name, part] of Object.entries(PARTS))
    if (wanted.length === 0 || wanted.includes(name)) await part(floor);
} finally {
  rmSync(bare.folder, { recursive: true, force: true });
  stopDisplay();
}
