import type { Care } from '../../model/care-schema';
import { barring } from '../../model/conditions';
import type { Creature } from '../../model/creature-schema';
import { hasDice } from '../../model/figures';
import { tell, type Play } from '../../model/play';
import type { RuleSet } from '../../model/rule-set';
import { replaceCondition } from '../character/doses';
import { figureFor, rollFigure } from '../character/quantities';
import { regain } from '../near-death/coming-back';
import { restHelps } from '../near-death/status';
import type { Day } from './day';

export const DAYS_IN_A_WEEK_OF_REST = 7;

/** Whether a physician or a nurse can do anything with his day. */
export function allowsHealing({ fed, activity }: Care): boolean {
  return fed && activity !== 'active';
}

export function weeklyBonusOf(creature: Creature, { healing: { weekly } }: RuleSet): number {
  const bonus = weekly ? figureFor(creature, weekly.bonus) : 0;
  return weekly?.mayCost ? bonus : Math.max(0, bonus);
}

/** No die is rolled for one who is unhurt. */
function ownPoints(creature: Creature, { fed, activity, lodged }: Care, play: Play): number {
  const { healing } = play.rules;
  const typed =
    lodged && activity !== 'active' && healing.lodged !== null ? healing.lodged : healing[activity];
  if (!fed || (creature.hp === creature.maxHp && hasDice(typed))) return 0;
  const rolled = rollFigure(creature, typed, { reason: 'rest' }, play);
  if (rolled.faces.length > 0) tell(play, creature, 'restRolled', { rolled });
  return Math.max(0, rolled.total);
}

function pointsOfTheDay(creature: Creature, { care, physician, nursing }: Day, play: Play): number {
  if (!physician || !allowsHealing(care))
    return restHelps(creature, play.rules) ? ownPoints(creature, care, play) + (nursing?.points ?? 0) : 0;
  const adds = play.options.physician === 'adds' && restHelps(creature, play.rules);
  return physician.slots + (adds ? ownPoints(creature, care, play) : 0);
}

/** What a day's points come to, where a disease makes several count as one. */
function slowed(creature: Creature, points: number): number {
  const slowing = creature.conditions.find(({ slowsHealing, waiting }) => slowsHealing && !waiting);
  if (!slowing?.slowsHealing) return points;
  const total = points + (slowing.oddPoints ?? 0);
  replaceCondition(creature, slowing, { ...slowing, oddPoints: total % slowing.slowsHealing });
  return Math.floor(total / slowing.slowsHealing);
}

/** A penalty takes back no more than the week gave, nothing from the unhurt, and never the point that he is awake on. */
function loseToTheWeek(creature: Creature, points: number, play: Play): void {
  const { hp, maxHp, weekGain } = creature;
  const lost = hp === maxHp ? 0 : Math.min(points, weekGain, hp > 0 ? hp - 1 : Infinity);
  creature.hp -= lost;
  if (lost > 0) tell(play, creature, 'weeklyBonus', { bonus: -lost });
}

export function healByRest(creature: Creature, day: Day, play: Play): void {
  const { care } = day;
  const { streak: counted, wholeAfter, weekly } = play.rules.healing;
  const heals = !barring(creature, 'healing');
  const streak =
    heals && care.fed && (care.activity === 'bed' || care.activity === counted) ? creature.bedStreak + 1 : 0;
  const whole = wholeAfter !== null && streak >= wholeAfter;
  creature.bedStreak = whole ? 0 : wholeAfter ? streak : streak % DAYS_IN_A_WEEK_OF_REST;
  const weekEnds = streak % DAYS_IN_A_WEEK_OF_REST === 0;
  const points = heals ? pointsOfTheDay(creature, day, play) : 0;
  const bonus = weekEnds && streak > 0 ? weeklyBonusOf(creature, play.rules) : 0;
  const due = whole ? Math.max(points + bonus, creature.maxHp - creature.hp) : points + bonus;
  const before = creature.hp;
  if (due < 0) loseToTheWeek(creature, -due, play);
  const gained = due > 0 ? slowed(creature, due) : 0;
  if (gained > 0)
    regain(creature, gained, play, ({ from, hp }) => {
      if (bonus > 0 && !whole && hp > from + points) tell(play, creature, 'weeklyBonus', { bonus });
      if (from < hp && hp === creature.maxHp) tell(play, creature, 'fullyHealed', {});
    });
  if (weekly?.mayCost)
    creature.weekGain = weekEnds ? 0 : creature.weekGain + Math.max(0, creature.hp - before);
}
