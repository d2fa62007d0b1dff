import type { Handlers } from '../campaign/handler';
import { LIMITS } from '../campaign/limits';
import { tell } from '../campaign/play';
import { refuse } from '../campaign/refusal';
import { creatureOf, requireNewId, snapshot } from '../campaign/roster';
import type { Campaign } from '../campaign/schema';
import { findBand, isolate } from '../combat/bands';
import { withdraw } from '../combat/fight';
import { recordSoul } from '../hereafter/soul';
import { markDepth } from '../near-death/dying';
import { dismissPhysician } from '../recovery/commands';
import { newCreature } from './creature';
import { overrule, requireSound } from './overrule';
import type { Sheet } from './schema';

function enrol(state: Campaign, id: string): void {
  if (state.party.length >= LIMITS.characters)
    refuse(`A campaign can hold ${LIMITS.characters} characters at most.`);
  state.party.push(id);
}

export const partyCommands = {
  addCharacters(state, { characters }, play) {
    for (const { id, sheet } of characters) {
      requireNewId(state.creatures, id);
      const creature = newCreature(id, sheet);
      requireSound(creature, play);
      if (!creature.death) markDepth(creature, play);
      state.creatures[id] = creature;
      enrol(state, id);
      tell(play, creature, 'enrolled', { hp: creature.hp, maxHp: creature.maxHp, con: creature.con });
    }
  },

  overrule(state, { who, changes }, play) {
    const before = creatureOf(snapshot(state), who);
    const changed = (Object.keys(changes) as (keyof Sheet)[])
      .map((field) => ({ field, from: before[field], to: changes[field] }))
      .filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));
    if (changed.length === 0) refuse('That changes nothing.');
    tell(play, before, 'overruled', { changed });

    const creature = creatureOf(state, who);
    overrule(creature, Object.fromEntries(changed.map(({ field, to }) => [field, to])), play);
    // Whoever can linger near death needs a sheet that outlasts the fight.
    if ((creature.nearDeath || creature.role !== 'monster') && !state.party.includes(who)) {
      enrol(state, who);
      if (findBand(state.fight, who)) isolate(state, [who]);
    }
    if (creature.away || creature.retired) withdraw(state, [who], play);
  },

  remove(state, { who }, play) {
    tell(play, creatureOf(state, who), 'removed', {});
    for (const { id, member } of Object.values(state.physicians))
      if (member === who) dismissPhysician(state, id, play);
    state.party = state.party.filter((id) => id !== who);
    withdraw(state, [who], play);
    delete state.creatures[who];
  },

  moveInParty(state, { who, to }, play) {
    if (!state.party.includes(who)) refuse('Only party members have a place in the order.');
    state.party = state.party.filter((id) => id !== who).toSpliced(to, 0, who);
    tell(play, creatureOf(state, who), 'movedInParty', { place: state.party.indexOf(who) + 1 });
  },

  recordSoul: (state, { who, changes }, play) => recordSoul(creatureOf(state, who), changes, play),
} satisfies Partial<Handlers>;
