import { bleedingOf } from '@vigil/rules/campaign/roster';
import { dialogs } from '../common/dialogs.svelte';
import type { Game } from '../common/game.svelte';
import { notices } from '../common/notices.svelte';
import BindersDialog from './BindersDialog.svelte';

/** Asks who binds only where the healer's skill matters. */
export function bindEveryone(game: Game): void {
  const patients = bleedingOf(game.state);
  if (patients.length === 0) notices.say('Nobody is losing ground.');
  else if (game.rules.skilledBinding) dialogs.open(BindersDialog, { patients });
  else void game.run({ type: 'bind', bindings: patients.map(({ id }) => ({ who: id, by: null })) });
}
