import type { Id } from '../../base/fields';
import { DiceNeeded, isCureSpell, type Ask, type Die } from '../../dice/dice';
import type { Remedy } from '../../model/care-schema';
import type { Creature } from '../../model/creature-schema';
import { isListed, LISTED_CURES } from '../../model/cure-lists';
import type { CureId } from '../../model/cures';
import type { CreatureEvent, GameEvent } from '../../model/events';
import type { Play } from '../../model/play';
import type { RuleSet } from '../../model/rule-set';
import { isEndedBy } from '../character/doses';
import { cure, whyIncurable } from './aid';
import { remedyOf, type Caster } from './healers';

type Treated = CreatureEvent<'treated'>;

/** How pressing his need of that cure is: its rank, the lowest first, and then its size. Null if he has none, or would be refused it. */
export function needOf(patient: Creature, cure: CureId, rules: RuleSet): [rank: number, size: number] | null {
  const { death, hp, maxHp, conditions } = patient;
  const heal = cure === 'heal';
  if (death || (conditions.length === 0 && hp === maxHp) || whyIncurable(patient, cure, rules)) return null;
  if (hp <= 0) return [1, -hp];
  if (heal && conditions.some((one) => one.kind === 'disease' && isEndedBy(one, 'heal'))) return [2, 0];
  if (hp < maxHp) return [3, maxHp - hp];
  return conditions.some((one) => isEndedBy(one, heal ? 'heal' : 'cure')) ? [4, 0] : null;
}

/** Ties go by party order. Those whom the GM has put first come before all the rest. */
function neediest(patients: Creature[], cure: CureId, rules: RuleSet): Creature | undefined {
  let [best, rank, size]: [Creature | undefined, number, number] = [undefined, Infinity, 0];
  for (const patient of patients) {
    const need = patient.away || patient.priority === 'none' ? null : needOf(patient, cure, rules);
    if (!need) continue;
    const his = need[0] - (patient.priority === 'first' ? 10 : 0);
    if (his < rank || (his === rank && need[1] > size)) [best, rank, size] = [patient, his, need[1]];
  }
  return best;
}

/**
 * A run of cures, told as one line a patient. Which cures are cast depends on how the first ones roll, so when a real
 * die is lacking the run goes on as if it were a 1, to find all that may be needed and ask for them together.
 */
export class Casting {
  given = 0;
  readonly treated = new Map<Id, Treated>();
  private readonly consequences: GameEvent[] = [];
  private readonly lacking: Ask[] = [];
  private readonly play: Play;
  private giving: { caster: Caster | null; cure: Remedy['cure'] } = { caster: null, cure: 'other' };

  constructor(private readonly outer: Play) {
    const { rules, options, day, minute, foretelling } = outer;
    this.play = {
      rules,
      options,
      day,
      minute,
      foretelling,
      dice: (die) => this.roll(die),
      log: (event) => this.note(event),
    };
  }

  private roll(die: Die): number {
    if (die.reason !== 'cure') return this.lacking.length > 0 ? 1 : this.outer.dice(die);
    const { caster, cure } = this.giving;
    try {
      return this.outer.dice(
        caster && isCureSpell(cure) ? { ...caster.roller, reason: cure, sides: die.sides } : die,
      );
    } catch (error) {
      if (!(error instanceof DiceNeeded)) throw error;
      this.lacking.push(...error.asks);
      return 1;
    }
  }

  private note(event: GameEvent): void {
    if (event.type !== 'cured') return void this.consequences.push(event);
    const { who, name, from, hp, cure, rolled } = event;
    const line = this.treated.get(who) ?? { type: 'treated', who, name, from, hp, cures: [] };
    const roller = this.giving.caster?.roller;
    line.hp = hp;
    line.cures.push({ cure, rolled, by: roller?.name ?? null, ...(roller && { healer: roller.who }) });
    this.treated.set(who, line);
  }

  give(patient: Creature, remedy: Remedy, caster: Caster | null): void {
    this.giving = { caster, cure: remedy.cure };
    this.given++;
    const from = patient.hp;
    cure(patient, remedy, this.play);
    if (isListed(remedy.cure)) caster?.spend(remedy.cure, patient.hp - from);
  }

  /** He casts what he has left, each cure on whoever then needs it most. */
  castAll(caster: Caster, patients: Creature[]): void {
    for (const cure of caster.lightestFirst ? LISTED_CURES.toReversed() : LISTED_CURES) {
      while (caster.left[cure] > 0) {
        const patient = neediest(patients, cure, this.play.rules);
        if (!patient) break;
        this.give(patient, remedyOf(caster, cure), caster);
      }
    }
  }

  finish(): void {
    if (this.lacking.length > 0) throw new DiceNeeded(this.lacking);
    for (const event of [...this.treated.values(), ...this.consequences]) this.outer.log(event);
  }
}
