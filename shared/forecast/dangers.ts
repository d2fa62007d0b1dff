import type { Id } from '../base/fields';
import { highestOf } from '../dice/expression';
import { ownDice } from '../dice/own-dice';
import type { Campaign } from '../model/campaign-schema';
import type { Condition, Toll } from '../model/condition-schema';
import type { Creature } from '../model/creature-schema';
import { partyOf } from '../model/roster';
import { dawnOf } from '../model/time';
import { passStretch, type Stretch } from '../rules/clock/advance';
import { scratchWard } from '../rules/clock/ward';
import { MASSIVE } from '../rules/near-death/harm';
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

/** The most damage that it can do by then, or Infinity if it can kill in another way. */
function worstOf(
  { outcome, every, period = 1, waiting, since = Infinity, endsAt, killsAtZero, countdown }: Condition,
  now: number,
  until: number,
): number {
  if (waiting && since > until) return 0;
  const worst = ({ dies, damage, loses }: Toll = {}): number =>
    dies || (loses && (killsAtZero || loses.ability === 'con')) ? Infinity : damage ? highestOf(damage) : 0;
  const times = Math.ceil((Math.min(endsAt ?? until, until) - now) / period);
  const ending =
    (endsAt ?? now) > until ? 0 : countdown || (waiting && killsAtZero) ? Infinity : worst(outcome);
  return ending + (every && times > 0 ? times * worst(every.toll) : 0);
}

/** It errs toward yes, and spares most stretches from being played at all. */
function isAtRisk({ death, hp, conditions }: Creature, now: number, until: number): boolean {
  return (
    !death &&
    conditions.reduce((sum, condition) => sum + worstOf(condition, now, until), 0) >= Math.min(hp, MASSIVE)
  );
}

/** Who may die if this stretch passes with no aid, the soonest first. It is played by the code that will pass it, with other dice. */
export function dangersOf(state: Campaign, stretch: Stretch): Danger[] {
  const until =
    Math.max(state.minute + 1, stretch.days ? dawnOf(state.day + stretch.days) : 0) + (stretch.minutes ?? 0);
  if (!partyOf(state).some((one) => isAtRisk(one, state.minute, until))) return [];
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
      () => (work += party.length) > 0 && !party.some((one) => isAtRisk(one, ward.minute, until)),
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
