import { refuse } from '@vigil/rules/base/refusal';
import { pointsTyped, spanTyped } from '@vigil/rules/command-line/verb';
import { formatExpression, type Expression } from '@vigil/rules/dice/expression';
import { MODIFIED, type Ability, type Modified, type Save } from '@vigil/rules/model/abilities';
import type { ConditionTerms, Toll } from '@vigil/rules/model/condition-schema';
import type { Bar, Ender } from '@vigil/rules/model/conditions';
import type { DamageKind } from '@vigil/rules/model/damage-kinds';
import { formatSpan, type Span } from '@vigil/rules/model/time';
import { asText, numberOrBlank, numberTyped } from '../ui/typed';

/** A toll as it is typed. */
export interface TollForm {
  damage: string;
  kind: DamageKind;
  heals: string;
  leavesBurns: boolean;
  ability: Ability | null;
  points: string;
  downTo: string;
  forGood: boolean;
  dies: boolean;
}

const TEXTS = ['level', 'chance', 'slowsHealing'] as const;
const FLAGS = ['halvesScores', 'killsAtZero', 'whenHurt', 'foesToo'] as const;

/** A condition as it is typed: figures, dice and lengths are text until it is kept. */
export type ConditionForm = Pick<
  ConditionTerms,
  'name' | 'kind' | 'again' | 'spares' | 'situation' | 'attacks'
> &
  Record<
    (typeof TEXTS)[number] | 'onset' | 'lasts' | 'interval' | 'saveModifier' | 'tempHp' | 'onlyAgainst',
    string
  > &
  Record<(typeof FLAGS)[number], boolean> &
  Record<'lesser' | 'toll' | 'outcome', TollForm> & {
    against: Save | null;
    modifiers: Record<Modified, string>;
    bars: Bar[];
    endedBy: Ender[];
  };

const diceText = (points?: Expression): string => (points ? formatExpression(points) : '');
const spanText = (span?: Span): string => (span ? formatSpan(span) : '');

function tollForm({ damage, kind = 'poison', heals, leavesBurns, loses, dies }: Toll = {}): TollForm {
  return {
    damage: diceText(damage),
    kind,
    heals: diceText(heals),
    leavesBurns: !!leavesBurns,
    ability: loses?.ability ?? null,
    points: asText(loses?.points ?? 1),
    downTo: asText(loses?.downTo),
    forGood: !!loses?.forGood,
    dies: !!dies,
  };
}

function each<K extends string, V>(keys: readonly K[], value: (key: K) => V): Record<K, V> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;
}

export function conditionForm(terms: ConditionTerms): ConditionForm {
  const { name, kind, again, spares, situation, attacks, save, every } = terms;
  return {
    ...{ name, kind, again, spares, situation, attacks },
    ...each(TEXTS, (field) => asText(terms[field])),
    ...each(FLAGS, (field) => !!terms[field]),
    onset: spanText(terms.onset),
    lasts: spanText(terms.lasts),
    interval: spanText(every?.span),
    against: save?.against ?? null,
    saveModifier: asText(save?.modifier || null),
    tempHp: diceText(terms.tempHp),
    onlyAgainst: terms.onlyAgainst ?? '',
    lesser: tollForm(save?.lesser),
    toll: tollForm(every?.toll),
    outcome: tollForm(terms.outcome),
    modifiers: each(MODIFIED, (what) => asText(terms.modifiers?.[what])),
    bars: [...(terms.bars ?? [])],
    endedBy: [...(terms.endedBy ?? [])],
  };
}

/** Without what was left blank or unticked. Undefined if that is everything. */
function given<T extends object>(fields: Record<string, unknown>): T | undefined {
  const kept = Object.entries(fields).filter(([, value]) => !!value || value === 0);
  return kept.length > 0 ? (Object.fromEntries(kept) as T) : undefined;
}

function tollFrom({
  damage,
  kind,
  heals,
  leavesBurns,
  ability,
  points,
  downTo,
  forGood,
  dies,
}: TollForm): Toll | undefined {
  return given({
    ...(damage.trim() && { damage: pointsTyped(damage), kind: kind !== 'poison' && kind }),
    ...(heals.trim() && { heals: pointsTyped(heals), leavesBurns }),
    loses: ability && given({ ability, points: numberTyped(points), downTo: numberOrBlank(downTo), forGood }),
    dies,
  });
}

/** Refuses what cannot be read. What can be read and makes no sense is for the command to refuse. */
export function termsFrom(form: ConditionForm): ConditionTerms {
  const { name, kind, again, spares, situation, attacks, against, bars, endedBy } = form;
  const span = (text: string): Span | undefined => (text.trim() ? spanTyped(text) : undefined);
  const [interval, toll] = [span(form.interval), tollFrom(form.toll)];
  if (toll && !interval) refuse('Say how often it recurs, such as 1 turn.');
  if (interval && !toll) refuse('Say what recurs, or clear how often.');
  return {
    name,
    kind,
    ...given({
      ...{ again, spares, situation, attacks },
      ...each(TEXTS, (field) => numberOrBlank(form[field])),
      ...each(FLAGS, (field) => form[field]),
      save:
        against &&
        given({ against, modifier: numberOrBlank(form.saveModifier) ?? 0, lesser: tollFrom(form.lesser) }),
      onset: span(form.onset),
      lasts: span(form.lasts),
      modifiers: given(each(MODIFIED, (what) => numberOrBlank(form.modifiers[what]) || null)),
      onlyAgainst: form.onlyAgainst.trim(),
      tempHp: form.tempHp.trim() && pointsTyped(form.tempHp),
      bars: bars.length > 0 && [...bars],
      every: interval && { span: interval, toll },
      outcome: tollFrom(form.outcome),
      endedBy: endedBy.length > 0 && [...endedBy],
    }),
  };
}
