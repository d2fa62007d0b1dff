import { bleedingOf } from '@vigil/rules/rules/near-death/status';
import type { Game } from '../state/game.svelte';
import { dialogs } from '../ui/dialogs.svelte';
import { notices } from '../ui/notices.svelte';
import BindersDialog from './BindersDialog.svelte';

/** Asks who binds only where the healer's skill matters. */
export function bindEveryone(game: Game): void {
  const patients = bleedingOf(game.state);
  if (patients.length === 0) notices.say('Nobody is losing ground.');
  else if (game.rules.binding?.check) dialogs.open(BindersDialog, { patients });
  else void game.run({ type: 'bind', bindings: patients.map(({ id }) => ({ who: id, by: null })) });
}
