import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Library } from '../../electron/storage/library';
import { migrate } from '../../electron/storage/migrations';
import { scratchFolder, Stored } from './stored';

// These files are frozen. When the format changes, add a migration and leave them as they are.
const FROZEN = join(import.meta.dirname, 'format-1');
const expected = JSON.parse(readFileSync(join(FROZEN, 'expected.json'), 'utf8'));

async function fromFolder(library) {
  cpSync(join(FROZEN, 'campaign'), library.placesOf('campaign-frozen').folder, { recursive: true });
  return 'campaign-frozen';
}

test.each([
  ['its folder', fromFolder],
  ['its export', (library) => library.import(join(FROZEN, 'campaign.vigil'))],
])('a campaign of format 1 opens whole from %s, and plays on', async (_, bringIn) => {
  const library = new Library(scratchFolder());
  const stored = await new Stored(library, await bringIn(library)).open();
  const { state, recovery, waiting } = await stored.campaign.opened();
  expect(recovery).toBeNull();
  expect(state).toMatchObject(expected.state);
  expect(await stored.search()).toMatchObject({ headlines: { length: expected.entries }, unreadable: 0 });

  if (waiting) await stored.campaign.cancel();
  await stored.run({ type: 'rename', name: 'Still going' });
  expect((await stored.reopen()).state.name).toBe('Still going');
});

test('migrations run in order, from the format that was saved', () => {
  const steps = ['1 to 2', '2 to 3', '3 to 4'].map((name) => ({ ran }) => ({ ran: [...ran, name] }));
  expect(migrate({ ran: [] }, 2, steps)).toEqual({ ran: ['2 to 3', '3 to 4'] });
  expect(migrate({ ran: [] }, 4, steps)).toEqual({ ran: [] });
});
