import { capitalised, counted, figure } from '../base/phrases';
import { MODIFIED, type Modified } from '../model/abilities';
import { mayCastSpells } from '../model/classes';
import type { Condition } from '../model/condition-schema';
import { hasYetToShow, isAilment, regenerates, weaknessesOf } from '../model/conditions';
import type { Creature } from '../model/creature-schema';
import { hasAny } from '../model/cure-lists';
import type { RuleSet } from '../model/rule-set';
import { armourClassOf } from '../rules/character/adjustments';
import { modifierOn, modifiersOn } from '../rules/character/scores';
import { cureListOf } from '../rules/character/spell-slots';
import { thac0Of } from '../rules/character/thac0';
import { isOnFirstDayBack } from '../rules/character/weakness';
import { isBleeding, statusOf } from '../rules/near-death/status';
import { curesLeft } from '../rules/recovery/healers';
import { conditionWords, minutesLeft, modifierWords, shortTime } from './condition-words';
import { listWords } from './healer-words';
import type { Tone } from './line';

export interface Tag {
  text: string;
  tone: Tone;
  tip?: string;
}

export function statusTag(creature: Creature, rules: RuleSet): Tag | null {
  const status = statusOf(creature, rules);
  if (status === 'up') return null;
  if (status === 'dead') return { text: status, tone: 'grave', tip: `Died of ${creature.death?.cause}` };
  const { state } = creature.fallen;
  if (state)
    return isBleeding(creature, rules)
      ? { text: `dying, ${state}`, tone: 'blood' }
      : { text: `down, ${state}`, tone: 'warning' };
  if (status === 'bleeding')
    return {
      text:
        rules.dying?.needs === 'nothing' || !rules.on.round.some((step) => step.do === 'lose')
          ? 'dying'
          : status,
      tone: 'blood',
    };
  if (isBleeding(creature, rules)) return { text: `${status}, bleeding`, tone: 'blood' };
  return { text: creature.nearDeath ? status : 'down', tone: 'warning' };
}

function weaknessTags(creature: Creature, now: number): Tag[] {
  return weaknessesOf(creature).flatMap((weakness): Tag[] => {
    const applies = (what: Modified): boolean => modifiersOn(creature, what)[0]?.condition === weakness;
    const modifiers = Object.fromEntries(
      MODIFIED.filter(applies).map((what) => [what, weakness.modifiers?.[what]]),
    );
    const texts = [
      ...modifierWords({ modifiers }),
      ...(weakness.bars || !weakness.modifiers ? [weakness.name.toLowerCase()] : []),
    ];
    const tip = `${weakness.name}: ${conditionWords(weakness, now)}`;
    return texts.map((text) => ({ text, tone: 'warning', tip }));
  });
}

export function conditionTag(condition: Condition, now: number): Tag {
  const { name, kind, waiting, every } = condition;
  const left = minutesLeft(condition, now);
  return {
    text:
      kind === 'raising'
        ? name.toLowerCase()
        : `${name}${left === null ? '' : ` ${waiting ? 'in ' : ''}${shortTime(left)}`}`,
    tone: isAilment(condition) ? 'warning' : every?.toll.heals ? 'mending' : 'plain',
    tip: `${capitalised(conditionWords(condition, now))}${hasYetToShow(condition) ? '. The players do not know yet.' : ''}`,
  };
}

function curesTag(healer: Creature): Tag | null {
  const left = curesLeft(healer);
  if (!hasAny(left))
    return healer.spellsLost
      ? null
      : { text: 'no cures left', tone: 'quiet', tip: 'The list is full again at dawn' };
  return { text: listWords(left, true), tone: 'quiet', tip: `Left today: ${listWords(left)}` };
}

/** Everything about him that matters now, most urgent first. */
export function tagsOf(creature: Creature, rules: RuleSet, now: number): Tag[] {
  const status = statusTag(creature, rules);
  if (status && creature.death) return [status];
  const tags: (Tag | null | false)[] = [
    status,
    ...weaknessTags(creature, now),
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
    ...creature.conditions.flatMap((condition) =>
      condition.kind === 'weakness' ? [] : conditionTag(condition, now),
    ),
    creature.burns > 0 &&
      regenerates(creature) && {
        text: `${creature.burns} burnt`,
        tone: 'plain',
        tip: 'Points lost to fire and acid do not regenerate',
      },
    creature.drains.length > 0 && {
      text: `drained ${creature.drains.length}`,
      tone: 'warning',
      tip: `${counted(creature.drains.length, 'level')} lost`,
    },
    hasAny(cureListOf(creature)) && curesTag(creature),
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

/** With what his conditions add to his rolls to hit. */
export function thac0Text(creature: Creature): string {
  return figure(thac0Of(creature) - modifierOn(creature, 'toHit'));
}
