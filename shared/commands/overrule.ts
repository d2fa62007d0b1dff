import { refuse } from '../base/refusal';
import { pastBrushesOf } from '../model/brushes';
import { levelOf } from '../model/classes';
import { conditionsWith, depthOf, isDown, statLineWith } from '../model/creature';
import type { Creature, Sheet } from '../model/creature-schema';
import type { Play } from '../model/play';
import { returnToLife } from '../rules/hereafter/raising';
import { endEpisode } from '../rules/near-death/coming-back';
import { die, markDepth } from '../rules/near-death/dying';
import { withTables } from '../rules/near-death/lasting-harm';
import { isPastDeathPoint, rulesFor, setStable, takeStock } from '../rules/near-death/status';

/** Refuses a sheet that contradicts itself. */
export function requireSound(creature: Creature, play: Play): void {
  const { name, hp, maxHp, death } = creature;
  if (hp > maxHp) refuse(`${name} cannot have ${hp} hp, which is more than the maximum of ${maxHp}.`);
  if (creature.strPercentile !== null && creature.str !== 18) refuse('Only Strength 18 can be exceptional.');
  if (creature.levels.length > 0 && levelOf(creature.levels) !== creature.level)
    refuse(`${name}’s level must be the highest of ${creature.levels.join('/')}.`);
  if (death && death.day > play.day) refuse(`${name} cannot have died on a day still to come.`);
  if (!death && isPastDeathPoint(creature, play.rules)) {
    refuse(
      `At ${hp} hp and Con ${creature.con}, ${name} would be dead. Give more, or mark the sheet as dead.`.replace(
        ' -',
        ' −',
      ),
    );
  }
  if (creature.retired && isDown(creature)) refuse(`${name} cannot be retired while unconscious.`);
}

/** Sets what the GM says. No die is rolled and no after-effect follows; only what would contradict it gives way. */
export function overrule(creature: Creature, changes: Partial<Sheet>, play: Play): void {
  const { death, weaknesses: _, bedDaysOwed: __, tables, hitDice, damage, ...rest } = changes;
  const before = { con: creature.con, depth: depthOf(creature) };
  Object.assign(creature, rest);
  if (hitDice ?? damage !== undefined) creature.monster = statLineWith(creature, { hitDice, damage });
  if (tables) creature.tables = withTables(creature.tables, tables);
  if (rest.woundsOpen) setStable(creature, false, play.rules);
  if (changes.weaknesses ?? changes.bedDaysOwed !== undefined)
    creature.conditions = conditionsWith(creature.conditions, changes);
  if (rest.hp === undefined) creature.hp = Math.min(creature.hp, creature.maxHp);
  creature.burns = Math.max(0, Math.min(creature.burns, creature.maxHp - creature.hp));
  if (rest.levels === undefined && creature.levels.length > 0 && levelOf(creature.levels) !== creature.level)
    creature.levels = [];
  if (rest.strPercentile === undefined && creature.str !== 18) creature.strPercentile = null;
  if (rest.originalCon === undefined) {
    creature.originalCon = Math.min(25, Math.max(1, creature.originalCon + creature.con - before.con));
  }

  const revived = death === null && creature.death !== null;
  if (revived) {
    // He never died after all, so that brush with death is not over.
    returnToLife(creature, play);
    creature.brushes = pastBrushesOf(creature);
  }
  if (death && !creature.death) die(creature, death.cause, play);
  if (death) creature.death = death;
  requireSound(creature, play);

  if (!creature.death) takeStock(creature, play.rules);
  if (creature.death || !(revived || 'hp' in rest || 'nearDeath' in rest)) return;
  if (creature.hp >= (rulesFor(creature, play.rules).brush?.until ?? 1)) endEpisode(creature);
  // A mistyped depth must not go on to set the price of coming back.
  if (creature.episode?.depth === before.depth && creature.hp < 0)
    creature.episode = { ...creature.episode, depth: 0 };
  markDepth(creature, play);
  creature.spellsLost = rest.spellsLost ?? creature.spellsLost;
}
