import { enablePatches, produceWithPatches, type Patch } from 'immer';
import { LIMITS } from '../base/limits';
import { withCommas } from '../base/phrases';
import { Refusal, refuse } from '../base/refusal';
import { DiceNeeded, type Ask, type Dice } from '../dice/dice';
import { rollKey } from '../dice/roll-key';
import type { Roll } from '../dice/schema';
import type { DiceSource } from '../dice/sources';
import type { Campaign } from '../model/campaign-schema';
import { isPlay, type GameEvent } from '../model/events';
import type { Play } from '../model/play';
import { MINUTES_IN } from '../model/time';
import { requireWithinReach } from '../rules/clock/advance';
import { findBand } from '../rules/combat/bands';
import { rulesOf } from '../rules/rule-sets/built-in';
import { COMMANDS, type Command } from './commands';
import { stretchOf } from './stretch';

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

enablePatches();

/** Gives each die its key, asks the source for its face, and records it. */
function keyedDice(state: Campaign, source: DiceSource, rolls: Roll[]): Dice {
  const occurrences = new Map<string, number>();
  let asked = 0;
  return (die) => {
    // New monsters roll initiative last, when a refusal would waste all the hit dice that the GM has given.
    if (die.reason !== 'initiative' && ++asked > LIMITS.diceInOneStep && !source.replayed)
      refuse(
        `One action can roll ${withCommas(LIMITS.diceInOneStep)} dice at most. Do it for fewer at a time.`,
      );
    const place = { who: die.who, reason: die.reason, day: state.day, round: state.round, occurrence: 1 };
    const first = rollKey(place);
    const occurrence = (occurrences.get(first) ?? 0) + 1;
    occurrences.set(first, occurrence);
    const ask = { ...die, key: rollKey({ ...place, occurrence }), day: state.day };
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
    const stretch = !source.replayed && stretchOf(command, state);
    if (stretch) requireWithinReach(state, (stretch.days ?? 0) + (stretch.minutes ?? 0) / MINUTES_IN.day);
    const [next, patches, inverse] = produceWithPatches(state, (draft) => {
      const play: Play = {
        rules: rulesOf(state),
        options: state.options,
        get day() {
          return draft.day;
        },
        get minute() {
          return draft.minute;
        },
        dice: keyedDice(draft, source, rolls),
        log(event) {
          events.push(event);
          const death = event.type === 'died' && draft.creatures[event.who]?.death;
          if (death && findBand(state.fight, event.who)) death.inBattle = true;
        },
      };
      COMMANDS[command.type].run(draft, command as never, play);
      const night = state.nights.at(-1)?.playedOn === false && events.some(isPlay) && draft.nights.at(-1);
      if (night) night.playedOn = true;
      draft.dice.count += source.drawn();
    });
    return { kind: 'done', state: next, events, rolls, patches, inverse };
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', reason: error.message };
    if (error instanceof DiceNeeded) return { kind: 'waiting', asks: error.asks, events, rolls };
    throw error;
  }
}
