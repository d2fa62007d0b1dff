import { counted, figure } from '../base/phrases';
import { mayCastSpells } from '../model/classes';
import type { Creature } from '../model/creature-schema';
import type { RuleSet } from '../model/rule-set';
import { armourClassOf } from '../rules/character/adjustments';
import { ABILITY_NAMES, penaltyOn } from '../rules/character/scores';
import { isFeeble, isOnFirstDayBack } from '../rules/character/weakness';
import { isBleeding, statusOf } from '../rules/near-death/status';
import { effectTerms } from './creature-words';
import type { Tone } from './line';
import { penaltyCause, penaltyEnd } from './penalty-words';

export interface Tag {
  text: string;
  tone: Tone;
  tip?: string;
}

export function statusTag(creature: Creature, rules: RuleSet): Tag | null {
  const status = statusOf(creature, rules);
  if (status === 'up') return null;
  if (status === 'dead') return { text: status, tone: 'grave', tip: `Died of ${creature.death?.cause}` };
  if (status === 'bleeding') return { text: rules.skilledBinding ? 'dying' : status, tone: 'blood' };
  if (isBleeding(creature, rules)) return { text: `${status}, bleeding`, tone: 'blood' };
  return { text: creature.nearDeath ? status : 'down', tone: 'warning' };
}

function penaltyTags(creature: Creature): Tag[] {
  const shown = penaltyOn(creature, 'cha');
  const tag = (what: 'str' | 'dex' | 'cha' | 'saves', name: string): Tag[] => {
    const penalty = penaltyOn(creature, what);
    const told = what !== 'cha' && penalty?.on.includes('cha') && shown;
    return penalty && !told
      ? [
          {
            text: `${name} −${penalty.points}`,
            tone: 'warning',
            tip: `${penaltyCause(penalty)}: ${penaltyEnd(penalty)}`,
          },
        ]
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
    creature.spellsLost &&
      mayCastSpells(creature) && {
        text: 'spells lost',
        tone: 'warning',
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
