import type { Id } from '../../base/fields';
import type { Campaign } from '../../model/campaign-schema';
import type { Creature } from '../../model/creature-schema';
import type { Fight } from '../../model/fight-schema';
import type { Play } from '../../model/play';
import { creatureOf, snapshot } from '../../model/roster';
import { bandsOf, fightOf } from './bands';

// The players and the GM call a monster by one name, so those in sight are numbered as if the hidden did not exist.
// A hidden one's number is only lent to it, and it gives way to any newcomer that the players see.

export function numberedName(kind: string, number: number, alone: boolean): string {
  return alone && number === 1 ? kind : `${kind} ${number}`;
}

function tallyOf({ numbered }: Pick<Fight, 'numbered'>, kind: string): Fight['numbered'][number] {
  const found = numbered.find((tally) => tally.kind === kind);
  if (found) return found;
  numbered.push({ kind, last: 0 });
  return tallyOf({ numbered }, kind);
}

/** The numbers that captives and pets bring with them from earlier fights. */
export function numbersKept(state: Campaign): Fight['numbered'] {
  const numbered: Fight['numbered'] = [];
  for (const { monster, hidden } of Object.values(state.creatures)) {
    if (!monster || hidden) continue;
    const tally = tallyOf({ numbered }, monster.name);
    tally.last = Math.max(tally.last, monster.number);
  }
  return numbered;
}

/** The highest number yet given to each kind, seen or hidden. */
export function highestNumbers(state: Campaign): Map<string, number> {
  const now = snapshot(state);
  const highest = new Map((now.fight?.numbered ?? []).map(({ kind, last }) => [kind, last]));
  for (const { monster } of Object.values(now.creatures))
    if (monster) highest.set(monster.name, Math.max(monster.number, highest.get(monster.name) ?? 0));
  return highest;
}

const numberOf = (creature: Creature | undefined): number => creature?.monster?.number ?? 0;

function renumber(creature: Creature, number: number, alone: boolean): void {
  const { monster, name } = creature;
  if (!monster) return;
  // A name of the GM's own stays.
  if (name === monster.name || name === `${monster.name} ${monster.number}`)
    creature.name = numberedName(monster.name, number, alone);
  monster.number = number;
}

/** Gives the next numbers of their kind to those of `shown` whom the players have never seen. */
function introduceKind(state: Campaign, kind: string, shown: Set<Id>, kin: Creature[]): void {
  const tally = tallyOf(fightOf(state), kind);
  const unmet = kin.filter((one) => numberOf(one) > tally.last).sort((a, b) => numberOf(a) - numberOf(b));
  const newcomers = unmet.filter(({ id }) => shown.has(id));
  const last = tally.last + newcomers.length;
  const vacated = newcomers.map(numberOf).filter((number) => number > last);
  const displaced = unmet.filter((one) => !shown.has(one.id) && numberOf(one) <= last);
  newcomers.forEach(({ id }, i) =>
    renumber(creatureOf(state, id), tally.last + i + 1, newcomers.length === 1),
  );
  displaced.forEach(({ id }, i) => renumber(creatureOf(state, id), vacated[i] ?? 0, false));
  tally.last = last;
}

/** Follows the coming into sight of these. The log tells of every change of name but those of `fresh` ones. */
export function introduce(state: Campaign, who: Id[], play: Play, fresh = new Set<Id>()): void {
  if (!state.fight || who.length === 0) return;
  const shown = new Set(who);
  const before = Object.values(snapshot(state).creatures);
  const kinds = new Set(before.flatMap(({ id, monster }) => (monster && shown.has(id) ? monster.name : [])));
  for (const kind of kinds)
    introduceKind(
      state,
      kind,
      shown,
      before.filter(({ monster }) => monster?.name === kind),
    );

  const now = snapshot(state);
  const changed = before.filter((was) => now.creatures[was.id]?.name !== was.name);
  if (changed.length === 0) return;
  for (const band of bandsOf(state.fight))
    band.members.sort((a, b) => numberOf(now.creatures[a]) - numberOf(now.creatures[b]));
  const names = changed
    .filter(({ id }) => !fresh.has(id))
    .map(({ id, name }) => ({ from: name, to: creatureOf(now, id).name }));
  if (names.length > 0) play.log({ type: 'renumbered', names });
}
