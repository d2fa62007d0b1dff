import type { Id } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import type { Campaign } from '../../model/campaign-schema';
import type { Creature } from '../../model/creature-schema';
import type { Play } from '../../model/play';
import { partyOf } from '../../model/roster';
import { dayEnding } from '../../model/time';
import { lastDayToRestore } from '../conditions/drain';
import { usualLastDayToRaise } from '../hereafter/raising';
import { nextPursuitToEnd } from '../recovery/plan';
import type { Scratch } from './ward';

export interface Deadline {
  day: number;
  kind: 'note' | 'raising' | 'restoring' | 'disease' | 'pursuit';
  text: string;
  who: Id | null;
}

/** A deadline is named by the first line of its note. */
export function notedDeadlines({ notes }: Pick<Campaign, 'notes'>): Deadline[] {
  return Object.values(notes).flatMap(({ day, text, deadline }): Deadline[] =>
    deadline
      ? [{ day, kind: 'note', text: (text.split('\n')[0] ?? '').slice(0, LIMITS.name), who: null }]
      : [],
  );
}

export function deadlinesOf(creature: Creature): Deadline[] {
  const { id: who, name, death, conditions } = creature;
  const due = (day: number | null, kind: Deadline['kind'], text: string): Deadline[] =>
    day === null ? [] : [{ day, kind, text, who }];
  if (death) return due(usualLastDayToRaise(creature), 'raising', `The last day to raise ${name}`);
  const pursuit = nextPursuitToEnd(creature.plan);
  return [
    ...due(lastDayToRestore(creature), 'restoring', `The last day to restore ${name}`),
    ...conditions.flatMap(({ kind, endsAt, outcome, name: disease }) =>
      kind === 'disease' && endsAt
        ? due(
            dayEnding(endsAt),
            'disease',
            outcome?.dies ? `${disease} kills ${name}` : `${disease} ends for ${name}`,
          )
        : [],
    ),
    ...(pursuit
      ? due(pursuit.last, 'pursuit', `The last day of ${name}’s ${pursuit.name.toLowerCase()}`)
      : []),
  ];
}

/** From today on, the soonest first. */
export function fallingDue(state: Campaign): Deadline[] {
  return [...notedDeadlines(state), ...partyOf(state).flatMap(deadlinesOf)]
    .filter(({ day }) => day >= state.day)
    .sort((a, b) => a.day - b.day);
}

/** For each dawn: logs what falls due on the day that begins. A pursuit is told of when it is over. */
export function herald({ ward, party }: Scratch, log: Play['log']): () => void {
  const noted = notedDeadlines(ward);
  return () => {
    const pressed = party.filter(
      ({ death, drains, conditions }) => death ?? drains.length + conditions.length > 0,
    );
    for (const { day, kind, text } of [...noted, ...pressed.flatMap(deadlinesOf)])
      if (day === ward.day && kind !== 'pursuit') log({ type: 'fellDue', text });
  };
}

const MORNINGS_ASKED = 20;

/** The days of the GM's next deadlines, for a forecast to say how everyone will stand on them. */
export function morningsOf(deadlines: Deadline[]): number[] {
  return [...new Set(deadlines.flatMap(({ kind, day }) => (kind === 'note' ? day : [])))].slice(
    0,
    MORNINGS_ASKED,
  );
}
