import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { explain } from '../../electron/faults/explain';
import { syncFolder } from '../../electron/storage/durable-file';
import { scratchFolder, Stored } from './stored';

// The real file system, but for the operations that a test makes fail.
const disk = vi.hoisted(() => ({ operations: [], fails: (_: number): string | false => false }));

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const watched =
    (name, operation) =>
    async (...args) => {
      const code = disk.fails(
        disk.operations.push(
          `${name} ${args[0] && name !== 'write' ? String(args[0]).split(/[\\/]/).at(-1) : ''}`.trim(),
        ),
      );
      if (!code) return operation(...args);
      // A write that fails has often written part.
      if (name === 'write') await operation(args[0].slice(0, 50));
      throw Object.assign(new Error(code), { code });
    };
  async function open(...args) {
    const file = await real.open(...args);
    return {
      writeFile: watched('write', (data) => file.writeFile(data)),
      sync: watched('sync', () => file.sync()),
      close: () => file.close().then(watched('close', () => {})),
    };
  }
  return {
    ...real,
    open: watched('open', open),
    rename: watched('rename', real.rename),
    rm: watched('rm', real.rm),
  };
});

async function failing(fails, task) {
  Object.assign(disk, { operations: [], fails });
  const error = await task().then(
    () => null,
    (thrown) => thrown,
  );
  disk.fails = () => false;
  return error;
}

// It seals a segment and changes a shelf, so it is the longest write that there is.
const NOTE = { type: 'keepNote', id: 'note-a', note: { day: 1, text: 'Rain' } };

test.each([
  ['once', (at) => (n) => n === at && 'EIO'],
  ['and at every one after it', (at) => (n) => n >= at && 'EIO'],
])('a fault at each file operation, %s, leaves the old state or the new', async (_, failAt) => {
  const stored = await Stored.begin();
  await stored.busywork(197);
  await stored.close();
  const [old, copy] = [stored.state, join(scratchFolder(), 'copy')];
  cpSync(stored.path(''), copy, { recursive: true });

  const outcomes = new Set();
  for (let at = 1, reached = true; reached; at++) {
    rmSync(stored.path(''), { recursive: true });
    cpSync(copy, stored.path(''), { recursive: true });
    await (await stored.open()).campaign.opened();
    const error = await failing(failAt(at), () => stored.run(NOTE));
    reached = disk.operations.length >= at;
    const remembered = stored.state;
    if (error && failAt(at)(Infinity) === false)
      expect(readdirSync(stored.path('')).filter((name) => name.startsWith('log-'))).toEqual([]);
    outcomes.add(error ? 'old' : 'new');
    expect(remembered).toEqual(error ? old : { ...old, notes: { 'note-a': NOTE.note } });
    expect(await (await stored.open()).campaign.opened()).toMatchObject({ recovery: null });
    expect(stored.state).toEqual(remembered);
    expect((await stored.search()).headlines).toHaveLength(error ? 199 : 200);
  }
  expect([...outcomes].sort()).toEqual(['new', 'old']);
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'read-only'],
  ['EACCES', 'read-only'],
])('%s refuses the action with its cause, and play resumes after', async (code, cause) => {
  const stored = await Stored.begin();
  expect(
    explain(
      await failing(
        () => code,
        () => stored.type('kin 5'),
      ),
    ),
  ).toContain(cause);
  await stored.type('kin 1');
  expect((await stored.open()).who('Kinthalas').hp).toBe(11);
});

test('the head is synced before it is renamed, and a rename that Windows holds up is tried again', async () => {
  const stored = await Stored.begin();
  vi.useRealTimers();
  expect(
    await failing(
      (n) => n === 6 && 'EBUSY',
      () => stored.type('kin 5'),
    ),
  ).toBeNull();
  expect(disk.operations.slice(0, 9)).toEqual([
    'open head.json.tmp',
    'write',
    'sync',
    'close',
    'rename head.json',
    'rename head.json.tmp',
    'rename head.json.tmp',
    `open ${stored.id}`,
    'sync',
  ]);
});

test('a file that another program holds is not called read-only', () => {
  const held = Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' });
  expect(explain(held)).toContain('another program, such as a spreadsheet, has the file open');
});

test('a folder can really be synced on this system', async () => {
  const stored = await Stored.begin();
  await failing(
    () => false,
    () => syncFolder(stored.path('')),
  );
  expect(disk.operations.slice(1)).toEqual(['sync', 'close']);
});
