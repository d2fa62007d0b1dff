import type { DiceSource } from './sources';

/** Answers nothing, so that a preview stops at the first roll and gives no result away. */
export const NO_DICE: DiceSource = { answer: () => null, drawn: () => 0 };
