import type { MenuAction } from '@vigil/rules/menu';
import { MINUTES_IN } from '@vigil/rules/model/time';
import BillDialog from '../calendar/BillDialog.svelte';
import { advance, passMinutes } from '../dialogs/advance';
import { bindEveryone } from '../dialogs/binding';
import { importFile } from '../dialogs/importing';
import SheetDialog from '../dialogs/SheetDialog.svelte';
import TimeDialog from '../dialogs/TimeDialog.svelte';
import MonstersDialog from '../initiative/MonstersDialog.svelte';
import PrintDialog from '../sharing/PrintDialog.svelte';
import ShareDialog from '../sharing/ShareDialog.svelte';
import BackupsDialog from '../start/BackupsDialog.svelte';
import { exportCampaign } from '../start/exporting';
import NewCampaignDialog from '../start/NewCampaignDialog.svelte';
import { ask } from '../state/bridge';
import type { Game, View } from '../state/game.svelte';
import { shell } from '../state/shell.svelte';
import { dialogs } from '../ui/dialogs.svelte';
import { FIGHT_ACTIONS } from './fight-actions';
import KeysDialog from './KeysDialog.svelte';
import NightDialog from './NightDialog.svelte';
import Palette from './Palette.svelte';

const ANYWHERE = {
  newCampaign: () => dialogs.open(NewCampaignDialog, {}),
  campaigns: () => shell.leave(),
  importCampaign: async () => shell.show(await ask('importCampaign', {})),
  keys: () => dialogs.open(KeysDialog, {}),
};

const show = (view: View) => (game: Game) => (game.view = view);

const IN_A_CAMPAIGN: Record<Exclude<MenuAction, keyof typeof ANYWHERE>, (game: Game) => unknown> = {
  exportCampaign: ({ id }) => exportCampaign(id),
  backups: ({ id, state }) => dialogs.open(BackupsDialog, { id, name: state.name }),
  importFile: () => importFile(null),
  share: () => dialogs.open(ShareDialog, {}),
  print: () => dialogs.open(PrintDialog, {}),
  undo: (game) => game.stepEdit?.('undo') || game.change(game.status.waiting ? 'cancel' : 'undo', {}),
  redo: (game) => game.stepEdit?.('redo') || game.change('redo', {}),
  palette: () => dialogs.open(Palette, {}),
  ...FIGHT_ACTIONS,
  addMonsters: () => dialogs.open(MonstersDialog, {}),
  addCharacter: () => dialogs.open(SheetDialog, { who: null }),
  roll: async () => dialogs.open((await import('../dialogs/RollDialog.svelte')).default, {}),
  bindEveryone,
  runRounds: (game) => game.run({ type: 'runRounds' }),
  passTurn: (game) => passMinutes(game, MINUTES_IN.turn),
  passHour: (game) => passMinutes(game, MINUTES_IN.hour),
  passTime: () => dialogs.open(TimeDialog, {}),
  conditions: async () => dialogs.open((await import('../dialogs/ConditionsDialog.svelte')).default, {}),
  bestPlan: async () => dialogs.open((await import('../calendar/BestPlanDialog.svelte')).default, {}),
  town: () => dialogs.open(BillDialog, {}),
  endNight: () => dialogs.open(NightDialog, {}),
  leftOff: (game) => (game.leftOff = true),
  endDay: (game) => advance(game, 1, true),
  players: () => ask('players', {}),
  initiative: show('initiative'),
  bleeding: show('bleeding'),
  calendar: show('calendar'),
  party: show('party'),
  hereafter: show('hereafter'),
  rules: show('rules'),
  history: show('history'),
};

export function isTyping(): boolean {
  const field = document.activeElement;
  return (
    field instanceof HTMLTextAreaElement ||
    (field instanceof HTMLInputElement && !['checkbox', 'radio'].includes(field.type))
  );
}

/** In a dialog, or a field with text in it, undo is for the text. */
export function undoIsForText(): boolean {
  return (
    dialogs.current !== null || (isTyping() && (document.activeElement as HTMLInputElement).value !== '')
  );
}

/** What a menu item, its key and its line in the palette all do. */
export function perform(action: MenuAction): void {
  if ((action === 'undo' || action === 'redo') && undoIsForText()) document.execCommand(action);
  else if (dialogs.current) dialogs.askToFinish();
  else if (action in ANYWHERE) void ANYWHERE[action as keyof typeof ANYWHERE]();
  else if (shell.game) IN_A_CAMPAIGN[action as keyof typeof IN_A_CAMPAIGN](shell.game);
}
