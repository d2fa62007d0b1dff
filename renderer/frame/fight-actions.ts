import type { Command } from '@vigil/rules/commands/commands';
import { nextCount, nextStep, previousStep, stepIn, waitStep } from '@vigil/rules/commands/next-step';
import { MENU, type MenuAction } from '@vigil/rules/menu';
import type { Campaign } from '@vigil/rules/model/campaign-schema';
import { roundsMatter } from '@vigil/rules/rules/clock/rounds';
import type { Game } from '../state/game.svelte';
import { keyName } from '../ui/key-names';
import { notices } from '../ui/notices.svelte';

function mayRunRounds(state: Campaign): boolean {
  const matter = roundsMatter(state);
  if (!matter)
    notices.say(`No fight is running. Type “6x gob” to start one, or press ${keyName(MENU.fight.keys)}.`);
  return matter;
}

function orSay(command: Command | null, why: string): Command | null {
  if (!command) notices.say(why);
  return command;
}

export const FIGHT_ACTIONS = {
  next: (game) => game.run((state) => (mayRunRounds(state) ? nextStep(state) : null)),
  nextCount: (game) => game.run((state) => (mayRunRounds(state) ? nextCount(state) : null)),
  wait: (game) => game.run((state) => orSay(waitStep(state), 'It is nobody’s turn.')),
  stepIn: (game) =>
    game.run((state) => orSay(stepIn(state, [...game.selection.ids]), 'Nobody is holding an action.')),
  previous: (game) => game.run(previousStep),
  endRound: (game) =>
    game.run((state) => (mayRunRounds(state) ? { type: 'endRound', round: state.round } : null)),
  fight(game) {
    if (!game.state.fight) game.view = 'initiative';
    return game.run(({ fight }) =>
      fight ? { type: 'endFight' } : { type: 'startFight', name: '', troops: [] },
    );
  },
} satisfies Partial<Record<MenuAction, (game: Game) => unknown>>;
