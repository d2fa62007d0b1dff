import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { commandSchema } from '@vigil/rules/commands/commands';
import { campaignSchema } from '@vigil/rules/model/campaign-schema';
import fc from 'fast-check';
import { expect, test } from './fixture';

test('the page has no Node, cannot navigate or open windows, and reaches no server', async ({ app }) => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url)))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    const seen = await app.page.evaluate(async (address) => {
      const refused = (attempt) =>
        attempt.then(
          () => false,
          () => true,
        );
      const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' });
      document.body.append(
        script,
        Object.assign(new Image(), { src: address }),
        Object.assign(document.createElement('iframe'), { src: address }),
      );
      const found = {
        node: [typeof require, typeof process, typeof Buffer],
        bridge: Object.keys(window.vigil),
        ran: 'ran' in window,
        fetch: await refused(fetch(address)),
        opened: window.open(address),
        notifications: await Notification.requestPermission(),
      };
      location.href = address;
      return found;
    }, url);
    expect(seen).toEqual({
      node: Array(3).fill('undefined'),
      bridge: ['request', 'importCampaign', 'onNews'],
      ran: false,
      fetch: true,
      opened: null,
      notifications: 'denied',
    });

    const inMain = await app.electron.evaluate(async ({ BrowserWindow, session }, address) => {
      const status = (target) =>
        session.defaultSession.fetch(target).then(
          ({ status }) => status,
          () => 'blocked',
        );
      const [{ webContents }, ...others] = BrowserWindow.getAllWindows();
      const fetched = [
        await status(address),
        await status('vigil://app/%2e%2e/main/main.js'),
        await status('vigil://app/index.html'),
      ];
      return {
        fetched,
        at: webContents.getURL(),
        others: others.length,
        preferences: webContents.getLastWebPreferences(),
      };
    }, url);
    expect(inMain).toMatchObject({
      fetched: ['blocked', 404, 200],
      at: 'vigil://app/index.html',
      others: 0,
      preferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
    });
    expect(requests).toEqual([]);
    app.faults.length = 0;
  } finally {
    server.close();
  }
});

test('in a night’s play the app makes no network request', async ({ app }) => {
  const netLog = join(app.folder, 'net.json');
  await app.electron.close();
  await app.launch(`--log-net-log=${netLog}`);
  await app.openSample();
  await app.type('6x gob', 'kin 3');
  for (const view of ['Bleeding', 'Calendar', 'Party', 'Rules']) await app.view(view);
  await app.restart();
  const { events } = JSON.parse(readFileSync(netLog, 'utf8'));
  expect(events.flatMap(({ params }) => params?.url ?? params?.host ?? [])).toEqual([]);
});

test('a window that is not the GM’s is refused, even with the same page and preload', async ({ app }) => {
  const reply = await app.electron.evaluate(async ({ app: electron, BrowserWindow }) => {
    const stranger = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${electron.getAppPath()}/out/preload/preload.cjs` },
    });
    await stranger.loadURL('vigil://app/index.html');
    return stranger.webContents
      .executeJavaScript(`window.vigil.request('createSample', '{}')`)
      .finally(() => stranger.destroy());
  });
  expect(reply).toMatchObject({ ok: false, reason: 'Only the GM’s window may ask that.' });
});

test('malformed and fuzzed messages get a reason, and never corrupt the campaign', async ({ app }) => {
  await app.openSample();
  const before = await app.state();
  const send = (messages) =>
    app.page.evaluate((all) => Promise.all(all.map((message) => window.vigil.request(...message))), messages);
  const malformed = [
    [],
    [7, 8],
    ['run'],
    ['run', '{'],
    ['run', 'null'],
    ['constructor', '{}'],
    ['run', { type: 'endFight' }],
    ['open', '{"id":"../x"}'],
    ['run', '{"type":"slay","who":["__proto__"]}'],
    ['answer', '{"x":1}'],
    ['run', '{"type":"endFight"}', { campaign: 'campaign-other' }],
  ];
  for (const reply of await send(malformed))
    expect(reply).toEqual({ ok: false, fault: false, reason: expect.stringMatching(/\w \w.*\.$/) });
  expect(await app.state()).toEqual(before);

  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('pc-pip', ['pc-pip'], ['pc-odo', 'no-one'], 1, 2, -1, 1e308, true, null, {}, [], 'party'),
  );
  const command = fc.constantFrom(...commandSchema.options).chain(({ shape }) =>
    fc.record({
      ...Object.fromEntries(Object.keys(shape).map((key) => [key, value])),
      type: fc.constant(shape.type.value),
    }),
  );
  const other = fc.tuple(
    fc.constantFrom(
      'answer',
      'undo',
      'redo',
      'goBack',
      'history',
      'pastDays',
      'recall',
      'recallDay',
      'previewCorrection',
      'correct',
      'recap',
    ),
    fc.dictionary(fc.constantFrom('n', 'day', 'from', 'to', 'text', 'token', 'fight'), value, { maxKeys: 2 }),
  );
  const fuzzed = fc.sample(fc.oneof({ weight: 3, arbitrary: command.map((one) => ['run', one]) }, other), {
    seed: 1372,
    numRuns: 3000,
  });
  const replies = await send(fuzzed.map(([method, params]) => [method, JSON.stringify(params)]));
  expect(replies.filter(({ fault }) => fault)).toEqual([]);
  expect(replies.filter(({ ok }) => ok).length).toBeGreaterThan(50);
  const after = await app.state();
  expect(campaignSchema.safeParse(after).error).toBeUndefined();
  await app.restart();
  expect(await app.state()).toEqual(after);
});

test('hostile names are only text, on screen and on disk', async ({ app }) => {
  const names = ['<img src=x onerror="window.ran=1">', '../x', '__proto__', 'CON', 'constructor'];
  await app.begin({
    party: names.map((name) => ({ name, maxHp: 9, con: 9 })),
    commands: [{ type: 'rename', name: '../CON' }],
  });
  await app.type('__proto__ 2', '2x __proto__ 5');
  for (const name of names) await expect(app.row(name)).toBeVisible();
  await expect(app.row('__proto__')).toContainText('7/9');
  await expect(app.page.locator('img')).toHaveCount(0);
  expect(readdirSync(join(app.folder, 'campaigns'))).toEqual([
    expect.stringMatching(/^campaign-[0-9a-f]{16}$/),
  ]);
});
