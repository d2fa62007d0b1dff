import { depthOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { stepsWithin } from '../../model/rule-set';
import { MINUTES_IN } from '../../model/time';
import { conditionsInDeath } from '../character/doses';
import { startCountdown } from './after-effects';
import { regain } from './coming-back';
import { deathPointOf, isBleeding, isPastDeathPoint, rulesFor, takeStock } from './status';
import { fire } from './steps';
import { traitsOf } from './traits';

export function die(creature: Creature, cause: string, play: Play): void {
  creature.death = { day: play.day, cause, inBattle: false, final: false };
  creature.bedStreak = 0;
  creature.tempHp = 0;
  creature.fallen = {};
  creature.conditions = conditionsInDeath(creature.conditions, play.minute);
  if (creature.role !== 'monster') {
    const episode = creature.episode ?? { day: play.day, depth: depthOf(creature), conLost: 0 };
    creature.brushes = [...creature.brushes, { ...episode, died: cause }];
  }
  creature.episode = null;
  tell(play, creature, 'died', { cause, hp: creature.hp, monster: creature.role === 'monster' });
}

/** The rule set kills him, unless it has a last word on that. */
export function perish(creature: Creature, cause: string, play: Play): void {
  const spared = !play.within?.includes('doomed') && fire('doomed', creature, play, { cause }).spared;
  if (creature.death) return;
  if (!spared || creature.con === 0) return die(creature, cause, play);
  const short = Math.max(0, deathPointOf(creature, play.rules) + 1 - creature.hp);
  regain(creature, short, play, ({ hp }) => tell(play, creature, 'lived', { hp }));
}

/** Marks how deep he has gone, if he is deep enough for it to count. */
export function markDepth(creature: Creature, play: Play): void {
  takeStock(creature, play.rules);
  const { brush } = rulesFor(creature, play.rules);
  if (!brush || creature.hp > brush.from) return;
  const { day = play.day, depth = 0, conLost = 0 } = creature.episode ?? {};
  if (!creature.episode || depthOf(creature) > depth)
    creature.episode = { day, depth: depthOf(creature), conLost };
  if (brush.wipesSpells) creature.spellsLost = true;
}

/** Follows whatever may have brought him and his death point together. True if he lives. */
export function survives(creature: Creature, cause: string, play: Play): boolean {
  // While the last word is being said he is past that point already. `perish` judges him when it is over.
  if (!creature.death && !play.within?.includes('doomed') && isPastDeathPoint(creature, play.rules))
    perish(creature, cause, play);
  return creature.death === null;
}

/** One who fell under other rules would lie dying for ever, if these count down from the fall. */
export function startMissedCountdown(creature: Creature, play: Play): void {
  if (
    !isBleeding(creature, play.rules) ||
    creature.conditions.some(({ countdown }) => countdown?.while === 'dying')
  )
    return;
  for (const [step] of stepsWithin(play.rules.on.falls))
    if (step.do === 'countdown' && step.while === 'dying') return startCountdown(creature, step, play, {});
}

/** The end of a round in which he is dying. */
export function bleed(creature: Creature, play: Play): void {
  const rules = rulesFor(creature, play.rules);
  const grace = rules.dying?.grace;
  if (creature.freshWound && (grace === 'always' || (grace === 'option' && play.options.graceRound)))
    return tell(play, creature, 'graced', {});
  const { cycle } = traitsOf(rules);
  const rounds = (creature.fallen.rounds ?? 0) + 1;
  if (cycle > 1) creature.fallen = { ...creature.fallen, rounds: rounds % cycle };
  for (const trigger of ['round', 'turn', 'hour'] as const)
    if (rounds % MINUTES_IN[trigger] === 0 && (trigger === 'round' || isBleeding(creature, rules)))
      fire(trigger, creature, play);
  if (cycle === Infinity && survives(creature, 'wounds', play)) takeStock(creature, rules);
}
