import type { Migration } from './migrations';

export const dayChanges: Partial<Migration> = {
  state: ({ reckoning, ...state }) => ({ ...state, dateSystem: reckoning }),
};
