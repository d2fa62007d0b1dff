import { dequal } from 'dequal';
import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import { incapacityOf } from '../../model/creature';
import type { Creature } from '../../model/creature-schema';
import type { Departure, Side } from '../../model/fight-schema';
import type { Play } from '../../model/play';
import { creatureOf, partyOf, snapshot } from '../../model/roster';
import { FATES, type Fate } from '../../model/spoils';
import type { Spoils } from '../../model/spoils-schema';
import { xpOf } from '../character/experience';
import { statsOf } from '../character/saves';
import { bandsHolding, bandsOf, fightOf, membersOf } from './bands';

function departureOf(creature: Creature, side: Side, fate: Fate): Departure {
  const { id: who, monster, name, hidden: unseen, role } = creature;
  return {
    who,
    kind: monster?.name ?? name,
    side,
    fate,
    unseen,
    xp: role === 'monster' ? xpOf(creature) : null,
  };
}

/** They are about to leave the fight, and still count at its end. */
export function recordDepartures(state: Campaign, who: Id[], fateOf: (creature: Creature) => Fate): void {
  const now = snapshot(state);
  const gone = bandsHolding(now, who).map(({ side }, i) => {
    const creature = creatureOf(now, who[i] ?? '');
    return departureOf(creature, side, fateOf(creature));
  });
  if (gone.length > 0) fightOf(state).gone = [...(fightOf(now).gone ?? []), ...gone];
}

function usualShare(creature: Creature): Spoils['shares'][number]['share'] {
  if (creature.death || creature.hidden || statsOf(creature)) return 0;
  return creature.role === 'pc' ? 1 : 0.5;
}

/** What the fight is worth if it ends now. Null if it had no foes. One who lies helpless at its end is taken. */
export function spoilsOf(state: Campaign): Spoils | null {
  const fight = fightOf(state);
  const present = bandsOf(fight).flatMap((band) =>
    membersOf(state, band).map((one) =>
      departureOf(one, band.side, one.death ? 'slain' : incapacityOf(one) ? 'taken' : 'standing'),
    ),
  );
  const everyone = [...(fight.gone ?? []), ...present];
  const foes = new Map<string, Spoils['foes'][number]>();
  for (const { kind, side, fate, unseen, xp } of everyone) {
    if (side !== 'foes' || xp === null || (unseen && fate === 'standing')) continue;
    const key = JSON.stringify([kind, fate, unseen, xp]);
    const line = foes.get(key) ?? {
      kind,
      fate,
      count: 0,
      // XP for one who stayed hidden would give him away.
      xp: fate === 'standing' || unseen ? 0 : xp,
      worth: xp,
      unseen,
    };
    foes.set(key, { ...line, count: line.count + 1 });
  }
  if (foes.size === 0) return null;
  const fought = new Set(everyone.map(({ who }) => who));
  return {
    minute: state.minute,
    foes: [...foes.values()].sort((a, b) => FATES.indexOf(a.fate) - FATES.indexOf(b.fate)),
    extra: 0,
    shares: partyOf(state)
      .filter(({ id, role, death }) => role !== 'monster' && (!death || fought.has(id)))
      .map((one) => ({ who: one.id, name: one.name, share: fought.has(one.id) ? usualShare(one) : 0 })),
  };
}

export function worthOfFoes({ foes }: Spoils): number {
  return foes.reduce((sum, { count, xp }) => sum + count * xp, 0);
}

export function totalOf(spoils: Spoils): number {
  return Math.max(0, worthOfFoes(spoils) + spoils.extra);
}

/** What that share comes to. A part of a point is dropped. */
export function worthOfShare(spoils: Spoils, share: number): number {
  const shares = spoils.shares.reduce((sum, one) => sum + one.share, 0);
  return share && Math.floor((totalOf(spoils) * share) / shares);
}

/** One change at a time, so that it still holds after a correction has changed who was slain. */
export interface Adjustment {
  foe?: Omit<Spoils['foes'][number], 'count'>;
  extra?: number;
  shares?: { who: Id[]; share: Spoils['shares'][number]['share'] };
}

export function lastSpoils({ spoils, fight }: Campaign): Spoils {
  return spoils ?? refuse(fight ? 'XP is shared when the fight ends.' : 'There is no fight’s XP to change.');
}

export function adjustSpoils(state: Campaign, { foe, extra, shares }: Adjustment, play: Play): void {
  const was = lastSpoils(snapshot(state));
  const isIt = (line: Spoils['foes'][number]): boolean =>
    (['kind', 'fate', 'worth', 'unseen'] as const).every((field) => line[field] === foe?.[field]);
  if (foe && !was.foes.some(isIt)) refuse(`No ${foe.kind} was ${foe.fate} in the last fight.`);
  const stranger = shares?.who.find((id) => !was.shares.some(({ who }) => who === id));
  if (stranger) refuse(`${creatureOf(state, stranger).name} has no part in the last fight’s XP.`);
  const spoils = {
    ...was,
    foes: was.foes.map((line) => (foe && isIt(line) ? { ...line, xp: foe.xp } : line)),
    extra: extra ?? was.extra,
    shares: was.shares.map((one) => (shares?.who.includes(one.who) ? { ...one, share: shares.share } : one)),
  };
  if (dequal(spoils, was)) refuse('That changes nothing.');
  state.spoils = spoils;
  play.log({ type: 'xpShared', spoils, adjusted: true });
}
