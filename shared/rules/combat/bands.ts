import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import type { Creature } from '../../model/creature-schema';
import type { Action, Band, Fight, Side } from '../../model/fight-schema';
import { creatureOf } from '../../model/roster';

export function fightOf(state: Campaign): Fight {
  return state.fight ?? refuse('No fight is running.');
}

export function bandsOf(fight: Fight): Band[] {
  return fight.order.map((id) => fight.bands[id]).filter((band) => band !== undefined);
}

export function findBand(fight: Fight | null, who: Id): Band | undefined {
  return Object.values(fight?.bands ?? {}).find((band) => band.members.includes(who));
}

export function bandOf(state: Campaign, who: Id): Band {
  return findBand(fightOf(state), who) ?? refuse(`${creatureOf(state, who).name} is not in the fight.`);
}

/** For looking up many: `findBand` walks the whole fight for each. */
export function bandsByMember(fight: Fight | null): Map<Id, Band> {
  return new Map(Object.values(fight?.bands ?? {}).flatMap((band) => band.members.map((id) => [id, band])));
}

export function membersOf(state: Pick<Campaign, 'creatures'>, band: Band): Creature[] {
  return band.members.map((id) => state.creatures[id]).filter((member) => member !== undefined);
}

/** The first member, by whom commands and dice name the band. */
export function leaderOf(state: Pick<Campaign, 'creatures'>, band: Band): Creature {
  return creatureOf(state, band.members[0] ?? '');
}

export function bandName(state: Pick<Campaign, 'creatures'>, band: Band): string {
  const leader = leaderOf(state, band);
  if (band.members.length === 1) return leader.name;
  const numbers = new Set(membersOf(state, band).map((member) => member.monster?.number ?? 0));
  const runs = [...numbers]
    .filter((n) => !numbers.has(n - 1))
    .map((first) => {
      let last = first;
      while (numbers.has(last + 1)) last++;
      return last === first ? `${first}` : `${first}–${last}`;
    });
  return `${leader.monster?.name ?? leader.name} ${runs.join(', ')}`;
}

export function addBand(fight: Fight, members: Id[], side: Side, action: Action | null): Band {
  const id = `band-${++fight.bandsMade}`;
  const band = {
    id,
    side,
    members,
    action,
    situations: [],
    die: null,
    roundsCast: 0,
    spellLost: false,
    aidGiven: false,
  };
  fight.bands[id] = band;
  fight.order.push(id);
  return band;
}

function splitOff(fight: Fight, band: Band, members: Id[]): Band {
  const id = `band-${++fight.bandsMade}`;
  const part = { ...band, id, members, situations: [...band.situations] };
  band.members = band.members.filter((member) => !members.includes(member));
  fight.bands[id] = part;
  fight.order = fight.order.toSpliced(fight.order.indexOf(band.id) + 1, 0, id);
  // They have had whatever turns their band has had.
  const had = fight.taken.filter((key) => key.startsWith(`${band.id}:`));
  fight.taken.push(...had.map((key) => key.replace(band.id, id)));
  return part;
}

function apartFromOthers(state: Campaign, band: Band, chosen: Set<Id>): Band {
  const others = band.members.some((id) => !chosen.has(id) && !creatureOf(state, id).death);
  if (!others) return band;
  return splitOff(
    fightOf(state),
    band,
    band.members.filter((id) => chosen.has(id)),
  );
}

/** The band of each of these combatants. */
export function bandsHolding(state: Campaign, who: Id[]): Band[] {
  const bands = bandsByMember(fightOf(state));
  return who.map((id) => bands.get(id) ?? bandOf(state, id));
}

/** The bands of just these combatants, splitting any that they share with living others. */
export function isolate(state: Campaign, who: Id[]): Band[] {
  const chosen = new Set(who);
  return [...new Set(bandsHolding(state, who))].map((band) => apartFromOthers(state, band, chosen));
}

/** The same, but they are parted from each other too. */
export function isolateEach(state: Campaign, who: Id[]): Band[] {
  return bandsHolding(state, who).map((band, i) =>
    apartFromOthers(state, band, new Set(who.slice(i, i + 1))),
  );
}
