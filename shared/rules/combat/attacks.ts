import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { together, type Dice } from '../../dice/dice';
import { rollExpression } from '../../dice/expression';
import { sumOf, type Modifier } from '../../model/actions';
import type { Campaign } from '../../model/campaign-schema';
import { incapacityOf, scratchCopy } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { Swing } from '../../model/fight-events';
import type { Band } from '../../model/fight-schema';
import { HINDRANCES, type Hindrance } from '../../model/hindrances';
import { tell, type Play } from '../../model/play';
import { rollerOf } from '../../model/rolls';
import { copyChanged, creatureOf, snapshot } from '../../model/roster';
import { armourClassOf } from '../character/adjustments';
import { thac0Of } from '../character/thac0';
import { isFeeble } from '../character/weakness';
import { harm, requireAlive } from '../near-death/harm';
import { bandsByMember, jointNames } from './bands';
import { landBlows } from './blows';
import { attackOf } from './progress';
import { bring } from './riders';
import { damageOf, routineOf, type Attack } from './routine';
import { isSurprised } from './turn-order';

export interface Assault {
  who: Id[];
  targets: Id[];
  modifier: number;
  /** In place of the targets' own. */
  ac?: number;
  /** As it would be printed. */
  damage?: string;
}

/** One attack on one target, before any die. The preview and the roll both go by it. */
export interface Blow {
  attacker: Creature;
  attack: Attack;
  /** Its place in his routine. */
  nth: number;
  thac0: number;
  modifiers: Modifier[];
  /** The face that hits: a 20 always does, and a 1 never. */
  needs: number;
}

export interface Onslaught {
  target: Creature;
  ac: number;
  blows: Blow[];
}

function whyNotAttack(state: Campaign, creature: Creature, band: Band | undefined): Hindrance | null {
  if (state.fight?.parting.some((key) => attackOf(key).who === creature.id)) return null;
  if (band && isSurprised(state, band)) return 'surprised';
  return incapacityOf(creature) ?? (isFeeble(creature) ? 'feeble' : null);
}

/** With those of their rows who fell on this count, and so still strike. */
export function withParting(state: Campaign, who: Id[]): Id[] {
  const { fight } = state;
  if (!fight?.parting.length) return who;
  const bands = bandsByMember(fight);
  const chosen = new Set(who);
  const isChosen = ({ members }: Band): boolean =>
    members.some((id) => chosen.has(id)) &&
    members.every((id) => chosen.has(id) || state.creatures[id]?.death);
  for (const key of fight.parting) {
    const band = bands.get(attackOf(key).who);
    if (band && isChosen(band) && fight.turn?.acted.includes(key)) chosen.add(attackOf(key).who);
  }
  return [...chosen];
}

/** The attackers take the targets in turn. One who is alone spreads his own attacks. */
export function onslaughtsOf(state: Campaign, { who, targets, modifier, ac, damage }: Assault): Onslaught[] {
  const bands = bandsByMember(state.fight);
  const named = who.map((id) => creatureOf(state, id));
  const hindrances = named.map((one) => whyNotAttack(state, one, bands.get(one.id)));
  const attackers = named.filter((_, i) => !hindrances[i]);
  if (attackers.length === 0)
    refuse(`${named[0]?.name} ${HINDRANCES[hindrances[0] ?? 'dead']}, and cannot attack.`);
  const both = attackers.find(({ id }) => targets.includes(id));
  if (both) refuse(`${both.name} cannot be both attacker and target.`);

  const chosen = targets.map((id) => creatureOf(state, id));
  const living = chosen.filter(({ death }) => !death);
  if (living.length === 0) chosen.forEach(requireAlive);
  const onslaughts = living.map((target): Onslaught => ({
    target,
    ac:
      ac ??
      armourClassOf(target) ??
      refuse(`${target.name} has no AC. Add one to the line, as “ac 5”, or to the sheet.`),
    blows: [],
  }));
  for (const [i, attacker] of attackers.entries()) {
    const routineAgainst = ({ monster }: Creature): Attack[] =>
      routineOf(attacker, state, {
        band: bands.get(attacker.id),
        large: /[LHG]/.test(monster?.size ?? ''),
        said: damage,
      });
    const thac0 = thac0Of(attacker);
    for (const [place, onslaught] of onslaughts.entries()) {
      const alone = attackers.length === 1;
      if (!alone && i % onslaughts.length !== place) continue;
      for (const [nth, attack] of routineAgainst(onslaught.target).entries()) {
        if (alone && nth % onslaughts.length !== place) continue;
        if (!attack.dice) refuse(askForDamage(attacker, attack));
        const modifiers = modifier ? [...attack.toHit, { label: 'given', value: modifier }] : attack.toHit;
        const figure = thac0 - onslaught.ac - sumOf(modifiers);
        onslaught.blows.push({
          attacker,
          attack,
          nth,
          thac0,
          modifiers,
          needs: Math.min(20, Math.max(2, figure)),
        });
      }
    }
  }
  return onslaughts.filter(({ blows }) => blows.length > 0);
}

