import { flat, type Expression } from '../../dice/expression';
import { sumOf, type Modifier } from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import type { Creature } from '../../model/creature-schema';
import type { DamageKind } from '../../model/damage-kinds';
import type { Action, Band } from '../../model/fight-schema';
import { parsePoints, routinesIn, type PrintedAttack } from '../../model/printed-damage';
import { LAUNCHERS, THROWN, WEAPON_DAMAGE } from '../../model/weapon-damage';
import { adjustmentsOf, type Adjustment } from '../character/adjustments';
import { labelled, paceOf } from '../character/scores';
import { riderOf, withSpecials, type Rider } from './riders';

/** One attack, as he can make it now. */
export interface Attack {
  /** The weapon, or the damage as it is printed. */
  name: string;
  toHit: Modifier[];
  /** Null where the GM must say. */
  dice: Expression | null;
  damage: Modifier[];
  kind: DamageKind;
  riders: Rider[];
}

export interface Circumstances {
  band?: Pick<Band, 'action'>;
  /** The target is larger than a man. */
  large?: boolean;
  /** Damage that the GM gives, for what cannot be read or else in place of it all. */
  said?: string;
}

type Weapon = Extract<Action, { kind: 'weapon' }>;

const BLUNT = /club|staff|hammer|mace|flail|sling/;

function wielding(printed: PrintedAttack, weapon: Weapon, large: boolean): PrintedAttack {
  const name = weapon.name.toLowerCase();
  const dice = Object.hasOwn(WEAPON_DAMAGE, name) && parsePoints(WEAPON_DAMAGE[name]?.[large ? 1 : 0] ?? '');
  return {
    ...printed,
    printed: weapon.name,
    dice: dice ? { ...dice, bonus: dice.bonus + (printed.weaponPlus ?? 0) } : null,
    ...(BLUNT.test(name) && { kind: 'blunt' }),
  };
}

const BARE: PrintedAttack = { printed: '', dice: null, carries: [] };

/** A monster's printed damage stands, unless it says "by weapon" or the monster takes up a bow. */
function printedFor({ monster }: Creature, weapon: Weapon | null, large: boolean): PrintedAttack[] {
  if (!monster?.damage.trim() && weapon) return [wielding(BARE, weapon, large)];
  if (!monster) return [BARE];
  const routines = routinesIn(monster);
  if (weapon && LAUNCHERS.includes(weapon.name)) return [wielding(BARE, weapon, large)];
  const armed =
    weapon && routines.find((routine) => routine.some(({ weaponPlus }) => weaponPlus !== undefined));
  const routine =
    weapon && armed
      ? armed.map((one) => (one.weaponPlus === undefined ? one : wielding(one, weapon, large)))
      : (routines[0] ?? [BARE]);
  // A weapon's rate gives him further turns, so each of them is one attack.
  return withSpecials(weapon && weapon.rate !== '1' ? routine.slice(0, 1) : routine, monster);
}

/** One figure stands for each attack that lacks one, or else for them all. A routine takes the place of his, and carries what his did. */
function amended(routine: PrintedAttack[], said: string | undefined, overrules: boolean): PrintedAttack[] {
  const unread = routine.some(({ dice }) => !dice);
  if (!said || !(unread || overrules)) return routine;
  const [given = []] = routinesIn({ attacks: '', damage: said });
  const carrying = (fresh: PrintedAttack, was = BARE): PrintedAttack =>
    fresh.carries.length > 0 ? fresh : { ...fresh, carries: was.carries };
  const [only = BARE] = given;
  if (given.length > 1 || /[x×] ?1\b/.test(said)) return given.map((one, i) => carrying(one, routine[i]));
  return routine.map((one) => (unread && one.dice ? one : carrying(only, one)));
}

/** Every attack that he makes in one turn. */
export function routineOf(
  creature: Creature,
  { ownConditions }: Pick<Campaign, 'ownConditions'>,
  { band, large = false, said }: Circumstances = {},
): Attack[] {
  const action = band?.action ?? creature.usualAction;
  const declared = action?.kind === 'weapon' ? action : creature.usualAction;
  const weapon = declared?.kind === 'weapon' ? declared : null;
  const [launched, thrown] = [LAUNCHERS, THROWN].map((names) => names.includes(weapon?.name ?? ''));
  const adjustments = adjustmentsOf(creature);
  const by = (label: string, name: Adjustment['name'], applies: boolean | undefined): Modifier => ({
    label,
    value: (applies && adjustments.find((one) => one.name === name)?.now) || 0,
  });
  const magic = { label: 'magic', value: weapon?.plus ?? 0 };
  const [toHit = [], damage = []] = [
    [
      by('Str', 'To hit', !launched),
      by('Dex', 'Reaction and missiles', launched || thrown),
      magic,
      ...labelled(creature, 'toHit'),
    ],
    [by('Str', 'Damage', !launched), magic, ...labelled(creature, 'damage')],
  ].map((modifiers) => modifiers.filter(({ value }) => value !== 0));

  const routine = amended(printedFor(creature, weapon, large), said ?? creature.usualDamage, !!said).map(
    ({ printed, dice, kind = 'cut', carries }): Attack => ({
      name: printed,
      toHit,
      dice,
      damage,
      kind,
      riders: carries.map((words) => riderOf(words, creature.monster?.name ?? '', ownConditions)),
    }),
  );
  // Haste gives a weapon further turns, and claws their routine twice.
  return paceOf(creature) > 1 && action?.kind !== 'weapon' ? [...routine, ...routine] : routine;
}

/** What a hit deals, with his modifiers in it. Null for a touch, which does no damage. */
export function damageOf({ dice, damage }: Attack): Expression | null {
  const { dice: terms, bonus } = dice ?? flat(0);
  if (terms.length === 0 && bonus === 0) return null;
  return { dice: terms, bonus: bonus + sumOf(damage) };
}
