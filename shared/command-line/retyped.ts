import type { Command } from '../campaign/commands';
import type { Campaign } from '../campaign/schema';
import { formatExpression } from '../dice/expression';
import { CURES } from '../recovery/cures';

/** A blow or a cure as a line, so that correcting one is a small edit. Anything else starts blank. */
export function retyped(command: Command | null, state: Campaign): string {
  if (command?.type !== 'damage' && command?.type !== 'cure') return '';
  const halved = command.type === 'damage' ? command.halved : [];
  const names = command.who
    .map((id) => `${state.creatures[id]?.name}${halved.includes(id) ? '/2' : ''}`)
    .join(', ');
  if (command.type === 'damage')
    return `${names} ${formatExpression(command.amount)}${command.kind === 'cut' ? '' : ` ${command.kind}`}`;
  const { remedy } = command;
  if (remedy.cure === 'other') return `${names} +${formatExpression(remedy.points)}`;
  return `${names} ${CURES[remedy.cure].word}${remedy.cure === 'hands' ? ` ${remedy.level}` : ''}`;
}
