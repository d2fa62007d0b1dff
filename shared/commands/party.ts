import { dequal } from 'dequal';
import * as z from 'zod';
import { id, list, newId, whole } from '../base/fields';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { together } from '../dice/dice';
import type { Campaign } from '../model/campaign-schema';
import { newCreature, sheetOf } from '../model/creature';
import { newSheetSchema, sheetSchema, type Creature, type Sheet } from '../model/creature-schema';
import { newTroops } from '../model/fight-schema';
import { tell, type Play } from '../model/play';
import { creatureOf, requireNewId, snapshot } from '../model/roster';
import { soulSchema } from '../model/soul-schema';
import { hasScores } from '../rules/character/saves';
import { findBand, isolate } from '../rules/combat/bands';
import { joinFight, withdraw } from '../rules/combat/fight';
import { muster } from '../rules/combat/mustering';
import { highestNumbers, introduce } from '../rules/combat/numbering';
import { recordSoul } from '../rules/hereafter/soul';
import { markDepth } from '../rules/near-death/dying';
import { hasRolled } from '../rules/near-death/lasting-harm';
import { dismissPhysician } from './days';
import { command, format1 } from './definition';
import { overrule, requireSound } from './overrule';

function welcome(creature: Creature, play: Play): void {
  const { hp, maxHp, con } = creature;
  tell(play, creature, 'enrolled', { hp, maxHp, con: hasScores(creature) ? con : null });
}

function enrol(state: Campaign, id: string): void {
  if (state.party.length >= LIMITS.characters)
    refuse(`A campaign can hold ${LIMITS.characters} characters at most.`);
  state.party.push(id);
}

export const partyCommands = {
  addCharacters: command(
    {
      characters: list(
        'characters',
        z.strictObject({ id: newId, sheet: newSheetSchema }),
        LIMITS.characters,
      ).min(1),
    },
    (state, { characters }, play) => {
      for (const { id, sheet } of characters) {
        requireNewId(state.creatures, id);
        const creature = newCreature(id, sheet);
        requireSound(creature, play);
        if (!creature.death) markDepth(creature, play);
        state.creatures[id] = creature;
        enrol(state, id);
        welcome(creature, play);
      }
    },
  ),

  /** Beasts and the like, who go by their Hit Dice and have no class. */
  joinParty: command({ troops: newTroops.min(1) }, (state, { troops }, play) => {
    const lastNumbers = highestNumbers(state);
    const quietly: Play = { ...play, log: (event) => event.type !== 'monstersJoined' && play.log(event) };
    const ids = together(troops, (troop) =>
      muster(state, { ...troop, hidden: false }, lastNumbers, quietly, false),
    ).flat();
    for (const id of ids) {
      const creature = creatureOf(state, id);
      creature.role = 'henchman';
      enrol(state, id);
      welcome(creature, play);
    }
    if (!state.fight) return;
    introduce(state, ids, play, new Set(ids));
    joinFight(state, ids, play);
  }),

  overrule: command({ who: id, changes: sheetSchema.partial() }, (state, { who, changes }, play) => {
    const before = creatureOf(snapshot(state), who);
    const tables = changes.tables?.map(({ name }) => ({ name, rolled: hasRolled(before, name) })) ?? [];
    const sheet = { ...sheetOf(before), tables };
    const changed = (Object.keys(changes) as (keyof Sheet)[])
      .map((field) => ({ field, from: sheet[field], to: changes[field] }))
      .filter(({ from, to }) => !dequal(from, to));
    if (changed.length === 0) refuse('That changes nothing.');
    tell(play, before, 'overruled', { changed });

    const creature = creatureOf(state, who);
    overrule(creature, Object.fromEntries(changed.map(({ field, to }) => [field, to])), play);
    if (before.hidden && !creature.hidden) introduce(state, [who], play);
    // Whoever can linger near death needs a sheet that outlasts the fight.
    if ((creature.nearDeath || creature.role !== 'monster') && !state.party.includes(who)) {
      enrol(state, who);
      if (findBand(state.fight, who)) isolate(state, [who]);
    }
    if (creature.away || creature.retired) withdraw(state, [who], play);
  }),

  remove: command({ who: id, billForgotten: format1 }, (state, { who, billForgotten }, play) => {
    tell(play, creatureOf(state, who), 'removed', {});
    for (const { id, member } of Object.values(state.physicians))
      if (member === who) dismissPhysician(state, id, play, billForgotten);
    state.party = state.party.filter((id) => id !== who);
    withdraw(state, [who], play);
    delete state.creatures[who];
  }),

  moveInParty: command(
    { who: id, to: whole('The place', 0, LIMITS.characters) },
    (state, { who, to }, play) => {
      if (!state.party.includes(who)) refuse('Only party members have a place in the order.');
      state.party = state.party.filter((id) => id !== who).toSpliced(to, 0, who);
      tell(play, creatureOf(state, who), 'movedInParty', { place: state.party.indexOf(who) + 1 });
    },
  ),

  recordSoul: command({ who: id, changes: soulSchema.partial() }, (state, { who, changes }, play) =>
    recordSoul(creatureOf(state, who), changes, play),
  ),
};
