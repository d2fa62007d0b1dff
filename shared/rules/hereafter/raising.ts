import { refuse, unlessRefused } from '../../base/refusal';
import { brushesOf } from '../../model/brushes';
import { conditionsWith } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import { RAISING_SPELLS, type RaisingSpell } from '../../model/cures';
import { isDestroyed } from '../../model/paths';
import { tell, type Play } from '../../model/play';
import { raceOf } from '../../model/races';
import { check } from '../../model/rolls';
import { loseCon, resurrectionSurvival } from '../character/constitution';
import { conditionsRestarted } from '../character/doses';
import { rollLastingHarm } from '../near-death/lasting-harm';
import { inside } from '../near-death/steps';

export function lastDayToRaise(dayOfDeath: number, spell: RaisingSpell, casterLevel: number): number {
  return dayOfDeath + RAISING_SPELLS[spell].daysPerLevel * casterLevel;
}

/** Refuses one whom no spell can raise. */
export function requireRaisable(creature: Creature): NonNullable<Creature['death']> {
  const { name, death, con, soul } = creature;
  if (!death) refuse(`${name} is not dead.`);
  if (death.final) refuse(`${name} has failed a resurrection check, and that is final.`);
  if (isDestroyed(soul)) refuse(`${name}’s soul was destroyed.`);
  if (con <= 1) refuse(`With Con ${con}, ${name} cannot be raised.`);
  return death;
}

export function isBeyondRaiseDead(creature: Creature): boolean {
  return raceOf(creature) === 'Elf';
}

export function raise(
  creature: Creature,
  spell: RaisingSpell,
  casterLevel: number,
  play: Play,
  despiteRace = false,
): void {
  const death = requireRaisable(creature);
  if (spell === 'raise-dead' && isBeyondRaiseDead(creature) && !despiteRace)
    refuse(
      `Raise dead does not work on an elf, unless you rule that it does: “raise ${casterLevel} anyway”.`,
    );
  const daysDead = play.day - death.day;
  if (play.day > lastDayToRaise(death.day, spell, casterLevel)) {
    const reach = lastDayToRaise(0, spell, casterLevel);
    refuse(
      `${creature.name} has been dead ${daysDead} days, and at level ${casterLevel} the spell reaches back ${reach}.`,
    );
  }

  if (creature.soul?.ending) tell(play, creature, 'calledBack', { ending: creature.soul.ending });
  const result = check(play.dice, creature, 'resurrection', resurrectionSurvival(creature.con));
  tell(play, creature, 'raisingChecked', { ...result, spell });
  if (!result.passed) {
    creature.death = { ...death, final: true };
    return;
  }

  loseCon(creature, 'raising', play);
  const whole = spell === 'resurrection';
  creature.brushes = brushesOf(creature).map((brush, i, all) =>
    i === all.length - 1 ? { ...brush, raisedOn: play.day } : brush,
  );
  returnToLife(creature, play);
  creature.hp = whole ? creature.maxHp : 1;
  const bedDaysOwed = whole ? 0 : Math.max(1, daysDead);
  creature.conditions = conditionsWith(creature.conditions, { weaknesses: [], bedDaysOwed });
  creature.burns = 0;
  creature.spellsLost = true;
  creature.woundsOpen = false;
  tell(play, creature, 'raised', { hp: creature.hp, bedDaysOwed });
  rollLastingHarm(creature, inside('back', play));
}

/** His soul's story stays on his sheet, and a later death starts a new one. */
export function returnToLife(creature: Creature, play: Play): void {
  creature.conditions = conditionsRestarted(creature.conditions, play.minute);
  creature.death = null;
  creature.freshWound = false;
  if (creature.soul) creature.pastSouls = [...creature.pastSouls, creature.soul];
  creature.soul = null;
}

/** For raise dead from the lowest priest who can cast it. Null if that spell cannot raise him at all. */
export function usualLastDayToRaise(creature: Creature): number | null {
  if (isBeyondRaiseDead(creature)) return null;
  const death = creature.death && unlessRefused(() => requireRaisable(creature));
  return death && lastDayToRaise(death.day, 'raise-dead', RAISING_SPELLS['raise-dead'].usualLevel);
}
