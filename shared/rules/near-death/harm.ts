import { refuse } from '../../base/refusal';
import { regenerates } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import { drawsBlood, type DamageKind } from '../../model/damage-kinds';
import type { CreatureEvents } from '../../model/events';
import { tell, type Play } from '../../model/play';
import { rollerOf } from '../../model/rolls';
import { TALLIES } from '../../model/rule-set';
import { rouseConditions } from '../character/doses';
import { saves } from '../character/saves';
import { die, markDepth, survives } from './dying';
import { forget, isBleeding, rulesFor } from './status';
import { fire } from './steps';
import { traitsOf } from './traits';

const CAUSES: Record<DamageKind, string> = {
  cut: 'wounds',
  blunt: 'a crushing blow',
  fall: 'a fall',
  fire: 'fire',
  cold: 'cold',
  acid: 'acid',
  lightning: 'lightning',
  poison: 'poison',
  magic: 'magic',
};

export const MASSIVE = 50;

export function requireAlive(creature: Creature): void {
  if (creature.death) refuse(`${creature.name} is dead, and past hurting or healing.`);
}

export function harm(
  creature: Creature,
  amount: number,
  kind: DamageKind,
  play: Play,
  source: Pick<CreatureEvents['damaged'], 'effect' | 'rolled'> = {},
): void {
  requireAlive(creature);
  const rules = rulesFor(creature, play.rules);
  const wasBleeding = isBleeding(creature, rules);
  const from = creature.hp;
  const absorbed = Math.min(creature.tempHp, amount);
  creature.tempHp -= absorbed;
  creature.hp -= amount - absorbed;
  tell(play, creature, 'damaged', {
    amount,
    kind,
    ...source,
    absorbed,
    from,
    hp: creature.hp,
  });
  if (absorbed === amount) return;

  const burning = kind === 'fire' || kind === 'acid';
  if (burning) creature.burns += amount - absorbed;
  if (creature.conditions.length > 0) rouseConditions(creature, rollerOf(creature), play);
  if (rules.dying?.needs === 'hit' || drawsBlood(kind)) creature.woundsOpen = true;
  // A hit undoes what steadied him, and a new bout of dying counts its rounds and tallies from the start.
  if (!wasBleeding && Object.keys(creature.fallen).length > 0) {
    forget(creature, ['stable', 'rounds']);
    if (isBleeding(creature, rules)) forget(creature, TALLIES);
  }
  if (traitsOf(rules).asksKind) creature.fallen = { ...creature.fallen, kind };
  markDepth(creature, play);
  const cause = source.effect ?? CAUSES[kind];
  const hit = { kind, blow: amount - absorbed };
  if (!survives(creature, cause, play, hit)) return;
  if (
    burning &&
    from <= 0 &&
    !creature.nearDeath &&
    creature.conditions.some(({ every }) => every?.toll.leavesBurns)
  )
    return die(creature, cause, play);
  if (amount >= MASSIVE && play.options.massiveDamage && !saves(creature, 'death', 'massive damage', play))
    return die(creature, 'massive damage', play);
  if (creature.hp <= 0) fire(from > 0 ? 'falls' : 'struck', creature, play, { cause, ...hit });
  if (creature.death) return;

  const bleeding = isBleeding(creature, rules);
  const beganToBleed = bleeding && !wasBleeding;
  if (beganToBleed) creature.freshWound = true;
  if (beganToBleed || (from > 0 && creature.hp <= 0))
    tell(play, creature, 'fell', {
      bleeding,
      ...(!creature.nearDeath && regenerates(creature) && { regenerating: true }),
    });
}

export const KILLING_STROKE = 'a killing stroke';

export function slay(creature: Creature, play: Play, cause = KILLING_STROKE): void {
  requireAlive(creature);
  die(creature, cause, play);
}
