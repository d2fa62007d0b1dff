import { classesOf, type Calling } from '../../model/classes';
import type { Creature } from '../../model/creature-schema';
import { NO_CURES, type CureList } from '../../model/cure-lists';

// Player's Handbook, Tables 24, 17 and 5. Each row gives the slots from first-level spells up.
// prettier-ignore
const PRIEST = [
  '', '1', '2', '21', '32', '331', '332', '3321', '3332', '44321', '44332', '544321', '655322', '666422', '6665321',
  '6666421', '7776431', '7777532', '8888642', '9988642', '9998752',
];
const PALADIN_FROM = 9;
const PALADIN = ['1', '2', '21', '22', '221', '321', '3211', '3321', '3331', '3331', '3332', '3333'];
const WISDOM_FROM = 13;
// prettier-ignore
const WISDOM = ['1', '2', '21', '22', '221', '2211', '3221', '3322', '33321', '33332', '433321', '433332', '4333331'];
const WISDOM_FOR_SIXTH = 17;

function slotsIn(table: string[], row: number, spellLevel: number): number {
  return Number(table[Math.min(row, table.length - 1)]?.[spellLevel - 1] ?? 0);
}

/** The list that his slots allow. With no Wisdom on the sheet there are no further slots, and no heal. */
export function proposedList(calling: Calling, level: number, wisdom: number | null): CureList {
  const slots = (spellLevel: number): number => {
    if (calling === 'paladin') return slotsIn(PALADIN, level - PALADIN_FROM, spellLevel);
    const own = spellLevel >= 6 && (wisdom ?? 0) < WISDOM_FOR_SIXTH ? 0 : slotsIn(PRIEST, level, spellLevel);
    return own && own + slotsIn(WISDOM, (wisdom ?? 0) - WISDOM_FROM, spellLevel);
  };
  const hands = calling === 'paladin' && level > 0 ? 1 : 0;
  return { heal: slots(6), critical: slots(5), serious: slots(4), moderate: 0, light: slots(1), hands };
}

const proposals = new Map<string, CureList>();

export function proposedFor(
  creature: Pick<Creature, 'className' | 'group' | 'level' | 'levels' | 'wis'>,
): CureList {
  const callings = classesOf(creature).filter(({ calling }) => calling);
  if (callings.length === 0) return NO_CURES;
  const key = `${creature.wis} ${callings.map(({ calling, level }) => `${calling}${level}`).join()}`;
  let list = proposals.get(key);
  if (list) return list;
  list = { ...NO_CURES };
  for (const { calling, level } of callings)
    for (const [cure, count] of Object.entries(proposedList(calling ?? 'cleric', level, creature.wis)))
      list[cure as keyof CureList] += count;
  proposals.set(key, list);
  return list;
}

/** His list for a day: his own, or else the one that follows his level and Wisdom. */
export function cureListOf(creature: Creature): CureList {
  return creature.cures ?? proposedFor(creature);
}
