import { objection } from '../base/refusal';
import { dateName } from '../calendar/date-system';
import type { Campaign } from '../model/campaign-schema';
import type { Creature } from '../model/creature-schema';
import { requireRaisable, usualLastDayToRaise } from '../rules/hereafter/raising';
import { conditionWords } from '../text/condition-words';
import { fieldChange, isSheetField } from '../text/creature-words';
import { changedKeys } from './changed-keys';

const OTHER_FIELDS: Partial<Record<keyof Creature, string>> = {
  episode: 'the record of brushes with death changes',
  brushes: 'the record of brushes with death changes',
  plan: 'the plan for the days ahead changes',
  drains: 'the levels that can be restored change',
  fallen: 'the course of his dying changes',
  foughtOn: 'the last day of fighting changes',
  usualAction: 'the usual action changes',
  usualDamage: 'the usual damage changes',
  hadGo: 'the course of his dying changes',
  monster: 'the stats or the number change',
  soul: 'the soul’s story changes',
  pastSouls: 'the soul’s story changes',
};

function conditionsOf({ conditions }: Creature, { minute }: Campaign): string {
  return conditions.map((one) => `${one.name} (${conditionWords(one, minute)})`).join('; ') || 'none';
}

function deathOf(creature: Creature, { dateSystem, day: today }: Campaign): string {
  const { death } = creature;
  if (!death) return 'alive';
  const last = usualLastDayToRaise(creature);
  const hope =
    last === null
      ? objection(() => requireRaisable(creature))
        ? 'past raising'
        : 'resurrection only'
      : last < today
        ? 'too late for raise dead'
        : `raise by ${dateName(dateSystem, last)}`;
  return `died of ${death.cause}${death.inBattle ? ' in battle' : ''} on ${dateName(dateSystem, death.day)} (${hope})`;
}

/** Something for every field that differs, including any that has no words of its own. */
export function creatureDifferences(old: Creature, fresh: Creature, was: Campaign, now: Campaign): string[] {
  const said = changedKeys(old, fresh).map((field) => {
    if (field === 'death') return `${deathOf(old, was)} → ${deathOf(fresh, now)}`;
    if (field === 'conditions') {
      const [before, after] = [conditionsOf(old, was), conditionsOf(fresh, now)];
      return before === after ? 'the timing of conditions changes' : `conditions: ${before} → ${after}`;
    }
    if (isSheetField(field)) return fieldChange({ field, from: old[field], to: fresh[field] });
    return OTHER_FIELDS[field] ?? 'other details change';
  });
  return [...new Set(said)];
}
