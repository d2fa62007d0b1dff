import { forecast } from '@vigil/rules/forecast/recovery';
import { whyDayCannotEnd } from '@vigil/rules/rules/clock/advance';
import { wastingOf } from '@vigil/rules/rules/conditions/effects';
import type { Game } from '../state/game.svelte';
import { dialogs } from '../ui/dialogs.svelte';
import DeathWarningDialog from './DeathWarningDialog.svelte';
import UnsettledDialog from './UnsettledDialog.svelte';

/** Ends days, unless something must be settled first or the GM should know that someone will die. */
export function advance(game: Game, days: number, watchful: boolean, warned = false): Promise<boolean> {
  return game.run((state) => {
    if (whyDayCannotEnd(state) || (!warned && wastingOf(state).length > 0)) {
      dialogs.open(UnsettledDialog, { proceed: () => advance(game, days, watchful, true) });
      return null;
    }
    const prognoses = [...forecast(state).prognoses];
    const diesOn = Math.min(...prognoses.map(([, one]) => one.diesOn ?? Infinity));
    if (!(diesOn < state.day + days)) return { type: 'endDays', days, watchful };
    const who = prognoses.flatMap(([id, one]) => (one.diesOn === diesOn ? id : []));
    dialogs.open(DeathWarningDialog, { who, diesOn, days, watchful });
    return null;
  });
}
