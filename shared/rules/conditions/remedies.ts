import { counted } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { classesOf, isPaladin, paladinLevelOf } from '../../model/classes';
import type { Condition } from '../../model/condition-schema';
import type { RemedySpell } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { MINUTES_IN } from '../../model/time';
import { isEndedBy } from '../character/doses';
import { requireAlive } from '../near-death/harm';
import { endConditions } from './course';
import { lastDayToRestore, restoreLevel } from './drain';

const DAYS_IN_A_WEEK = 7;
const LEVELS_A_DISEASE = 5;

/** A paladin's power is counted over the last seven days. A priest's spell is not counted. */
export function spendDiseaseCure(healer: Creature, today: number): void {
  if (!isPaladin(healer) || classesOf(healer).some(({ group }) => group === 'priest')) return;
  const allowed = Math.ceil(paladinLevelOf(healer) / LEVELS_A_DISEASE);
  const lately = healer.diseasesCured.filter((day) => day > today - DAYS_IN_A_WEEK);
  const [first = today] = lately;
  if (lately.length >= allowed)
    refuse(
      `${healer.name} can cure ${counted(allowed, 'disease')} a week, and the next in ${counted(first + DAYS_IN_A_WEEK - today, 'day')}.`,
    );
  healer.diseasesCured = [...lately, today];
}

const isSlowable = ({ kind, waiting }: Condition): boolean => kind === 'poison' && !!waiting;

export function wouldHelp({ conditions, drains }: Creature, spell: RemedySpell): boolean {
  if (spell === 'slow-poison') return conditions.some(isSlowable);
  return (spell === 'restoration' && drains.length > 0) || conditions.some((one) => isEndedBy(one, spell));
}

function slowPoison(patient: Creature, hours: number, by: string | null, play: Play): void {
  const slowed = patient.conditions.filter(isSlowable);
  patient.conditions = patient.conditions.map((condition) =>
    slowed.includes(condition)
      ? { ...condition, since: (condition.since ?? play.minute) + hours * MINUTES_IN.hour }
      : condition,
  );
  tell(play, patient, 'remedied', { spell: 'slow-poison', by, helped: slowed.length > 0, hours });
}

export function remedy(
  patient: Creature,
  spell: RemedySpell,
  casterLevel: number,
  by: string | null,
  play: Play,
): void {
  requireAlive(patient);
  if (spell === 'slow-poison') return slowPoison(patient, casterLevel, by, play);
  const ends = patient.conditions.some((condition) => isEndedBy(condition, spell));
  const inReach = play.day <= (lastDayToRestore(patient, casterLevel) ?? -Infinity);
  // With nothing else to do, restoring refuses and says why.
  const restores = spell === 'restoration' && (inReach || !ends);
  tell(play, patient, 'remedied', { spell, by, helped: ends || restores });
  if (restores) restoreLevel(patient, casterLevel, play);
  endConditions(patient, (condition) => isEndedBy(condition, spell), play);
}
