import { armourClassOf } from '@vigil/rules/character/adjustments';
import { mayCastSpells } from '@vigil/rules/character/classes';
import type { Creature } from '@vigil/rules/character/schema';
import { ABILITY_NAMES, penaltyOn } from '@vigil/rules/character/scores';
import { effectTerms } from '@vigil/rules/log/creature-words';
import type { Tone } from '@vigil/rules/log/line';
import { counted, figure } from '@vigil/rules/log/phrases';
import type { RuleSet } from '@vigil/rules/near-death/rule-set';
import { isBleeding } from '@vigil/rules/near-death/status';
import { isFeeble, isOnFirstDayBack } from '@vigil/rules/near-death/weakness';

export interface Tag {
  text: string;
  tone: Tone;
  tip?: string;
}

export function statusTag(creature: Creature, rules: RuleSet): Tag | null {
  if (creature.death) return { text: 'dead', tone: 'grave', tip: `Died of ${creature.death.cause}` };
  if (creature.hp > 0) return null;
  if (isBleeding(creature, rules))
    return { text: rules.skilledBinding ? 'dying' : 'bleeding', tone: 'blood' };
  return {
    text: !creature.nearDeath ? 'down' : creature.hp === 0 ? 'unconscious' : 'stable',
    tone: 'warning',
  };
}

function penaltyTags(creature: Creature): Tag[] {
  const shown = penaltyOn(creature, 'cha');
  const tag = (what: 'str' | 'dex' | 'cha' | 'saves', name: string): Tag[] => {
    const penalty = penaltyOn(creature, what);
    const told = what !== 'cha' && penalty?.on.includes('cha') && shown;
    return penalty && !told
      ? [{ text: `${name} −${penalty.points}`, tone: 'warning', tip: `${penalty.cause}: ${penalty.ends}` }]
      : [];
  };
  return [
    ...tag('cha', 'all scores'),
    ...tag('str', ABILITY_NAMES.str),
    ...tag('dex', ABILITY_NAMES.dex),
    ...tag('saves', 'saves'),
  ];
}

/** Everything about him that matters now, most urgent first. */
export function tagsOf(creature: Creature, rules: RuleSet): Tag[] {
  const status = statusTag(creature, rules);
  if (status && creature.death) return [status];
  const caster = mayCastSpells(creature);
  const tags: (Tag | null | false)[] = [
    status,
    creature.bedDaysOwed > 0 && {
      text: 'helpless',
      tone: 'warning',
      tip: `Owes ${counted(creature.bedDaysOwed, 'day')} in bed`,
    },
    isFeeble(creature) && {
      text: 'feeble',
      tone: 'warning',
      tip: 'No fighting, spells or cures until a day of rest',
    },
    ...penaltyTags(creature),
    isOnFirstDayBack(creature) && {
      text: 'first day',
      tone: 'warning',
      tip: 'Riding is about all that can be managed today',
    },
    // For one who casts nothing, the mark is shown only while the wound itself still tells.
    creature.spellsLost &&
      (caster || creature.hp <= 0 || creature.weaknesses.length > 0) && {
        text: 'spells lost',
        tone: caster ? 'warning' : 'quiet',
        tip: 'Clear it on the sheet once they are memorised again',
      },
    ...creature.effects.map((effect): Tag => ({
      text: effect.rounds ? `${effect.name} ${effect.rounds}` : effect.name,
      tone: effect.hp < 0 || effect.holds ? 'warning' : effect.hp > 0 ? 'mending' : 'plain',
      tip: effectTerms(effect),
    })),
    creature.hidden && { text: 'hidden', tone: 'quiet', tip: 'The players’ window does not show it' },
    creature.away && { text: 'away', tone: 'quiet' },
    creature.retired && { text: 'retired', tone: 'quiet' },
  ];
  return tags.filter((tag) => !!tag);
}

export function armourClassText(creature: Creature): string {
  const ac = armourClassOf(creature);
  return ac === null ? '' : figure(ac);
}
