import { objection } from '@vigil/rules/base/refusal';
import type { Command } from '@vigil/rules/commands/commands';
import { stretchOf } from '@vigil/rules/commands/stretch';
import { dangersOf } from '@vigil/rules/forecast/dangers';
import type { Forecast } from '@vigil/rules/forecast/recovery';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import { reachOf, requirePassable, whyDayCannotEnd, type Stretch } from '@vigil/rules/rules/clock/advance';
import { bleedingOf } from '@vigil/rules/rules/near-death/status';
import type { Game } from '../state/game.svelte';
import { dialogs } from '../ui/dialogs.svelte';
import DeathWarningDialog from './DeathWarningDialog.svelte';
import UnsettledDialog from './UnsettledDialog.svelte';

/** True if the command would let time pass in which someone may die, and the GM is being asked about that. */
export function warnsOfDeath(state: Campaign, command: Command): boolean {
  // A round that is run for the dying is meant to be a risk.
  const idleRound = command.type === 'endRound' && bleedingOf(state).length === 0;
  const stretch: Stretch | null = idleRound ? { minutes: 1, watchful: true } : stretchOf(command, state);
  const sound =
    stretch && [stretch.days ?? 1, stretch.minutes ?? 1].every((n) => Number.isInteger(n) && n > 0);
  const dangers = sound && !objection(() => requirePassable(state, stretch)) ? dangersOf(state, stretch) : [];
  if (dangers.length > 0) dialogs.open(DeathWarningDialog, { dangers, command });
  return dangers.length > 0;
}

/** Lets time pass, unless something must be settled first or the GM should know that someone may die. */
export function passTime(game: Game, commandFor: (state: Campaign) => Command): Promise<boolean> {
  return game.run((state) => {
    const command = commandFor(state);
    if (command.type !== 'endDays' || !whyDayCannotEnd(state))
      return warnsOfDeath(state, command) ? null : command;
    dialogs.open(UnsettledDialog, { proceed: () => passTime(game, commandFor) });
    return null;
  });
}

export function passMinutes(game: Game, minutes: number): Promise<boolean> {
  return passTime(game, () => ({ type: 'passTime', minutes, watchful: true }));
}

export function advance(game: Game, days: number, watchful: boolean): Promise<boolean> {
  return passTime(game, () => ({ type: 'endDays', days, watchful }));
}

/** The dice decide how long that takes, so it is given more days than it should need, and stops when all are fit. */
export function advanceUntilFit(game: Game, { from, allFitOn }: Forecast, watchful = true): Promise<boolean> {
  const enough = 3 * ((allFitOn ?? from) - from) + 7;
  return passTime(game, (state) => ({
    type: 'endDays',
    days: Math.min(enough, reachOf(state)),
    watchful,
    untilFit: true,
  }));
}
