import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { News } from '@vigil/rules/ipc';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import { sceneOf } from '@vigil/rules/players/scene';
import { app, BrowserWindow, nativeTheme, screen, type BrowserWindowConstructorOptions } from 'electron';
import { logFault } from '../faults/fault-log';
import type { Bounds, Settings } from '../storage/settings';
import { placeForPlayers } from './placement';
import { PAGE, PLAYERS_PAGE, WEB_PREFERENCES } from './security';

/** The page's own ground, so that nothing flashes while it loads. */
const GROUND = { dark: '#171412', light: '#f7f3ea' };
const ZOOM = { min: -3, max: 4, step: 0.5 };
const ZOOM_KEYS: Record<string, Direction> = { '+': 1, '=': 1, '-': -1, '0': 0 };

type Direction = -1 | 0 | 1;

function zoomed(level: number, direction: Direction): number {
  return direction === 0 ? 0 : Math.min(ZOOM.max, Math.max(ZOOM.min, level + direction * ZOOM.step));
}

/** By the sign on the key, since a menu's shortcut misses it where a layout has it among the digits. */
function onZoomKey({ webContents }: BrowserWindow, zoom: (direction: Direction) => void): void {
  webContents.on('before-input-event', (event, { type, key, control, meta, alt }) => {
    const direction = ZOOM_KEYS[key];
    const mod = process.platform === 'darwin' ? meta : control;
    if (type !== 'keyDown' || direction === undefined || !mod || alt) return;
    event.preventDefault();
    zoom(direction);
  });
}

/** A place on a screen that has since been unplugged is forgotten. */
function stillVisible(bounds: Bounds | null): Bounds | null {
  if (!bounds) return null;
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea;
  const [middle, top] = [bounds.x + bounds.width / 2, bounds.y + 20];
  return middle > x && middle < x + width && top > y && top < y + height ? bounds : null;
}

/** The GM's window and the players'. */
export class Windows {
  gm: BrowserWindow | null = null;
  private players: BrowserWindow | null = null;
  private state: Campaign | null = null;

  constructor(private readonly settings: Settings) {}

  private make(which: 'gmWindow' | 'playerWindow', options: BrowserWindowConstructorOptions): BrowserWindow {
    const { maximized, ...bounds } = stillVisible(this.settings.now[which]) ?? { maximized: false };
    const window = new BrowserWindow({
      ...options,
      ...bounds,
      icon: join(import.meta.dirname, '../renderer/icon.png'),
      backgroundColor: nativeTheme.shouldUseDarkColors ? GROUND.dark : GROUND.light,
      webPreferences: { ...WEB_PREFERENCES, ...options.webPreferences },
    });
    if (maximized) window.maximize();
    const place = (): Bounds => ({ ...window.getNormalBounds(), maximized: window.isMaximized() });
    const opened = place();
    window.on('close', () => {
      // Only a place that the GM chose is kept, so that the players' window finds a screen that is plugged in later.
      if (which === 'gmWindow' || !isDeepStrictEqual(place(), opened))
        this.settings.set({ [which]: place() }).catch(() => {});
    });
    let crashes: number[] = [];
    window.webContents.on('render-process-gone', (_, { reason }) => {
      if (reason === 'clean-exit') return;
      void logFault('A window crashed', reason);
      // Everything on screen was on disk, so a reload loses nothing. A page that keeps crashing is left down.
      crashes = [...crashes.filter((at) => Date.now() - at < 10_000), Date.now()];
      if (crashes.length <= 3) setTimeout(() => !window.isDestroyed() && window.reload());
    });
    void window.loadURL(which === 'gmWindow' ? PAGE : PLAYERS_PAGE).catch(() => {});
    return window;
  }

  showGm(): void {
    if (this.gm) {
      if (this.gm.isMinimized()) this.gm.restore();
      return this.gm.focus();
    }
    const { width, height } = screen.getPrimaryDisplay().workAreaSize;
    this.gm = this.make('gmWindow', {
      title: 'Vigil',
      width: Math.min(1440, width),
      height: Math.min(900, height),
      minWidth: 960,
      minHeight: 600,
    });
    this.gm.webContents.on('dom-ready', () => this.gm?.webContents.setZoomLevel(this.settings.now.zoom));
    onZoomKey(this.gm, (direction) => this.zoom(direction));
    // Windows' shutdown would end the process with no `will-quit`, and so with no closing backup. It goes on once Vigil has quit.
    this.gm.on('query-session-end', (event) => {
      event.preventDefault();
      app.quit();
    });
    this.gm.on('closed', () => {
      this.gm = null;
      this.players?.close();
    });
  }

  showPlayers(): void {
    if (this.players) return this.players.show();
    const webPreferences = { additionalArguments: ['--vigil-players'] };
    const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
    const gm = this.gm?.getBounds() ?? screen.getPrimaryDisplay().workArea;
    this.players = this.make('playerWindow', {
      title: 'Vigil: the players’ view',
      ...placeForPlayers(gm, screens),
      autoHideMenuBar: true,
      webPreferences,
    });
    const page = this.players.webContents;
    onZoomKey(this.players, (direction) => page.setZoomLevel(zoomed(page.getZoomLevel(), direction)));
    page.on('did-finish-load', () => this.follow(this.state));
    this.players.on('closed', () => (this.players = null));
  }

  follow(state: Campaign | null): void {
    this.state = state;
    // After the GM's window has had its reply.
    if (this.players)
      setImmediate(() => this.players?.webContents.send('scene', this.state && sceneOf(this.state)));
  }

  /** News for a page that is still loading waits until it can hear. */
  tell(news: News): void {
    const page = this.gm?.isDestroyed() ? null : this.gm?.webContents;
    if (!page?.isLoading()) page?.send('news', news);
    else if (news.type !== 'progress') page.once('did-stop-loading', () => page.send('news', news));
  }

  zoom(direction: Direction): void {
    const zoom = zoomed(this.settings.now.zoom, direction);
    this.gm?.webContents.setZoomLevel(zoom);
    this.settings.set({ zoom }).catch(() => {});
  }
}
