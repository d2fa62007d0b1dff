import { refuse } from '../../base/refusal';
import type { Creature } from '../../model/creature-schema';
import { drawsBlood, type DamageKind } from '../../model/damage-kinds';
import { tell, type Play } from '../../model/play';
import { die, markDepth, survives } from './dying';
import { isBleeding, rulesFor } from './status';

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

export function requireAlive(creature: Creature): void {
  if (creature.death) refuse(`${creature.name} is dead, and past hurting or healing.`);
}

export function harm(
  creature: Creature,
  amount: number,
  kind: DamageKind,
  play: Play,
  effect?: string,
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
    ...(effect && { effect }),
    absorbed,
    from,
    hp: creature.hp,
  });
  if (absorbed === amount) return;

  if ((rules.opensWounds ?? drawsBlood)(kind)) creature.woundsOpen = true;
  markDepth(creature, play);
  if (!survives(creature, effect ?? CAUSES[kind], play)) return;
  rules.struck?.(creature, play);
  if (creature.death) return;

  const bleeding = isBleeding(creature, rules);
  const beganToBleed = bleeding && !wasBleeding;
  if (beganToBleed) creature.freshWound = true;
  if (beganToBleed || (from > 0 && creature.hp <= 0))
    tell(play, creature, 'fell', { bleeding, ...(!creature.nearDeath && { regenerating: true }) });
}

export const KILLING_STROKE = 'a killing stroke';

export function slay(creature: Creature, play: Play): void {
  requireAlive(creature);
  die(creature, KILLING_STROKE, play);
}
