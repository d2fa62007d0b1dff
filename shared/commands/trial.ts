import { complaint } from '../base/fields';
import type { DiceSource } from '../dice/sources';
import type { Campaign } from '../model/campaign-schema';
import { apply } from './apply';
import { commandSchema, type Command } from './commands';

/** Any face will do, and answering lets the trial reach what is refused only after a roll. */
const ONES: DiceSource = { answer: () => ({ face: 1, real: true }), drawn: () => 0 };

/** Why the command would be refused, found by running it as the main process will. Null if it would be accepted. */
export function refusalOf(state: Campaign, command: Command): string | null {
  const checked = commandSchema.safeParse(command);
  if (!checked.success) return complaint(checked.error);
  const outcome = apply(state, checked.data, ONES);
  return outcome.kind === 'refused' ? outcome.reason : null;
}
