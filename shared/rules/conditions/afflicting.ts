import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { isPaladin } from '../../model/classes';
import type { Condition, ConditionTerms } from '../../model/condition-schema';
import { sameName } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { raceOf } from '../../model/races';
import { rollerOf } from '../../model/rolls';
import { minutesOf, rollSpan, withDose } from '../character/doses';
import { saves } from '../character/saves';
import { survives } from '../near-death/dying';
import { requireAlive } from '../near-death/harm';
import { beginWork, started } from './course';

/** The table has rolled his save already, and this is how it went. */
export type Verdict = 'failed' | 'saved';

function isImmune(creature: Creature, { spares }: ConditionTerms): boolean {
  return spares === 'elves' ? raceOf(creature) === 'Elf' : spares === 'paladins' && isPaladin(creature);
}

function escapesByChance(creature: Creature, { name, chance }: ConditionTerms, play: Play): boolean {
  if (!chance) return false;
  const face = play.dice({
    ...rollerOf(creature),
    party: false,
    reason: 'chance',
    sides: 100,
    target: chance,
    about: name,
  });
  tell(play, creature, 'chanceRolled', { face, target: chance, passed: face <= chance, about: name });
  return face > chance;
}

/** What he is left to suffer once his save is known. Null if it is nothing. */
export function afterVerdict(given: ConditionTerms, verdict: Verdict): ConditionTerms | null {
  const { save, chance: _, spares: __, foesToo: ___, ...terms } = given;
  const { name, kind, again, onset, endedBy } = terms;
  if (verdict === 'failed') return terms;
  return save?.lesser
    ? {
        name,
        kind,
        outcome: save.lesser,
        ...(again && { again }),
        ...(onset && { onset }),
        ...(endedBy && { endedBy }),
      }
    : null;
}

function verdictOf(creature: Creature, { name, save }: ConditionTerms, play: Play): Verdict {
  return save && saves(creature, save.against, name, play, [{ label: name, value: save.modifier }])
    ? 'saved'
    : 'failed';
}

function put(creature: Creature, condition: Condition): void {
  creature.conditions = withDose(creature.conditions, condition);
}

export function afflict(creature: Creature, given: ConditionTerms, play: Play, verdict?: Verdict): void {
  requireAlive(creature);
  const { name } = given;
  if (isImmune(creature, given)) return tell(play, creature, 'spared', { effect: name, why: 'immune' });
  if (
    given.again === 'nothing' &&
    creature.conditions.some((other) => other.kind === given.kind && sameName(other, given))
  )
    return tell(play, creature, 'spared', { effect: name, why: 'hasIt' });
  if (
    withDose(creature.conditions, given).filter(({ kind }) => kind !== 'weakness').length > LIMITS.conditions
  )
    refuse(`One creature can be under ${LIMITS.conditions} conditions at most.`);
  if (!verdict && escapesByChance(creature, given, play)) return;
  const terms = afterVerdict(given, verdict ?? verdictOf(creature, given, play));
  if (verdict && !terms) tell(play, creature, 'spared', { effect: name, why: 'saved' });
  if (!terms) return;

  const roller = rollerOf(creature);
  if (terms.onset ?? terms.whenHurt) {
    const counting = !terms.whenHurt || creature.hp < creature.maxHp;
    const onset = terms.onset && counting && rollSpan(terms.onset, terms, 'onset', roller, play);
    put(creature, {
      ...terms,
      waiting: true,
      ...(counting && { since: play.minute + (onset ? minutesOf(onset) : 0) }),
    });
    return tell(play, creature, 'conditionBegan', { terms, ...(onset && { onset }) });
  }
  const { condition, lasts } = started(terms, roller, play);
  const renewsPoints = creature.conditions.some((other) => other.tempHp && sameName(other, terms));
  put(creature, condition);
  tell(play, creature, 'conditionBegan', { terms, ...(lasts && { lasts }) });
  beginWork(creature, condition, play, renewsPoints);
  // It may have taken the place of the regeneration that kept him alive.
  if (!creature.death) survives(creature, 'wounds', play);
}

/** What the other side gets of a condition that works on foes too. */
export function forFoes({ name, kind, level, lasts, modifiers = {} }: ConditionTerms): ConditionTerms {
  return {
    name: `Enemy ${name.toLowerCase()}`.slice(0, LIMITS.name),
    kind,
    ...(level && { level }),
    ...(lasts && { lasts }),
    modifiers: Object.fromEntries(Object.entries(modifiers).map(([what, points]) => [what, 0 - points])),
  };
}
