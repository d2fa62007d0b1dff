import type { Id } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign-schema';
import type { Creature } from '../../model/creature-schema';
import type { Action, Band, Fight, Side } from '../../model/fight-schema';
import { creatureOf } from '../../model/roster';
import { attackOf } from './progress';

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

/** The first member, by whom dice name the band. */
export function leaderOf(state: Pick<Campaign, 'creatures'>, band: Band): Creature {
  return creatureOf(state, band.members[0] ?? '');
}

/** The living members, or all of them if none is left. */
export function survivorsOf(state: Pick<Campaign, 'creatures'>, band: Band): Creature[] {
  const members = membersOf(state, band);
  const living = members.filter(({ death }) => !death);
  return living.length > 0 ? living : members;
}

/** The one who does what the band has declared. */
export function doerOf(state: Pick<Campaign, 'creatures'>, band: Band): Creature {
  return survivorsOf(state, band)[0] ?? leaderOf(state, band);
}

export function bandName(state: Pick<Campaign, 'creatures'>, band: Band): string {
  return jointName(survivorsOf(state, band));
}

/** "Gnoll 1–3, 5" for like monsters. */
export function jointName(creatures: Creature[]): string {
  const [first] = creatures;
  if (!first?.monster || creatures.length === 1) return first?.name ?? '';
  const numbers = new Set(creatures.map(({ monster }) => monster?.number ?? 0));
  const runs = [...numbers]
    .filter((n) => !numbers.has(n - 1))
    .map((from) => {
      let last = from;
      while (numbers.has(last + 1)) last++;
      return last === from ? `${from}` : `${from}–${last}`;
    });
  return `${first.monster.name} ${runs.join(', ')}`;
}

/** What like monsters have in common. A henchman, or a foe with no stat line, is of a kind of his own. */
export function kindOf({ id, role, monster }: Creature): string {
  return role === 'monster' && monster ? monster.name : id;
}

export function kindsOf(creatures: Creature[], keyOf = kindOf): Creature[][] {
  const kinds = new Map<string, Creature[]>();
  for (const one of creatures) {
    const key = keyOf(one);
    if (!kinds.get(key)?.push(one)) kinds.set(key, [one]);
  }
  return [...kinds.values()];
}

/** Like monsters under one name: "Gnoll 1–3", "Troll". */
export function jointNames(creatures: Creature[]): string[] {
  return kindsOf(creatures).map(jointName);
}

export function addBand(fight: Fight, members: Id[], side: Side, action: Action | null): Band {
  const id = `band-${++fight.bandsMade}`;
  const band = {
    id,
    side,
    members,
    action,
    next: null,
    waits: null,
    begun: [],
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
  const part = { ...band, id, members, situations: [...band.situations], begun: [...band.begun] };
  band.members = band.members.filter((member) => !members.includes(member));
  fight.bands[id] = part;
  fight.order = fight.order.toSpliced(fight.order.indexOf(band.id) + 1, 0, id);
  return part;
}

function apartFromOthers(state: Campaign, band: Band, chosen: Set<Id>): Band {
  const mayAct = (id: Id): boolean =>
    !creatureOf(state, id).death || fightOf(state).parting.some((key) => attackOf(key).who === id);
  const others = band.members.some((id) => !chosen.has(id) && mayAct(id));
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

/** The bands of just these combatants, splitting any that they share with others who may still act. */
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
