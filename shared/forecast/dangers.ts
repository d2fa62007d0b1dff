import type { Id } from '../base/fields';
import { ownDice } from '../dice/own-dice';
import type { Campaign } from '../model/campaign-schema';
import type { Creature } from '../model/creature-schema';
import { partyOf } from '../model/roster';
import { passStretch, type Stretch } from '../rules/clock/advance';
import { scratchWard } from '../rules/clock/ward';
import { rulesOf } from '../rules/rule-sets/built-in';

export interface Danger {
  who: Id;
  name: string;
  chance: number;
  cause: string;
  /** The first minute at whose end he can die, and whether he always dies then. */
  soonest: number;
  punctual: boolean;
}

const PLAYS = 100;
/** In character-days and minutes. A key waits for this, so a long stretch is played fewer times. */
const MOST_WORK = 40_000;

function isAtRisk({ death, hp, conditions }: Creature): boolean {
  return (
    !death &&
    (hp <= 0 ||
      conditions.some(
        ({ outcome, every, killsAtZero, countdown }) =>
          outcome ?? countdown ?? killsAtZero ?? every?.toll.damage ?? every?.toll.dies ?? every?.toll.loses,
      ))
  );
}

/** Who may die if this stretch passes with no aid, the soonest first. It is played by the code that will pass it, with other dice. */
export function dangersOf(state: Campaign, stretch: Stretch): Danger[] {
  if (!partyOf(state).some(isAtRisk)) return [];
  const deaths = new Map<Id, { name: string; cause: string; minute: number }[]>();
  let [plays, work, rolled] = [0, 0, true];
  for (; rolled && plays < PLAYS && work < MOST_WORK; plays++) {
    const scratch = scratchWard(state);
    const { ward, party } = scratch;
    const own = ownDice(plays);
    rolled = false;
    passStretch(
      scratch,
      stretch,
      {
        rules: rulesOf(state),
        options: state.options,
        foretelling: true,
        dice: (die) => ((rolled = true), own(die)),
        log(event) {
          if (event.type === 'died')
            deaths.set(event.who, [
              ...(deaths.get(event.who) ?? []),
              { name: event.name, cause: event.cause, minute: ward.minute },
            ]);
        },
      },
      () => (work += party.length) > 0 && !party.some(isAtRisk),
    );
  }
  return [...deaths]
    .flatMap(([who, his]) => {
      const [first] = his.toSorted((a, b) => a.minute - b.minute);
      if (!first) return [];
      const { name, cause, minute: soonest } = first;
      return {
        who,
        name,
        cause,
        soonest,
        chance: his.length / plays,
        punctual: his.every(({ minute }) => minute === soonest),
      };
    })
    .sort((a, b) => a.soonest - b.soonest);
}
