import type { Command } from './commands';
import type { Play } from './play';
import type { Campaign } from './schema';

export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;

/** Each changes a draft of the state, or refuses. */
export type Handlers = {
  [T in Command['type']]: (state: Campaign, command: CommandOf<T>, play: Play) => void;
};
