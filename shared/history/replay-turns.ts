import type { Command } from '../commands/commands';
import { turnCommand } from '../commands/next-step';
import type { Campaign } from '../model/campaign-schema';
import type { TakenTurn } from '../model/fight-schema';
import { attackKey } from '../rules/combat/progress';
import { turnOrder } from '../rules/combat/turn-order';

/**
 * A step on to the next turn, as it must be put now that the order may differ. It first takes the turns that were
 * `played` before it and that the replay has passed over, and it never becomes a step back.
 */
export function turnsAgain(command: Command, state: Campaign, played: TakenTurn[]): Command[] {
  if (command.type !== 'turnTo' || !command.way) return [command];
  const { who, pass } = command;
  const at = played.findIndex(({ acted }) => acted.includes(attackKey(who, pass)));
  const before = new Set(played.slice(0, Math.max(0, at)).flatMap(({ acted }) => acted));
  const order = turnOrder(state);
  const own = order.find((turn) => turn.pass === pass && turn.band.members.includes(who));
  const passedOver = order.filter(
    (turn) =>
      turn !== own && turn.moved !== 'held' && turn.due.some((id) => before.has(attackKey(id, turn.pass))),
  );
  const step = !own?.able ? [command] : own.due.length > 0 ? [turnCommand(own, command.way)] : [];
  return [...passedOver.map((turn) => turnCommand(turn, 'on')), ...step];
}
