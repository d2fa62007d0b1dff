import { formatExpression } from '@vigil/rules/dice/expression';
import type { Troop } from '@vigil/rules/model/fight-schema';
import type { Game } from './game.svelte';
import { mintId } from './ids';

/** Starts a fight with these monsters. If one is running they join it, and it goes on. */
export function bringIn(game: Game, name: string, wanted: Troop[]): Promise<boolean> {
  const troops = wanted.map((troop) => ({ ...troop, id: mintId('troop') }));
  game.view = 'initiative';
  return game.run(({ fight }) =>
    fight ? { type: 'addMonsters', troops } : { type: 'startFight', name, troops },
  );
}

/** For a fight that the GM has not named. The players may read it, so it leaves out the hidden. */
export function fightNameFor(troops: Troop[]): string {
  return troopsText(troops.filter(({ hidden }) => !hidden)).slice(0, 60) || 'An encounter';
}

export function troopsText(troops: Troop[]): string {
  return troops
    .map(
      ({ count, appearing, monster, hidden }) =>
        `${appearing ? formatExpression(appearing) : count} × ${monster.name}${hidden ? ' (hidden)' : ''}`,
    )
    .join(', ');
}
