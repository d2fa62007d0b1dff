import { MENU, type MenuAction, type MenuEntry } from '@vigil/rules/menu';
import { flushSync } from 'svelte';
import { warnsOfDeath } from '../dialogs/advance';
import type { Game } from '../state/game.svelte';
import { shell } from '../state/shell.svelte';
import { dialogs } from '../ui/dialogs.svelte';
import { MAC } from '../ui/key-names';
import { isTyping, perform, undoIsForText } from './actions';
import { chordOf } from './chords';

const ACTIONS = new Map<string | undefined, MenuAction>([
  ...(Object.entries(MENU) as [MenuAction, MenuEntry][]).map(([action, { keys }]) => [keys, action] as const),
  ['Mod+Y', 'redo'],
]);

const PAGE = 15;

export const COMMAND_LINE = 'command-line';

function moveSelection(game: Game, by: number, extend: boolean): void {
  const move = (): void => game.selection.move(by, extend);
  void game.inTurn(move, move);
}

/** Keys that act on the table. True if the key was one of them. */
function tableKey(game: Game, chord: string, { repeat }: KeyboardEvent): boolean {
  const [, modifier, arrow] = /^(?:(Shift|Alt)\+)?(Up|Down|PageUp|PageDown)$/.exec(chord) ?? [];
  const by = arrow?.endsWith('Up') ? -1 : 1;
  const inRounds = game.view === 'initiative' || game.view === 'bleeding';
  const action = ACTIONS.get(chord);
  if (arrow && modifier === 'Alt') {
    const [first] = game.selected;
    if (first) void game.run({ type: 'reorderTie', who: first.id, by });
  } else if (arrow && game.selection.listed().length > 0)
    moveSelection(game, arrow.startsWith('Page') ? by * PAGE : by, modifier === 'Shift');
  else if (chord === 'Escape') game.selection.set([]);
  else if (
    action &&
    inRounds &&
    !document.activeElement?.matches('button, summary, input[type=checkbox], input[type=radio]')
  ) {
    if (!repeat) perform(action);
  } else return false;
  return true;
}

/** A line that is waiting keeps its keys after a click elsewhere, as on the row that it is for. */
function lineKey(game: Game, event: KeyboardEvent): void {
  const { key } = event;
  if (key === 'Enter' && document.activeElement?.matches('button, summary')) return;
  document.getElementById(COMMAND_LINE)?.focus();
  if (key === 'Enter') game.enter(warnsOfDeath);
  else if (key === 'Escape') game.line = '';
  else return;
  event.preventDefault();
}

/** Ahead of every other listener, so that the next key never lands in a line that has been entered. */
export function beforeKey(): void {
  if (shell.game?.line) flushSync(() => shell.game?.clearEnteredLine());
}

export function onKey(event: KeyboardEvent): void {
  const { game } = shell;
  if (event.defaultPrevented || event.isComposing || dialogs.current) return;
  const chord = chordOf(event, MAC);
  const action = ACTIONS.get(chord);
  if (action && chord.startsWith('Mod')) {
    const undoing = action === 'undo' || action === 'redo';
    if (undoing && undoIsForText()) return;
    event.preventDefault();
    if (undoing || !event.repeat) perform(action);
    return;
  }
  if (document.activeElement?.closest('[popover]')) return;
  if (game?.status.waiting && chord === 'Escape') return void game.change('cancel', {});

  const inLine = document.activeElement?.id === COMMAND_LINE;
  if ((isTyping() && !inLine) || document.activeElement instanceof HTMLSelectElement) return;
  if (!game?.line && chord === '?') {
    event.preventDefault();
    if (!event.repeat) perform('keys');
  } else if (game && !game.line && !game.status.waiting && tableKey(game, chord, event))
    event.preventDefault();
  else if (event.key === ' ' && inLine && !game?.line) event.preventDefault();
  else if (game?.line && !inLine && ['Enter', 'Escape', 'Backspace', ' '].includes(event.key))
    lineKey(game, event);
  else if (startsTyping(event)) document.querySelector<HTMLElement>(`#${COMMAND_LINE}, [data-die]`)?.focus();
}

function startsTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  // Windows reports AltGr as Ctrl and Alt together.
  return (key === 'Dead' || (key.length === 1 && key !== ' ')) && !metaKey && (!ctrlKey || altKey);
}

/** A button pressed with the mouse lets go of the focus, or the next Space would press it again. */
export function releaseClickedButton({ detail, target }: MouseEvent): void {
  const button = detail > 0 && target instanceof Element && target.closest<HTMLElement>('button, summary');
  if (button && !button.closest('dialog, [popover]')) button.blur();
}
