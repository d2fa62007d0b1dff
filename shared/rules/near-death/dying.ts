import { depthOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { tell, type Play } from '../../model/play';
import { TALLIES, type RuleSet } from '../../model/rule-set';
import { MINUTES_IN } from '../../model/time';
import { conditionsInDeath } from '../character/doses';
import { startCountdown } from './after-effects';
import { regain } from './coming-back';
import { deathPointOf, forget, isBleeding, isPastDeathPoint, rulesFor, setStable, takeStock } from './status';
import { fire, type Occasion } from './steps';
import { traitsOf } from './traits';

type Hit = Pick<Occasion, 'blow' | 'kind'>;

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
export function perish(creature: Creature, cause: string, play: Play, { blow, kind }: Hit = {}): void {
  const spared =
    !play.within?.includes('doomed') && fire('doomed', creature, play, { cause, blow, kind }).spared;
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
export function survives(creature: Creature, cause: string, play: Play, hit?: Hit): boolean {
  // While the last word is being said he is past that point already. `perish` judges him when it is over.
  if (!creature.death && !play.within?.includes('doomed') && isPastDeathPoint(creature, play.rules))
    perish(creature, cause, play, hit);
  return creature.death === null;
}

/** Where the rules count down from the fall, one who is dying without having fallen under them starts that count now. */
function startMissedCountdown(creature: Creature, play: Play): void {
  if (
    !isBleeding(creature, play.rules) ||
    creature.conditions.some(({ countdown }) => countdown && countdown.while !== 'alive')
  )
    return;
  const { fuse } = traitsOf(play.rules);
  if (fuse) startCountdown(creature, fuse, play, {});
}

/** Under new rules one who is down stays dying or stable, as far as they allow it. */
export function carryOver(creature: Creature, before: RuleSet, play: Play): void {
  const { dying, binding, cure } = rulesFor(creature, play.rules);
  const was = isBleeding(creature, before);
  const steadied = !was && isBleeding({ ...creature, woundsOpen: true, fallen: {} }, before);
  if (was && dying?.needs === 'hit') creature.woundsOpen = true;
  if (steadied && (binding?.stops || cure.stops)) setStable(creature, true, play.rules);
  const { does } = traitsOf(play.rules);
  if (!does.has('become')) forget(creature, ['made']);
  if (!does.has('tally')) forget(creature, TALLIES);
  takeStock(creature, play.rules);
  if (was !== isBleeding(creature, play.rules)) tell(play, creature, 'steadied', { stable: was });
  if (!was || !traitsOf(before).fuse) startMissedCountdown(creature, play);
}

/** Whether the round in which he begins to die costs him nothing. */
export function hasGrace(creature: Creature, { rules, options }: Play): boolean {
  const grace = rulesFor(creature, rules).dying?.grace;
  return grace === 'always' || (grace === 'option' && options.graceRound);
}

/** A round in which he is dying. */
export function bleed(creature: Creature, play: Play): void {
  const rules = rulesFor(creature, play.rules);
  if (creature.freshWound && hasGrace(creature, play)) return tell(play, creature, 'graced', {});
  const { cycle, ticks } = traitsOf(rules);
  if (!ticks) startMissedCountdown(creature, play);
  const rounds = (creature.fallen.rounds ?? 0) + 1;
  if (cycle > 1) creature.fallen = { ...creature.fallen, rounds: rounds % cycle };
  for (const trigger of ['round', 'turn', 'hour'] as const)
    if (rounds % MINUTES_IN[trigger] === 0 && (trigger === 'round' || isBleeding(creature, rules)))
      fire(trigger, creature, play);
  if (cycle === Infinity && survives(creature, 'wounds', play)) takeStock(creature, rules);
}

export function rollsOnHisGo(creature: Creature, rules: RuleSet): boolean {
  return !creature.death && !!rulesFor(creature, rules).dying?.onHisGo;
}

/** His count has come. One who falls later in the round has nothing more to fear from it. */
export function takeGo(creature: Creature, play: Play): void {
  if (creature.hadGo || !rollsOnHisGo(creature, play.rules)) return;
  creature.hadGo = isBleeding(creature, play.rules) ? 'dying' : 'safe';
  if (creature.hadGo === 'dying') bleed(creature, play);
}
