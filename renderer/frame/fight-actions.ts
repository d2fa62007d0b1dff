import type { Command } from '@vigil/rules/commands/commands';
import { nextCount, nextStep, previousStep, stepIn, waitStep } from '@vigil/rules/commands/next-step';
import { MENU, type MenuAction } from '@vigil/rules/menu';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import { roundsMatter } from '@vigil/rules/rules/clock/rounds';
import { warnsOfDeath } from '../dialogs/advance';
import type { Game } from '../state/game.svelte';
import { keyName } from '../ui/key-names';
import { notices } from '../ui/notices.svelte';

/** Outside a fight a round is a minute of the clock, and warns as the clock does. */
function ifRoundsMatter(state: Campaign, commandFor: (state: Campaign) => Command): Command | null {
  if (!roundsMatter(state))
    return orSay(
      null,
      `No fight is running. Type “6x gob” to start one, or press ${keyName(MENU.fight.keys)}.`,
    );
  const command = commandFor(state);
  return !state.fight && warnsOfDeath(state, command) ? null : command;
}

function orSay(command: Command | null, why: string): Command | null {
  if (!command) notices.say(why);
  return command;
}

export const FIGHT_ACTIONS = {
  next: (game) => game.run((state) => ifRoundsMatter(state, nextStep)),
  nextCount: (game) => game.run((state) => ifRoundsMatter(state, nextCount)),
  wait: (game) => game.run((state) => orSay(waitStep(state), 'It is nobody’s turn.')),
  stepIn: (game) =>
    game.run((state) => orSay(stepIn(state, [...game.selection.ids]), 'Nobody is holding an action.')),
  previous: (game) => game.run(previousStep),
  endRound: (game) =>
    game.run((state) => ifRoundsMatter(state, ({ round }) => ({ type: 'endRound', round }))),
  fight(game) {
    if (!game.state.fight) game.view = 'initiative';
    return game.run(({ fight }) =>
      fight ? { type: 'endFight' } : { type: 'startFight', name: '', troops: [] },
    );
  },
} satisfies Partial<Record<MenuAction, (game: Game) => unknown>>;
