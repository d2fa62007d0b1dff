import type { App } from './app';
import { expect, test } from './fixture';

async function openPlayers(app: App) {
  const [players] = await Promise.all([app.electron.waitForEvent('window'), app.chooseFromMenu('players')]);
  await expect(players.locator('body')).toContainText('Brannoc');
}

/** The GM's and then the players'. */
function windows(app: App) {
  return app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .sort((a, b) => a.id - b.id)
      .map((one) => ({ ...one.getBounds(), zoom: one.webContents.getZoomLevel() })),
  );
}

function pressIn(app: App, which: number, keyCode: string) {
  return app.electron.evaluate(
    ({ BrowserWindow }, [which, keyCode]) =>
      BrowserWindow.getAllWindows()
        .sort((a, b) => a.id - b.id)
        .at(which)
        .webContents.sendInputEvent({
          type: 'keyDown',
          keyCode,
          modifiers: [process.platform === 'darwin' ? 'meta' : 'control'],
        }),
    [which, keyCode],
  );
}

test('each window has its own zoom', async ({ app }) => {
  await app.openSample();
  const zooms = () => expect.poll(async () => (await windows(app)).map(({ zoom }) => zoom));
  await app.chooseFromMenu('zoomIn');
  await openPlayers(app);
  await app.chooseFromMenu('zoomIn');
  await zooms().toEqual([1, 0]);
  await pressIn(app, 1, '=');
  await zooms().toEqual([1, 0.5]);
  await pressIn(app, 0, '-');
  await zooms().toEqual([0.5, 0.5]);
});

test('it opens in a corner, and on a second screen once there is one', async ({ app }) => {
  await app.openSample();
  const area = await app.electron.evaluate(({ screen }) => {
    screen.getAllDisplays = () => [screen.getPrimaryDisplay()];
    return screen.getPrimaryDisplay().workArea;
  });
  await openPlayers(app);
  const [gm, players] = await windows(app);
  expect(players.width * players.height).toBeLessThan((gm.width * gm.height) / 2);
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .sort((a, b) => b.id - a.id)[0]
      .close(),
  );
  // Only counted: asking a closing window for its zoom crashes Electron.
  await expect
    .poll(() => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length))
    .toBe(1);

  // It lies within the real screen, since a system may refuse to put a window where it has none.
  const second = { x: area.x + 40, y: area.y + 60, width: 500, height: 400 };
  await app.electron.evaluate(({ screen }, workArea) => {
    screen.getAllDisplays = () => [screen.getPrimaryDisplay(), { workArea }];
  }, second);
  await openPlayers(app);
  expect((await windows(app))[1]).toMatchObject(second);
});
