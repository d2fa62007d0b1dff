import { enablePatches, produceWithPatches, type Patch } from 'immer';
import { partyCommands } from '../character/commands';
import { fightCommands } from '../combat/commands';
import { findBand } from '../combat/bands';
import { bestiaryCommands } from '../combat/bestiary-commands';
import { DiceNeeded, type Ask, type Dice } from '../dice/dice';
import type { Roll } from '../dice/schema';
import type { DiceSource } from '../dice/sources';
import type { GameEvent } from '../log/events';
import { woundCommands } from '../near-death/commands';
import { dayCommands } from '../recovery/commands';
import type { Command } from './commands';
import type { Handlers } from './handler';
import type { Play } from './play';
import { Refusal } from './refusal';
import { rulesOf } from './roster';
import type { Campaign } from './schema';
import { settingsCommands } from './settings';

export interface Done {
  kind: 'done';
  state: Campaign;
  events: GameEvent[];
  rolls: Roll[];
  patches: Patch[];
  inverse: Patch[];
}

export type Outcome =
  | Done
  | { kind: 'refused'; reason: string }
  | { kind: 'waiting'; asks: Ask[]; events: GameEvent[]; rolls: Roll[] };

const HANDLERS: Handlers = {
  ...settingsCommands,
  ...partyCommands,
  ...woundCommands,
  ...fightCommands,
  ...bestiaryCommands,
  ...dayCommands,
};

enablePatches();

/** Gives each die its key, asks the source for its face, and records it. */
function keyedDice(state: Campaign, source: DiceSource, rolls: Roll[]): Dice {
  const occurrences = new Map<string, number>();
  return (die) => {
    const place = `${die.who}|${die.reason}|${state.day}|${state.round}`;
    const occurrence = (occurrences.get(place) ?? 0) + 1;
    occurrences.set(place, occurrence);
    const ask = { ...die, key: `${place}|${occurrence}`, day: state.day };
    const answer = source.answer(ask);
    if (!answer) throw new DiceNeeded([ask]);
    rolls.push({ key: ask.key, sides: die.sides, face: answer.face, real: answer.real });
    return answer.face;
  };
}

/** The one way in. It never changes `state`, and a refusal or a missing die leaves no trace. */
export function apply(state: Campaign, command: Command, source: DiceSource): Outcome {
  const events: GameEvent[] = [];
  const rolls: Roll[] = [];
  try {
    const [next, patches, inverse] = produceWithPatches(state, (draft) => {
      const play: Play = {
        rules: rulesOf(state),
        options: state.options,
        get day() {
          return draft.day;
        },
        dice: keyedDice(draft, source, rolls),
        log(event) {
          events.push(event);
          const death = event.type === 'died' && draft.creatures[event.who]?.death;
          if (death && findBand(state.fight, event.who)) death.inBattle = true;
        },
      };
      (HANDLERS[command.type] as (state: Campaign, command: Command, play: Play) => void)(
        draft,
        command,
        play,
      );
      draft.dice.count += source.drawn();
    });
    return { kind: 'done', state: next, events, rolls, patches, inverse };
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', reason: error.message };
    if (error instanceof DiceNeeded) return { kind: 'waiting', asks: error.asks, events, rolls };
    throw error;
  }
}
