import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import {
  app,
  protocol,
  session,
  type IpcMainInvokeEvent,
  type WebContents,
  type WebPreferences,
} from 'electron';

// Electron's security checklist, all in one place.

const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
const ORIGIN = DEV_SERVER ?? 'vigil://app';

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

export const WEB_PREFERENCES: WebPreferences = {
  preload: join(import.meta.dirname, '../preload/preload.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // It would download dictionaries.
  spellcheck: false,
};

export const PAGE = `${ORIGIN}/index.html`;
/** Chromium keeps one zoom for each host, so the players' window has its own. */
export const PLAYERS_PAGE = `${DEV_SERVER ?? 'vigil://players'}/index.html`;

async function serve(request: Request): Promise<Response> {
  const { host, pathname } = new URL(request.url);
  const type = TYPES[extname(pathname)];
  const ours = ['app', 'players'].includes(host) && type && /^(\/assets)?\/[\w.-]+$/.test(pathname);
  const body = ours && (await readFile(join(import.meta.dirname, '../renderer', pathname)).catch(() => null));
  if (!body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: { 'content-type': type, 'content-security-policy': POLICY, 'x-content-type-options': 'nosniff' },
  });
}

/** Must run before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'vigil', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // The dev server reloads the page by navigating to it.
      if (!DEV_SERVER || event.url !== contents.getURL()) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

export function secureSession(): void {
  const { defaultSession } = session;
  protocol.handle('vigil', serve);
  // Copying a recap is the one thing that needs a permission.
  const allowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(allowed(permission)));
  defaultSession.setPermissionCheckHandler((_, permission) => allowed(permission));
  defaultSession.setSpellCheckerLanguages([]);
  const network = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];
  defaultSession.webRequest.onBeforeRequest({ urls: network }, ({ url }, answer) =>
    answer({ cancel: !DEV_SERVER || new URL(url).host !== new URL(DEV_SERVER).host }),
  );
}

/** Only the GM's own page, in the top frame of the GM's window, may ask for anything. */
export function isFromGm({ sender, senderFrame }: IpcMainInvokeEvent, gm: WebContents | undefined): boolean {
  return sender === gm && senderFrame === sender.mainFrame && senderFrame.url === PAGE;
}
