import { figure, withCommas } from '../../base/phrases';
import { formatExpression } from '../../dice/expression';
import { ABILITIES } from '../../model/abilities';
import { groupOf } from '../../model/classes';
import { newCreature } from '../../model/creature';
import type { NewSheet } from '../../model/creature-schema';
import type { Monster } from '../../model/fight-schema';
import { hasScores } from '../../rules/character/saves';
import { formatScore } from '../../rules/character/scores';
import { levelWords } from '../../text/figure-words';
import { listWords } from '../../text/healer-words';
import type { Texts } from '../fields/cell';
import type { Numbers } from '../rows/troop';
import type { Verdict } from './verdict';

function asTexts(fields: object): Texts {
  const words = (value: unknown): string =>
    typeof value === 'number' ? figure(value) : value === true ? 'yes' : String(value || '');
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, words(value)]));
}

function sheetShown(sheet: NewSheet): Texts {
  const one = newCreature('new-one', sheet);
  const { maxHp, strPercentile, levels, hitDice, nearDeath, ...fields } = sheet;
  return asTexts({
    ...fields,
    role: one.role !== 'pc' && one.role,
    group: !hitDice && groupOf(one.className) !== one.group && one.group,
    level: levelWords(one),
    hp: `${figure(one.hp)}/${maxHp}`,
    ...Object.fromEntries(
      ABILITIES.map((ability) => [ability, one[ability] && formatScore(one, ability, one[ability])]),
    ),
    ...(!hasScores(one) && { con: null }),
    healingSlots: one.healingSlots || null,
    cures: one.cures && (listWords(one.cures, true) || 'none'),
  });
}

function monsterShown(monster: Monster): Texts {
  const { regenerates, xp } = monster;
  return asTexts({
    ...monster,
    regenerates: regenerates || null,
    xp: xp === undefined ? null : withCommas(xp),
  });
}

function numbersShown({ count, appearing, hp }: Numbers): Texts {
  const alike = hp.length > 1 && hp.length === count && new Set(hp).size === 1;
  return {
    count: appearing ? `${formatExpression(appearing)}, rolled` : `${count}`,
    hp: alike ? `${hp[0]} each` : hp.join(', ') || 'rolled',
  };
}

/** Every field that the row will be kept with, in words. Null if it cannot be read. */
export function shown({ sheet, monster, numbers }: Verdict): Texts | null {
  if (sheet) return sheetShown(sheet);
  return monster ? { ...monsterShown(monster), ...(numbers && numbersShown(numbers)) } : null;
}
