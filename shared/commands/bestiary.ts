import * as z from 'zod';
import { id, list } from '../base/fields';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { monsterSchema, preparedFightSchema } from '../model/fight-schema';
import { followEdit } from '../model/prepared';
import { snapshot } from '../model/roster';
import { command } from './definition';

export const bestiaryCommands = {
  keepMonsters: command(
    {
      monsters: list('monsters', z.strictObject({ id, monster: monsterSchema }), LIMITS.bestiary).min(1),
    },
    (state, { monsters }, play) => {
      const { bestiary } = snapshot(state);
      const troops = Object.values(state.prepared).flatMap((fight) => fight.troops);
      const fielded = new Set(troops.map(({ monster }) => monster.name));
      const ids = new Map(Object.entries(bestiary).map(([id, { name }]) => [name.toLowerCase(), id]));
      for (const { id, monster } of monsters) {
        const key = monster.name.toLowerCase();
        if ((ids.get(key) ?? id) !== id) refuse(`The bestiary already has a monster called ${monster.name}.`);
        ids.set(key, id);
        const before = bestiary[id];
        if (before && fielded.has(before.name)) followEdit(troops, before, monster);
        state.bestiary[id] = monster;
      }
      if (new Set(ids.values()).size > LIMITS.bestiary)
        refuse(`The bestiary can hold ${LIMITS.bestiary} monsters at most.`);
      play.log({ type: 'monstersKept', first: monsters[0]?.monster.name ?? '', count: monsters.length });
    },
  ),

  dropMonster: command({ id }, (state, { id }, play) => {
    const { name } = state.bestiary[id] ?? refuse('That monster is not in the bestiary.');
    delete state.bestiary[id];
    play.log({ type: 'monsterDropped', name });
  }),

  prepareFight: command({ id, fight: preparedFightSchema }, (state, { id, fight }, play) => {
    state.prepared[id] = fight;
    play.log({ type: 'fightPrepared', name: fight.name });
  }),

  dropPreparedFight: command({ id }, (state, { id }, play) => {
    const { name } = state.prepared[id] ?? refuse('There is no such prepared fight.');
    delete state.prepared[id];
    play.log({ type: 'preparedFightDropped', name });
  }),
};