function askForDamage({ name }: Creature, attack: Attack): string {
  const known = attack.name ? `Vigil has no dice for “${attack.name}”. ` : '';
  return `${known}What damage does ${name} do? Add it, as “for 1d8”, or declare a weapon.`;
}

/** The dice that follow from a blow are its own, so that a correction of one blow leaves the others' as they fell. */
function diceOfBlow({ attacker, nth }: Blow, { dice }: Play): Dice {
  return (die) => dice({ ...die, who: `${die.who} ${attacker.id} ${nth}` });
}

/** Once he falls he is struck no more, unless he was down already: whether to finish him is for the GM to say. */
function land(victim: Creature, hits: { blow: Blow; swing: Swing }[], play: Play): void {
  const wasUp = victim.hp > 0;
  const spare: number[] = [];
  for (const { blow, swing } of hits) {
    const points = swing.rolled?.total ?? 0;
    if (victim.death) return;
    if (wasUp && victim.hp <= 0) spare.push(points);
    else {
      const its = { ...play, dice: diceOfBlow(blow, play) };
      if (points > 0) harm(victim, points, blow.attack.kind, its);
      for (const rider of blow.attack.riders) if (!victim.death) bring(victim, rider, its);
    }
  }
  if (spare.length > 0) tell(play, victim, 'hitsHeld', { points: spare });
}

function keepDamage(state: Campaign, now: Campaign, { who, damage }: Assault): void {
  const bands = bandsByMember(now.fight);
  for (const id of who) {
    const own = routineOf({ ...creatureOf(now, id), usualDamage: undefined }, now, { band: bands.get(id) });
    if (own.some(({ dice }) => !dice)) creatureOf(state, id).usualDamage = damage;
  }
}

/** All the d20s are rolled together, then all the damage, and then the hits land in order. */
export function attack(state: Campaign, assault: Assault, play: Play): void {
  const now = snapshot(state);
  const onslaughts = onslaughtsOf(now, assault);
  const all = onslaughts.flatMap(({ target, blows }) => blows.map((blow) => ({ target, blow })));
  const faces = together(all, ({ target, blow: { attacker, needs } }) =>
    play.dice({ reason: 'attack', sides: 20, target: needs - 1, about: target.name, ...rollerOf(attacker) }),
  );
  const swings = together([...all.entries()], ([i, { target, blow }]) => {
    const { attacker, attack, thac0, modifiers, needs } = blow;
    const face = faces[i] ?? 1;
    const points = face >= needs && damageOf(attack);
    const swing: Swing = { by: attacker.name, face, thac0, modifiers, hit: face >= needs };
    if (points)
      swing.rolled = rollExpression(
        diceOfBlow(blow, play),
        points,
        { about: `on ${target.name}`, ...rollerOf(attacker) },
        'damage',
      );
    return { target, blow, swing };
  });

  const victims = onslaughts.map(({ target }) => target.id);
  landBlows(state, victims, play, () =>
    together(onslaughts, ({ target, ac, blows }) => {
      const his = swings.filter((one) => one.target === target);
      const by = jointNames([...new Set(blows.map(({ attacker }) => attacker))]);
      tell(play, target, 'attacked', { attackers: by, ac, swings: his.map(({ swing }) => swing) });
      const victim = scratchCopy(target);
      land(
        victim,
        his.filter(({ swing }) => swing.hit),
        play,
      );
      copyChanged(state.creatures[target.id], target, victim);
    }),
  );
  if (assault.damage) keepDamage(state, now, assault);
}
