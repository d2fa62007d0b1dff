import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { MENU, type MenuAction, type MenuEntry } from '@vigil/rules/menu';
import { app, Menu, nativeTheme, shell, type MenuItemConstructorOptions as Item } from 'electron';
import { faultLogPath } from '../faults/fault-log';
import type { Preferences, Settings } from '../storage/settings';
import type { Windows } from './windows';

const MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };
const THEMES: Record<Preferences['theme'], string> = {
  system: 'Follow the system',
  dark: 'Candlelight',
  light: 'Daylight',
};

/** Returns what to call when a campaign opens or closes. */
export function setMenu(windows: Windows, settings: Settings): (campaignOpen: boolean) => void {
  const items = (...actions: MenuAction[]): Item[] =>
    actions.map((action) => {
      const { label, keys, anywhere = false }: MenuEntry = MENU[action];
      // The page handles these keys, since it knows whether the GM is typing. macOS registers whatever a menu
      // shows, so there a key with no Cmd is only named.
      const shown = keys && (!MAC || keys.startsWith('Mod')) && keys !== '?';
      return {
        id: action,
        label: keys && !shown ? `${label} (${keys})` : label,
        accelerator: shown ? keys.replace('Mod', 'CmdOrCtrl') : undefined,
        registerAccelerator: false,
        enabled: anywhere,
        click() {
          windows.showGm();
          windows.tell({ type: 'menu', action });
        },
      };
    });

  const themes = (Object.keys(THEMES) as Preferences['theme'][]).map((theme): Item => ({
    label: THEMES[theme],
    type: 'radio',
    checked: settings.now.theme === theme,
    click() {
      nativeTheme.themeSource = theme;
      settings.set({ theme }).catch(() => {});
    },
  }));
  const showLog = async (): Promise<void> => {
    await mkdir(dirname(faultLogPath()), { recursive: true });
    await shell.openPath(dirname(faultLogPath()));
  };
  const only = (wanted: boolean, ...those: Item[]): Item[] => (wanted ? those : []);

  const template: Item[] = [
    ...only(MAC, { role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        ...items('newCampaign', 'campaigns'),
        LINE,
        ...items('importCampaign', 'exportCampaign', 'backups'),
        LINE,
        ...items('importFile', 'share', 'print'),
        LINE,
        { role: MAC ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        ...items('undo', 'redo'),
        LINE,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
        LINE,
        ...items('palette'),
      ],
    },
    {
      label: '&Play',
      submenu: [
        ...items('next', 'nextCount', 'previous', 'endRound'),
        LINE,
        ...items('wait', 'stepIn'),
        LINE,
        ...items('fight', 'addMonsters', 'roll', 'addCharacter', 'conditions'),
        LINE,
        ...items('bindEveryone', 'runRounds'),
        LINE,
        ...items('passTurn', 'passHour', 'passTime', 'endDay'),
        LINE,
        ...items('bestPlan', 'town', 'endNight', 'leftOff'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...items('initiative', 'bleeding', 'calendar', 'party', 'hereafter', 'rules', 'history'),
        LINE,
        ...items('players'),
        LINE,
        { label: 'Theme', submenu: themes },
        { label: 'Zoom in', id: 'zoomIn', accelerator: 'CmdOrCtrl+=', click: () => windows.zoom(1) },
        { label: 'Zoom out', accelerator: 'CmdOrCtrl+-', click: () => windows.zoom(-1) },
        { label: 'Actual size', accelerator: 'CmdOrCtrl+0', click: () => windows.zoom(0) },
        { role: 'togglefullscreen' },
        ...only(!app.isPackaged, { role: 'toggleDevTools' }),
      ],
    },
    ...only(MAC, { role: 'windowMenu' }),
    {
      label: '&Help',
      role: 'help',
      submenu: [
        ...items('keys'),
        { label: 'Show the fault log', click: () => void showLog() },
        ...only(!MAC, LINE, { role: 'about', label: 'About Vigil' }),
      ],
    },
  ];
  const menu = Menu.buildFromTemplate(template);
  Menu.setApplicationMenu(menu);
  const forCampaigns = (Object.entries(MENU) as [string, MenuEntry][]).flatMap(([id, { anywhere }]) =>
    anywhere ? [] : (menu.getMenuItemById(id) ?? []),
  );
  return (campaignOpen) => {
    for (const item of forCampaigns) if (item.enabled !== campaignOpen) item.enabled = campaignOpen;
  };
}
