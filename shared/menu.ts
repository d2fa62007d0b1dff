export interface MenuEntry {
  label: string;
  /** As Electron writes accelerators, with `Mod` for Ctrl or Cmd. */
  keys?: string;
  /** It works on the start screen too. */
  anywhere?: boolean;
}

/** What the native menu, the keys and the palette can all ask of the window. */
export const MENU = {
  next: { label: 'Roll, next turn or end of round', keys: 'Space' },
  previous: { label: 'Previous turn', keys: 'Alt+Left' },
  nextCount: { label: 'Pass the whole count', keys: 'Alt+Right' },
  wait: { label: 'Hold the action until later', keys: 'Mod+L' },
  stepIn: { label: 'Take a held action now', keys: 'Mod+Shift+L' },
  endRound: { label: 'End the round now', keys: 'Shift+Space' },
  fight: { label: 'Start or end the fight', keys: 'Mod+Shift+F' },
  addMonsters: { label: 'Monsters and prepared fights…', keys: 'Mod+B' },
  addCharacter: { label: 'Add a character…', keys: 'Mod+Shift+N' },
  roll: { label: 'Roll dice…' },
  bindEveryone: { label: 'Bind everyone' },
  runRounds: { label: 'Run the rounds until it is settled' },
  passTurn: { label: 'Pass a turn', keys: 'Mod+T' },
  passHour: { label: 'Pass an hour' },
  passTime: { label: 'Pass time…', keys: 'Mod+Shift+T' },
  conditions: { label: 'Your conditions…' },
  endDay: { label: 'End the day', keys: 'Mod+D' },
  bestPlan: { label: 'Best plan…' },
  town: { label: 'The bill and prices…' },
  endNight: { label: 'End the game night…' },
  leftOff: { label: 'Where we left off' },
  undo: { label: 'Undo', keys: 'Mod+Z', anywhere: true },
  redo: { label: 'Redo', keys: 'Mod+Shift+Z', anywhere: true },
  palette: { label: 'Every command…', keys: 'Mod+K' },
  initiative: { label: 'Initiative', keys: 'Mod+1' },
  bleeding: { label: 'Bleeding', keys: 'Mod+2' },
  calendar: { label: 'Calendar', keys: 'Mod+3' },
  party: { label: 'Party', keys: 'Mod+4' },
  hereafter: { label: 'Hereafter', keys: 'Mod+5' },
  rules: { label: 'Rules', keys: 'Mod+6' },
  history: { label: 'History', keys: 'Mod+7' },
  players: { label: 'Player window', keys: 'Mod+Shift+P' },
  newCampaign: { label: 'New campaign…', keys: 'Mod+N', anywhere: true },
  campaigns: { label: 'All campaigns', keys: 'Mod+O', anywhere: true },
  importCampaign: { label: 'Import a campaign…', anywhere: true },
  exportCampaign: { label: 'Export this campaign…' },
  backups: { label: 'Backups…' },
  importFile: { label: 'Import a party, monsters, a calendar or rules…', keys: 'Mod+I' },
  share: { label: 'Recap and spreadsheets…', keys: 'Mod+E' },
  print: { label: 'Print or save as PDF…', keys: 'Mod+P' },
  keys: { label: 'Keys and typed commands', keys: '?', anywhere: true },
} satisfies Record<string, MenuEntry>;

export type MenuAction = keyof typeof MENU;
