import { classesOf } from '../../model/classes';
import type { Creature } from '../../model/creature-schema';
import type { Action } from '../../model/fight-schema';
import { hitDiceOf } from '../../model/hit-dice';
import { CASTING_TIMES, type Caster, type Spell } from '../../model/spells';
import { statsOf } from './saves';

export const SPELL_NAMES: string[] = [...new Set(CASTING_TIMES.map(({ name }) => name))].sort();

/** Anyone who is no priest, or is a wizard too, casts as a wizard. Paladins and rangers cast as priests. */
function casterOf(creature: Creature): Caster {
  const groups = classesOf(creature).map(({ group }) => group);
  const priestly = groups.includes('priest') || /paladin|ranger/i.test(creature.className);
  return priestly && !groups.includes('wizard') ? 'priest' : 'wizard';
}

/** His version of it, where there are two. */
export function spellOf(creature: Creature, name: string): Spell | undefined {
  const caster = casterOf(creature);
  return CASTING_TIMES.find((one) => one.name === name.toLowerCase() && (one.caster ?? caster) === caster);
}

export function casting({ name, time, rounds }: Spell): Action {
  return { kind: 'spell', name, time, rounds };
}

export function casterLevelOf(creature: Creature): number {
  const monster = statsOf(creature);
  const own = classesOf(creature).find(({ group }) => group === casterOf(creature));
  return Math.max(1, monster ? hitDiceOf(monster.hitDice).count : (own?.level ?? creature.level));
}
