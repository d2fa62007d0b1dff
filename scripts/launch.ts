import { spawnSync } from 'node:child_process';
import { hasDisplay } from './display';
import { fail, findRuntime, SANDBOX_FLAGS } from './runtime';

const [mode, ...args] = process.argv.slice(2);
if (!hasDisplay())
  fail(
    'Vigil is a desktop app, and there is no display here. Run it from a desktop session, or set DISPLAY.',
  );

const { executable } = findRuntime();
const flags = [...SANDBOX_FLAGS, ...args];
const [program, programArgs] =
  mode === 'dev'
    ? [
        process.execPath,
        ['node_modules/electron-vite/bin/electron-vite.js', 'dev', '--watch', '--', ...flags],
      ]
    : [executable, ['.', ...flags]];

// Editors built on Electron set this in their terminals, and it would start Node instead of the app.
const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
process.exitCode =
  spawnSync(program, programArgs, { stdio: 'inherit', env: { ...env, ELECTRON_EXEC_PATH: executable } })
    .status ?? 1;
