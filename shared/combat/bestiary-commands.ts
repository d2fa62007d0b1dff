import type { Handlers } from '../campaign/handler';
import { LIMITS } from '../campaign/limits';
import { refuse } from '../campaign/refusal';
import { snapshot } from '../campaign/roster';

export const bestiaryCommands = {
  keepMonsters(state, { monsters }, play) {
    const ids = new Map(
      Object.entries(snapshot(state).bestiary).map(([id, { name }]) => [name.toLowerCase(), id]),
    );
    for (const { id, monster } of monsters) {
      const key = monster.name.toLowerCase();
      if ((ids.get(key) ?? id) !== id) refuse(`The bestiary already has a monster called ${monster.name}.`);
      ids.set(key, id);
      state.bestiary[id] = monster;
    }
    if (new Set(ids.values()).size > LIMITS.bestiary)
      refuse(`The bestiary can hold ${LIMITS.bestiary} monsters at most.`);
    play.log({ type: 'monstersKept', first: monsters[0]?.monster.name ?? '', count: monsters.length });
  },

  dropMonster(state, { id }, play) {
    const { name } = state.bestiary[id] ?? refuse('That monster is not in the bestiary.');
    delete state.bestiary[id];
    play.log({ type: 'monsterDropped', name });
  },

  prepareFight(state, { id, fight }, play) {
    state.prepared[id] = fight;
    play.log({ type: 'fightPrepared', name: fight.name });
  },

  dropPreparedFight(state, { id }, play) {
    const { name } = state.prepared[id] ?? refuse('There is no such prepared fight.');
    delete state.prepared[id];
    play.log({ type: 'preparedFightDropped', name });
  },
} satisfies Partial<Handlers>;
