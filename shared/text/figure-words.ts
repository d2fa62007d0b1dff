import { figure, signed } from '../base/phrases';
import { diceOf, formatExpression } from '../dice/expression';
import type { Save } from '../model/abilities';
import { sumOf, type Modifier } from '../model/actions';
import { levelsText } from '../model/classes';
import type { Creature } from '../model/creature-schema';
import type { Monster } from '../model/fight-schema';
import { hitDiceOf } from '../model/hit-dice';
import type { Spell } from '../model/spells';
import { formatSpan, spanOf } from '../model/time';
import { armourClassOf } from '../rules/character/adjustments';
import { ownSavesOf, saveOf, statsOf } from '../rules/character/saves';
import { labelled, modifierOn } from '../rules/character/scores';
import { casterLevelOf } from '../rules/character/spellcasting';
import { thac0Of } from '../rules/character/thac0';
import type { Attack } from '../rules/combat/routine';

/** A figure as it stands now, and how it comes to that, a step a line. */
export interface Explained {
  value: string;
  why: string[];
}

const steps = (modifiers: Modifier[], of = ''): string[] =>
  modifiers.map(({ label, value }) => `${signed(value)}${of} ${label}`);

function hitDiceWords(printed: string): string {
  return /hp/i.test(printed) ? printed : `${printed} HD`;
}

/** What stands for his level on a sheet: "5/4", or "2+2 HD". */
export function levelWords(creature: Creature): string {
  const monster = statsOf(creature);
  return monster ? hitDiceWords(monster.hitDice) : levelsText(creature);
}

/** "Fighter 7", or for one with no class "2+2 HD". */
export function callingWords(creature: Creature): string {
  return `${statsOf(creature) ? '' : `${creature.className || creature.group} `}${levelWords(creature)}`;
}

function tableWords(creature: Creature): string {
  const dice = hitDiceOf(statsOf(creature)?.hitDice ?? '1');
  return `for ${callingWords(creature)}${dice.rated ? '' : `, as ${dice.count} HD`}`;
}

const ownWords = ({ drains }: Creature): string =>
  `as given${drains.length > 0 ? ', less drained levels' : ''}`;

/** With what his conditions add to his rolls, or with all that an attack does. */
export function thac0Explained(creature: Creature, attack?: Attack): Explained {
  const [base, modifiers] = [thac0Of(creature), attack?.toHit ?? labelled(creature, 'toHit')];
  const own = typeof (creature.thac0 ?? statsOf(creature)?.thac0) === 'number';
  return {
    value: figure(base - sumOf(modifiers)),
    why: [
      `${figure(base)} ${own ? ownWords(creature) : tableWords(creature)}`,
      ...steps(modifiers, ' to hit,'),
    ],
  };
}

export function armourClassExplained(creature: Creature): Explained | null {
  const [ac, now] = [creature.ac, armourClassOf(creature)];
  if (ac === null || now === null) return null;
  const dexterity = { label: 'Dexterity lost', value: now - ac - modifierOn(creature, 'ac') };
  return {
    value: figure(now),
    why: [
      `${figure(ac)} as given`,
      ...steps([...labelled(creature, 'ac'), ...(dexterity.value ? [dexterity] : [])]),
    ],
  };
}

export function saveExplained(creature: Creature, against: Save): Explained {
  const { base, modifiers, needs } = saveOf(creature, against);
  const mindless =
    statsOf(creature)?.mindless && against !== 'poison' && against !== 'death' ? ', mindless' : '';
  return {
    value: figure(needs),
    why: [
      `${base} ${ownSavesOf(creature) ? ownWords(creature) : tableWords(creature) + mindless}`,
      ...steps(modifiers),
    ],
  };
}

/** For a table, with a star for what a hit carries. */
export function damageInBrief({ damage }: Monster): string {
  return damage.replace(/ or by weapon.*/, '').replace(/ \+ [a-z](?!\d)[^/]*?(?= x\d| or |\/|$)/gi, '*');
}

export function damageExplained({ dice, damage }: Attack): string[] {
  return dice && damage.length > 0 ? [formatExpression(dice), ...steps(damage)] : [];
}

/** What it comes to at his level. */
export function spellWords(caster: Creature, { damage, lasts }: Spell): string {
  const level = casterLevelOf(caster);
  const count = damage && Math.min(damage.most ?? Infinity, damage.count === 'level' ? level : damage.count);
  const length =
    lasts &&
    spanOf({ ...lasts.amount, bonus: lasts.amount.bonus + (lasts.perLevel ?? 0) * level }, lasts.unit);
  const parts = [
    damage && count && formatExpression(diceOf(count, damage.sides, damage.bonus)),
    length && `lasts ${formatSpan(length)}`,
  ];
  return parts.some(Boolean) ? `${parts.filter(Boolean).join(', ')} at level ${level}` : '';
}
