import type { Json, Migration } from './migrations';
import { conditionChanges } from './to-format-2-conditions';
import { dayChanges } from './to-format-2-days';
import { fightChanges } from './to-format-2-fight';
import { ruleChanges } from './to-format-2-rules';

// A migration writes out the values of both formats and imports none, since today's code will move on from them.
const SUBJECTS = [dayChanges, fightChanges, conditionChanges, ruleChanges];

function inTurn(kind: keyof Migration): (old: Json) => Json {
  return (old) => SUBJECTS.reduce((older, changes) => changes[kind]?.(older) ?? older, old);
}

export const toFormat2: Migration = {
  head(head) {
    const { index, ...shelves } = head.shelves as Json;
    // Format 1 counted only entries, and did not know one computer from another.
    const serial = head.next;
    return {
      ...head,
      lineage: { serial, author: { computer: 'format-1', serial }, seen: { 'format-1': serial } },
      shelves: Object.fromEntries(Object.entries(shelves).map(([shelf, file]) => [shelf, [file]])),
      index,
      upgrades: [],
      lastLog: null,
    };
  },

  state: inTurn('state'),
  command: inTurn('command'),
  event: inTurn('event'),
};
